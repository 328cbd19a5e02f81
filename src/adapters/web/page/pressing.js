// What a press does. It acts only on what the player could see.

import { symbolAt } from "./news.js";
import { changeKey, controlsOf, gameOf, next, PLAIN, send, told } from "./state.js";

/** @import { Message } from "./news.js" */
/** @import { Next, State } from "./state.js" */

/**
 * @param {State} state
 * @param {string} control
 * @returns {Next}
 */
export function press(state, control) {
  if (!controlsOf(state).includes(control)) return next(state);
  switch (control) {
    case "resign":
    case "restart":
      return next({ ...state, mode: { is: "asked", about: control } });
    case "leave":
      return gameOf(state)?.result ? changeKey(state) : next({ ...state, mode: { is: "asked", about: "leave" } });
    case "confirm":
      return confirm(state);
    case "play-on":
    case "done":
      return escape(state);
    case "review":
      return study(state);
    case "earlier":
      return step(state, -1);
    case "later":
      return step(state, 1);
    case "cancel":
      return cancel(state);
    case "decline":
      return changeKey({ ...state, link: undefined });
    case "start-afresh":
      return changeKey(state);
    case "play-here":
      return next({ ...state, line: "dialling" }, { do: "dial" });
    default:
      // The server has offered this button, and its id is the word for it.
      return ask(state, { action: control });
  }
}

/**
 * @param {State} state
 * @param {number} position
 * @param {boolean} isSmall A finger can miss this cell, so the first tap only picks it.
 * @returns {Next}
 */
export function tap(state, position, isSmall) {
  const { mode, line } = state;
  const game = gameOf(state);
  if (!game || game.result || mode.is === "asked" || mode.is === "studying") return next(state);
  if (line !== "up") return next({ ...state, mode: told("offline") });
  // Sent now, a move would land on a board that the player has not seen.
  if (!game.isMyTurn) return next({ ...state, mode: told("not_your_turn") });
  if (state.pending && state.pending.action !== "hint") return next(state);
  const isPicked = mode.is === "picked" && mode.position === position;
  if (isSmall && !isPicked && symbolAt(game, position) === ".") return next({ ...state, mode: { is: "picked", position } });
  return ask(state, { action: "move", position });
}

/**
 * Closes whatever the player is in the middle of.
 * @param {State} state
 */
export const escape = (state) => next({ ...state, mode: PLAIN });

/**
 * Nothing is queued while the line is down: what was meant for an old board must not land on a new one.
 * @param {State} state
 * @param {Message} message
 */
function ask(state, message) {
  if (state.line !== "up") return next({ ...state, mode: told("offline") });
  return next({ ...state, mode: PLAIN, pending: message }, send(message));
}

/** @param {State} state */
function confirm(state) {
  if (state.mode.is !== "asked") return next(state);
  return state.mode.about === "leave" ? changeKey(state) : ask(state, { action: state.mode.about });
}

/** @param {State} state */
function study(state) {
  const board = gameOf(state)?.board ?? "";
  return next({ ...state, mode: { is: "studying", board } }, send({ action: "review" }));
}

/**
 * @param {State} state
 * @param {number} change
 */
function step(state, change) {
  const { mode } = state;
  if (mode.is !== "studying") return next(state);
  const to = (mode.step ?? 0) + change;
  return mode.review?.steps[to] ? next({ ...state, mode: { ...mode, step: to } }) : next(state);
}

/**
 * The server keeps an invitation for someone who is away, so this wish is kept until it is granted.
 * @param {State} state
 */
function cancel(state) {
  const wish = { action: "cancel" };
  const cancelling = { ...state, wish, mode: PLAIN };
  return state.line === "up" ? next(cancelling, send(wish)) : next(cancelling);
}
