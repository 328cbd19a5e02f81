// What the page calls players, cells and boards.

/** @import { Game, Mark, Rules } from "./news.js" */
/** @import { State } from "./state.js" */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** A name of this many characters leaves room for the time on one line of a phone. */
const SHORT_NAME = 12;

/**
 * A name that runs from right to left is fenced off, or it would turn the words round it too.
 * @param {string} text
 */
export const fenced = (text) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @param {Rules} chosen */
export const rules = ({ width, height, win }) => `${width} × ${height}, ${win} in a row`;

/**
 * @param {State} state
 * @param {Game} game
 */
export const isDinosaur = (state, game) => game.kind === "computer" && (game.goesOn || state.wantsDinosaur);

/**
 * @param {State} state
 * @param {Game} game
 * @param {Mark} mark
 */
export function name(state, game, mark) {
  if (game.kind !== "computer") return fenced(game.players[mark].name);
  if (mark === game.mine) return "You";
  return isDinosaur(state, game) ? "Dino" : "Computer";
}

/** @param {string} whole */
export function shortName(whole) {
  const characters = [...whole];
  return fenced(characters.length > SHORT_NAME ? `${characters.slice(0, SHORT_NAME).join("")}…` : whole);
}

/**
 * @param {number} position
 * @param {string} board
 */
export function place(position, board) {
  const columns = board.split("/")[0].length;
  return `row ${Math.ceil(position / columns)}, column ${((position - 1) % columns) + 1}`;
}
