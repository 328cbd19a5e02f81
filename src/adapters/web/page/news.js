// What the server says. It sends all that is true of a game, whole, after each change, so the page
// works out no turn, score or button. `page_state.rs` and `review.rs` write these shapes.

/**
 * @typedef {"X" | "O"} Mark
 * @typedef {"hint" | "undo" | "retry" | "restart" | "resign" | "rematch" | "claim" | "review"} Button
 * @typedef {{ action: string } & Record<string, string | number | boolean>} Message What the page sends.
 * @typedef {{ width: number, height: number, win: number }} Rules
 * @typedef {{ name: string, level: string | null, wins: number, away: boolean, wantsRematch: boolean }} Player
 * @typedef {{ best: number, why: string }} Hint
 * @typedef {{ played: number, best: number, wouldHave: string }} Mistake The move that is proved to have lost.
 * @typedef {{ kind: "missedWin" | "notBlocked" | "twoThreats", cells: number[] }} Oversight What the loser could see
 *   at their last move.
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
 * @property {boolean} goesOn A new board follows a win or a tie by itself.
 * @property {boolean} isAboutToGoOn That board is on its way.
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
 * @property {string | null} record A finished game as SGF. It comes here, so that a download waits for no review.
 * @property {Record<Button, "yes" | "later" | "no">} may Whether each button works, is dimmed, or is not shown.
 * @property {boolean} awaitsHint One has been asked for, and the search for it goes on.
 * @property {boolean} awaitsRetry Try again has been pressed, and the search for the losing move goes on.
 * @property {Hint | null} hint
 * @property {Mistake | null} mistake
 * @property {Oversight | null} oversight
 * @property {number | null} secondsLeft For the player to move.
 * @property {boolean} awaitsOpponent The opponent has not been seen at the board yet.
 * @property {boolean} mayLeave No time runs against this player yet, so leaving loses nothing.
 * @property {boolean} isAskedIfHere A page that is in sight answers with `here`. Time starts once both are there.
 * @property {number} grace In seconds.
 *
 * @typedef {object} News
 * @property {"state"} event
 * @property {Game | null} game
 * @property {{ rules: Rules, code?: string } | null} waiting
 * @property {{ name: string, rules: Rules } | null} invitation What the link that opened the page leads to.
 * @property {string | null} refusal
 * @property {{ played: number, isProved: boolean } | null} retried The losing move that Try again has just taken back.
 *
 * @typedef {"win" | "draw" | "loss" | "unknown"} Value How a game ends for a player, if both play their best.
 *
 * @typedef {object} Step
 * @property {string} board
 * @property {Mark} mark
 * @property {number} position
 * @property {Value} before For the mover, with the best move.
 * @property {Value} after With this one.
 * @property {boolean} lostTheGame
 * @property {(Hint & { isProved: boolean }) | null} better
 *
 * @typedef {{ event: "review", board: string, steps: Step[], start: number }} Review
 */

/**
 * `X`, `O`, or `.` for a free cell.
 * @param {Game} game
 * @param {number} position
 */
export const symbolAt = (game, position) => game.board.replaceAll("/", "")[position - 1];

/** @param {Game} game */
export const marksOn = (game) => game.board.replace(/[^XO]/g, "").length;

/** @param {Game} game */
export const gamesPlayed = ({ players, draws }) => players.X.wins + players.O.wins + draws;

/**
 * Whether nothing would be lost with this match: no move of the player's, no score and no opponent.
 * @param {Game} game
 */
export function isUntouched(game) {
  if (game.kind === "apart" || gamesPlayed(game) > 0) return false;
  return game.kind === "computer" ? !game.board.includes(game.mine) : game.last === null;
}

/**
 * @param {Game} game
 * @returns {Rules}
 */
export function rulesOf({ board, win }) {
  const rows = board.split("/");
  return { width: rows[0].length, height: rows.length, win };
}

/**
 * Whether both are the same game of a match, and both in play or both over.
 * @param {Game | undefined} a
 * @param {Game | undefined} b
 */
export function isSameStage(a, b) {
  if (!a || !b) return false;
  return a.mine === b.mine && gamesPlayed(a) === gamesPlayed(b) && Boolean(a.result) === Boolean(b.result);
}

/**
 * @param {Game | undefined} a
 * @param {Game | undefined} b
 */
export const isSameBoard = (a, b) => isSameStage(a, b) && a?.board === b?.board;
