// What the page knows. The server sends all that is true of a game, whole, after each change:
// the page works out no turn, score or button. It adds only what its player is in the middle of.

/**
 * @typedef {"X" | "O"} Mark
 * @typedef {"hint" | "undo" | "retry" | "restart" | "resign" | "rematch" | "claim" | "review"} Button The id of its element too.
 * @typedef {{ action: string } & Record<string, string | number | boolean>} Message
 * @typedef {{ width: number, height: number, win: number }} Rules
 * @typedef {{ name: string, level: string | null, wins: number, away: boolean, wantsRematch: boolean }} Player
 * @typedef {{ best: number, why?: string, played?: number }} Advice A hint, or the move that would have held.
 *
 * @typedef {object} Result
 * @property {"won" | "lost" | "tie"} outcome
 * @property {Mark | null} winner
 * @property {Mark | null} loser
 * @property {number[]} cells
 * @property {"resignation" | "absence" | "time" | null} by
 *
 * @typedef {object} Game
 * @property {"apart" | "together" | "computer"} kind
 * @property {boolean} goesOn A new board follows each game by itself.
 * @property {string} board The rows, joined by `/`.
 * @property {number} win
 * @property {number | null} last
 * @property {Record<Mark, Player>} players
 * @property {number} draws
 * @property {Mark} mine At a shared screen, X.
 * @property {Mark} theirs
 * @property {Mark | null} turn
 * @property {boolean} isMyTurn
 * @property {boolean} hasSwapped A new game has just begun, with the other marks.
 * @property {Result | null} result
 * @property {Record<Button, "yes" | "later" | "no">} may Whether each button works, is dimmed, or is not shown.
 * @property {Advice | null} advice
 * @property {number | null} secondsLeft For the player to move.
 * @property {boolean} awaitsOpponent They sent the invitation, and have not been back since.
 * @property {number} grace In seconds.
 *
 * @typedef {object} News
 * @property {"state"} event
 * @property {Game | null} game
 * @property {{ rules: Rules, code?: string } | null} waiting
 * @property {{ name: string, rules: Rules } | null} invitation What the link that opened the page leads to.
 * @property {string | null} refusal
 *
 * @typedef {{ board: string, mark: Mark, position: number, effect: string, isMistake: boolean, better: Advice | null }} Step
 * @typedef {{ event: "review", board: string, steps: Step[], start: number, summary: string, record: string }} Review
 *
 * @typedef {object} State
 * @property {"dialling" | "up" | "down" | "replaced"} line
 * @property {News} [news] The last that the server said.
 * @property {number} [heardAt] When, by `performance.now()`.
 * @property {string} [refusal]
 * @property {"resign" | "restart" | "leave"} [confirming]
 * @property {number} [picked] A small cell that has had its first tap.
 * @property {{ review?: Review, step: number }} [studying] Without a review, one has been asked for.
 */

/**
 * @param {State} state
 * @param {News} news
 * @returns {State}
 */
export function afterNews(state, news) {
  const [before, game] = [state.news?.game, news.game];
  const isSameStage = Boolean(game) && before?.mine === game?.mine && Boolean(before?.result) === Boolean(game?.result);
  const isSameBoard = isSameStage && before?.board === game?.board;
  return {
    line: "up",
    news,
    heardAt: performance.now(),
    // Pressing twice is no mistake: the first press has been heard.
    refusal: news.refusal === "busy" ? undefined : (news.refusal ?? undefined),
    confirming: isSameStage ? state.confirming : undefined,
    picked: isSameBoard ? state.picked : undefined,
    studying: isSameBoard ? state.studying : undefined,
  };
}

/**
 * @param {State} state
 * @param {Review} review
 * @returns {State}
 */
export function afterReview(state, review) {
  const isWanted = state.studying && state.news?.game?.board === review.board;
  return isWanted ? { ...state, studying: { review, step: review.start } } : state;
}
