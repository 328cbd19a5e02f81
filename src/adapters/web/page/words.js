// Everything that the page says about a game.

import { other } from "./state.js";

/** @import { Game, Mark, Tally } from "./state.js" */

/** @type {Record<string, string>} */
const REFUSALS = {
  taken: "Oops, that one is taken. Try another!",
  not_your_turn: "Not yet. It will be your turn soon.",
  game_over: "This game is over.",
  bad_name: "That name will not do. Use 1 to 32 ordinary characters, not starting with “computer:”.",
  too_long: "That is too long. A name has at most 32 characters.",
  not_saved: "The server could not save that, so it did not happen. Please try again.",
  unknown_code: "That invitation has been used or withdrawn. Ask your friend for a new link.",
  unknown_token: "That game is no longer on the server. Start a new one!",
  unseated: "Your game has moved to another window.",
};

/** @param {string | undefined} reason */
export function refusal(reason) {
  return reason ? (REFUSALS[reason] ?? "That did not work. Please try again.") : "";
}

/** @param {string} player */
export const isComputer = (player) => player.startsWith("computer:");

/**
 * @param {Game} game
 * @param {Mark} mark
 * @param {Mark} mine
 */
export function name({ players }, mark, mine) {
  if (isComputer(players[mark])) return "Computer";
  return mark === mine && isComputer(players[other(mine)]) ? "You" : players[mark];
}

/**
 * The small print under a name.
 * @param {Game} game
 * @param {Mark} mark
 * @param {Mark} mine
 * @param {boolean} offline With no line to the server, nothing is known of the other player's.
 */
export function about({ players, opponentAway }, mark, mine, offline) {
  if (isComputer(players[mark])) return players[mark].replace("computer:", "");
  if (mark === mine) return isComputer(players[other(mine)]) ? "" : "you";
  if (offline) return "…";
  return opponentAway ? "not connected" : "connected";
}

/**
 * The headline in two parts: a name, which may be cut to fit, and the rest, which may not.
 * @param {Game} game
 * @param {Mark} mine
 * @returns {[string, string]}
 */
export function status(game, mine) {
  const them = name(game, other(mine), mine);
  if (!game.result) return game.turn === mine ? ["", "Your turn"] : [them, "’s turn"];
  if (!game.result.winner) return ["", "It’s a tie!"];
  return game.result.winner === mine ? ["", "YOU WON!!!"] : [them, " won this time"];
}

/**
 * @param {Game} game
 * @param {Mark} mine
 * @param {boolean} playNow
 */
export function note(game, mine, playNow) {
  const { result, opponentAway } = game;
  const them = name(game, other(mine), mine);
  if (game.resigning) return "Give up this game?";
  if (!result) {
    return opponentAway ? `${them} has dropped out. Unless they return soon, you win.` : `Get ${game.win} in a row.`;
  }
  if (playNow) return "A new board is coming…";
  if (result.by === "absence") return result.winner === mine ? `${them} did not come back.` : "You were away too long.";
  if (opponentAway) return `${them} has left.`;
  if (game.theyOffered) return `${them} wants a rematch!`;
  if (game.iOffered) return `Waiting for ${them} to accept…`;
  if (result.by === "resignation") return result.winner === mine ? `${them} resigned.` : "You resigned.";
  return "Good game!";
}

/**
 * @param {Game} game
 * @param {Mark} mine
 * @param {Tally} tally
 */
export function score(game, mine, { mine: wins, theirs, draws }) {
  return `You ${wins} · ${name(game, other(mine), mine)} ${theirs} · Ties ${draws}`;
}

/**
 * @param {number} position
 * @param {number} columns
 */
export function place(position, columns) {
  return `row ${Math.ceil(position / columns)}, column ${((position - 1) % columns) + 1}`;
}

/**
 * The last move, for someone who cannot see it.
 * @param {Game} game
 */
export function lastMove({ board, last }) {
  return last ? `${board.replaceAll("/", "")[last - 1]} on ${place(last, board.indexOf("/"))}.` : "";
}
