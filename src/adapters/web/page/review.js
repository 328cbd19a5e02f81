// A review, in sentences that a child can read.

import { name, place, sentences } from "./names.js";

/** @import { Game, Review, Step } from "./news.js" */
/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @param {Game} game
 * @param {Review} review
 * @param {number} step
 */
export function noteOnStep(state, game, { steps }, step) {
  const { mark, position, board, better } = steps[step];
  const mover = name(state, game, mark);
  const other = name(state, game, mark === "X" ? "O" : "X");
  const hasEnded = step === steps.length - 1 && !game.result?.by;
  const ending = game.result?.winner ? "That won the game!" : "That made it a tie.";
  // Against the computer, plain advice would read as meant for the player.
  const forWhom = game.kind === "computer" && mark !== game.mine ? ` for ${mover}` : "";
  const advice = better && `${better.isProved ? "Better" : "Worth a try"}${forWhom}: ${place(better.best, board)}. ${better.why}`;
  return sentences(`${mover} played ${place(position, board)}.`, hasEnded ? ending : effect(steps[step], mover, other), advice);
}

/**
 * What a move did to the mover's chances.
 * @param {Step} step
 * @param {string} mover
 * @param {string} other
 */
function effect({ before, after, lostTheGame }, mover, other) {
  if (lostTheGame) return before === "unknown" ? "That lost the game, unless it was lost already." : "That move lost the game.";
  if (before === "loss") return `${other} already had a way to win.`;
  if (after === "loss") return `${other} now had a way to win.`;
  if (after === "win") return `${mover} had a way to win from here.`;
  if (after === "unknown") return "It is too hard to tell who was ahead.";
  return before === "win" ? "That let a win slip away." : "Nobody was ahead.";
}

/**
 * @param {State} state
 * @param {Game} game
 * @param {Review} review
 */
export function summary(state, game, { steps }) {
  const winner = game.result?.winner;
  if (!winner) return "It was a tie.";
  const losing = steps.findIndex((step) => step.lostTheGame);
  return sentences(`${name(state, game, winner)} won.`, losing >= 0 && `Move ${losing + 1} is the one to look at.`);
}
