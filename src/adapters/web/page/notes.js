// The note under the board: what the mode has to say, and what is true of the game.

import { fenced, name, place, sentences } from "./names.js";
import { isUntouched, marksOn } from "./news.js";
import { noteOnStep } from "./review.js";

/** @import { Game, Oversight, Result } from "./news.js" */
/** @import { State } from "./state.js" */

/** @type {Record<string, string>} */
const REASONS = {
  taken: "Oops, that one is taken. Try another!",
  not_your_turn: "Not yet. It will be your turn soon.",
  game_over: "This game is over.",
  nothing_to_undo: "There is no move to undo yet.",
  too_soon: "They still have time to move.",
  bad_name: "That name will not do. A name has 1 to 32 characters, and cannot begin with “computer:”.",
  not_saved: "The server could not save the last change, so it did not happen. Wait a moment, and try again.",
  full: "The server has no room for another game. Try again when one has ended.",
  unknown_code: "That invitation has been used or withdrawn. Ask your friend for a new link.",
  unknown_token: "That game is no longer on the server. Start a new one!",
  unseated: "Your game has moved to another window.",
  offline: "There was no connection, so that was not sent. Try again in a moment.",
  not_sent: "The line dropped, so your last move or press was not sent. Please try it again.",
  unreachable: "The server could not be reached. Try again in a moment.",
  own_link: "That link is your own invitation. Send it to a friend.",
  link_of_this_game: "That link is for this match, and you are in it.",
  withdrawn: "Your invitation is withdrawn.",
  cancelled_too_late: "This game began before you could cancel.",
};

/** @param {string} reason */
export const notice = (reason) => REASONS[reason] ?? "That did not work. Please try again.";

/**
 * A question and a review have the note to themselves. Any other mode only adds to it.
 * @param {State} state
 * @param {Game} game
 */
export function note(state, game) {
  const { mode } = state;
  switch (mode.is) {
    case "asked":
      return question(state, game, mode.about);
    case "studying":
      return mode.review ? noteOnStep(state, game, mode.review, mode.step ?? 0) : "Looking at each move…";
    case "told":
      return sentences(notice(mode.reason), facts(state, game));
    case "picked":
      return sentences(`You picked ${place(mode.position, game.board)}. Tap it again to play there.`, facts(state, game));
    case "plain":
      return facts(state, game) || (game.result ? "Good game!" : aim(state, game));
  }
}

/**
 * What being away may cost.
 * @param {Game} game
 */
export function risk(game) {
  const timeRuns = game.kind === "apart" && !game.result && !game.mayLeave;
  return timeRuns ? `If you are away for more than ${game.grace} s, you may lose.` : "";
}

/**
 * @param {State} state
 * @param {Game} game
 * @param {"resign" | "restart" | "leave"} about
 */
function question(state, game, about) {
  if (about === "restart") return "Clear the board, and begin this game again?";
  const isKept = !isUntouched(game) && !state.isForgetful;
  if (about === "leave") return sentences("Leave this game?", isKept && "You can go on with it from the menu.", risk(game));
  return game.kind === "together" && game.turn ? `${name(state, game, game.turn)}, give up this game?` : "Give up this game?";
}

/**
 * All that the player should know of the game, beyond the board.
 * @param {State} state
 * @param {Game} game
 */
function facts(state, game) {
  if (game.awaitsHint) return "Thinking of a hint…";
  if (game.awaitsRetry) return "Looking for the move that lost…";
  const { result, hint, board } = game;
  const inviter = state.news?.invitation?.name;
  const invitation = inviter && `Press Menu to see the invitation from ${fenced(inviter)}.`;
  if (result) return sentences(ending(state, game, result), lesson(state, game, result), sequel(state, game), invitation);
  return sentences(retried(state, game), hint && `Try ${place(hint.best, board)}. ${hint.why}`, absence(state, game), invitation);
}

/**
 * Which move Try again has taken back, if the loss was explained without it.
 * @param {State} state
 * @param {Game} game
 */
function retried({ news }, { board }) {
  if (!news?.retried) return "";
  const { played, isProved } = news.retried;
  const doubt = isProved ? "" : ", unless it was lost already";
  return `The move on ${place(played, board)} lost the game${doubt}. Try another.`;
}

/**
 * @param {State} state
 * @param {Game} game
 */
function aim(state, game) {
  const swap = game.kind === "together" ? `${name(state, game, "X")} is X now.` : `You are ${game.mine} now.`;
  return sentences(game.hasSwapped && `The marks have swapped. ${swap}`, `Get ${game.win} in a row.`);
}

/**
 * @param {State} state
 * @param {Game} game
 */
function absence(state, game) {
  const them = name(state, game, game.theirs);
  const leaving = game.mayLeave && "You can leave without losing.";
  const waiting = marksOn(game) === 0 ? "The game will start when they come back." : "The game will wait for them.";
  if (!game.players[game.theirs].away) return "";
  if (game.awaitsOpponent) return sentences(`${them} is away.`, waiting, leaving);
  return `${them} has dropped out. Unless they return within ${game.grace} s, you win.`;
}

/**
 * @param {State} state
 * @param {Game} game
 * @param {Result} result
 */
function ending(state, game, { by, loser, outcome }) {
  if (!by || !loser) return "";
  const who = outcome === "lost" ? "You" : name(state, game, loser);
  if (by === "absence") return outcome === "lost" ? "You were away too long." : `${who} was away too long.`;
  return by === "time" ? `${who} ran out of time.` : `${who} resigned.`;
}

/**
 * Why the game was lost: what is proved, or else what can be seen at once.
 * @param {State} state
 * @param {Game} game
 * @param {Result} result
 */
function lesson(state, game, { loser }) {
  const { mistake, oversight, board } = game;
  if (!loser) return "";
  const whose = game.kind === "together" || loser !== game.mine ? `${name(state, game, loser)}’s` : "Your";
  if (mistake) {
    const better = `Playing ${place(mistake.best, board)} instead would have ${mistake.wouldHave}.`;
    return `${whose} move on ${place(mistake.played, board)} lost the game. ${better}`;
  }
  if (!oversight) return "";
  return sentences(overlooked(whose, oversight, board), game.may.review === "yes" && "Press Review to see more.");
}

/**
 * @param {string} whose
 * @param {Oversight} oversight
 * @param {string} board
 */
function overlooked(whose, { kind, cells }, board) {
  const [first, second] = cells.map((cell) => place(cell, board));
  if (kind === "missedWin") return `${whose} last move missed a win on ${first}.`;
  if (kind === "notBlocked") return `${whose} last move did not block the line on ${first}.`;
  return `${whose} last move could not block both ${first} and ${second}.`;
}

/**
 * @param {State} state
 * @param {Game} game
 */
function sequel(state, game) {
  const them = name(state, game, game.theirs);
  const { away, wantsRematch } = game.players[game.theirs];
  if (game.goesOn) return game.isAboutToGoOn ? "A new board is coming…" : "";
  if (away) return game.result?.by === "absence" && game.result.outcome === "won" ? "" : `${them} has left.`;
  if (wantsRematch) return `${them} wants a rematch!`;
  return game.players[game.mine].wantsRematch ? `Waiting for ${them} to accept…` : "";
}
