// The one way in which the page's state changes. It touches nothing: what must be done comes back as effects.

import { hearNews, hearReview, owed } from "./hearing.js";
import { escape, press, tap } from "./pressing.js";
import { changeKey, next, PLAIN, screenOf, send, told } from "./state.js";

/** @import { Action, Next, State } from "./state.js" */
/** @import { Message } from "./news.js" */

/**
 * @param {State} state
 * @param {Action} action
 * @returns {Next}
 */
export function update(state, action) {
  switch (action.type) {
    case "press":
      return press(state, action.control);
    case "tap":
      return tap(state, action.position, action.isSmall);
    case "escape":
      return escape(state);
    case "wish":
      return wishFor(state, action.wish);
    case "goOn":
      return screenOf(state) === "menu" ? changeKey(state, action) : next(state);
    case "theme":
      return next({ ...state, wantsDinosaur: action.wantsDinosaur });
    case "news":
      return hearNews(state, action.news, action.now);
    case "review":
      return hearReview(state, action.review);
    case "dropped":
      return drop(state);
    case "replaced":
      return giveWay(state);
    case "released":
      // A tab that nobody is looking at must not sit in the seat, or the opponent would wait for it.
      return state.isVisible ? press(state, "play-here") : next(state);
    case "leftElsewhere":
      return press(state, "start-afresh");
    case "visibility":
      return action.isVisible ? comeIntoSight(state) : next({ ...state, isVisible: false });
    case "tick":
      return next({ ...state, now: action.now });
  }
}

/**
 * Asks for a game, now or as soon as the line is up.
 * @param {State} state
 * @param {Message} wanted
 */
function wishFor(state, wanted) {
  const isJoining = wanted.action === "join";
  if (screenOf(state) !== (isJoining ? "invited" : "menu")) return next(state);
  const code = isJoining ? state.link?.code : undefined;
  const wish = code ? { ...wanted, code } : wanted;
  const wishing = { ...state, wish, code, mode: PLAIN };
  return state.line === "up" ? next(wishing, send(wish)) : next(wishing);
}

/** @param {State} state */
function drop(state) {
  if (state.line === "replaced") return next(state);
  if (state.isGoingOn && !state.link) return backToMenu(state);
  /** @type {State} */
  const down = { ...state, line: "down", mode: state.mode.is === "picked" ? PLAIN : state.mode };
  return next(down, { do: "dialSoon" });
}

/**
 * The match that was chosen cannot be fetched, so there is nothing to show. The menu still offers it.
 * @param {State} state
 */
function backToMenu(state) {
  const left = changeKey({ ...state, line: "down" });
  return next({ ...left.state, mode: told("unreachable") }, ...left.effects);
}

/**
 * Another tab has this key. Dialling again would take it back, and the two would never stop.
 * @param {State} state
 */
function giveWay(state) {
  if (!state.news?.game && !state.news?.waiting) return changeKey(state);
  return next({ ...state, line: "replaced", mode: PLAIN, news: undefined, pending: undefined });
}

/** @param {State} state */
function comeIntoSight(state) {
  const visible = { ...state, isVisible: true };
  if (state.line === "down") return next(visible, { do: "dial" });
  return state.line === "up" ? next(visible, ...owed(visible).map(send)) : next(visible);
}
