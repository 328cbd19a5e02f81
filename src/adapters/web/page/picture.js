// Which board a state shows, and which of its cells stand out.

/** @import { Game, Review } from "./news.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} Picture
 * @property {string} board The rows, joined by `/`.
 * @property {number | null} last
 * @property {number[]} [winning]
 * @property {number} [best] The cell that is advised.
 * @property {number} [mistake] The move that lost.
 * @property {number} [picked]
 * @property {number} [pending] A move that the server has not answered.
 */

/**
 * @param {State} state
 * @param {Game} game
 * @returns {Picture}
 */
export function picture({ mode, pending }, game) {
  if (mode.is === "studying" && mode.review) return pictureOfStep(game, mode.review, mode.step ?? 0);
  return {
    board: game.board,
    last: game.last,
    winning: game.result?.cells,
    best: game.hint?.best ?? game.mistake?.best ?? lastHope(game),
    mistake: game.mistake?.played,
    picked: mode.is === "picked" ? mode.position : undefined,
    pending: pending?.action === "move" ? Number(pending.position) : undefined,
  };
}

/**
 * Where the loser's last move should have gone, if one cell would have done.
 * @param {Game} game
 */
function lastHope({ oversight }) {
  return oversight?.kind === "twoThreats" ? undefined : oversight?.cells[0];
}

/**
 * @param {Game} game
 * @param {Review} review
 * @param {number} step
 * @returns {Picture}
 */
function pictureOfStep(game, { steps }, step) {
  const { board, position, better } = steps[step];
  return {
    board,
    last: position,
    winning: step === steps.length - 1 ? game.result?.cells : undefined,
    best: better?.best,
    mistake: steps.slice(0, step + 1).find((it) => it.lostTheGame)?.position,
  };
}
