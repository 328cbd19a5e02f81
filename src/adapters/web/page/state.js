// All that the page knows, as one value. `update.js` changes it, and `words.js` puts it into words.

/** @import { Game, Message, News, Review } from "./news.js" */

/**
 * What the player is in the middle of. There is only ever one, so none can hide another.
 * @typedef {{ is: "plain" }
 *   | { is: "told", reason: string }
 *   | { is: "picked", position: number }
 *   | { is: "asked", about: "resign" | "restart" | "leave" }
 *   | Studying} Mode
 * @typedef {{ is: "studying", board: string, step?: number, review?: Review }} Studying Without a review, it waits for one.
 *
 * @typedef {object} Link The invitation link that opened the page, until it is used or found to be dead.
 * @property {string} code
 * @property {string} [key] The key with which this browser sent or accepted it.
 *
 * @typedef {object} State
 * @property {"dialling" | "up" | "down" | "replaced"} line
 * @property {Mode} mode
 * @property {News} [news] The last that the server said.
 * @property {Message} [pending] What was sent about the game, and has had no answer.
 * @property {Message} [wish] What is wanted of the lobby. It is sent again on each new line until it is answered.
 * @property {Link} [link]
 * @property {string} [code] The invitation that this tab sent or accepted.
 * @property {number} [offeredAfter] How many games had been played when this player offered a rematch.
 * @property {boolean} [isForgetful] The browser allows no storage, so the menu can offer no way back.
 * @property {boolean} [isGoingOn] The key is an old one, so there should be something to go on with.
 * @property {number} heardAt When the news came, in milliseconds.
 * @property {number} now
 * @property {boolean} isVisible
 * @property {boolean} wantsDinosaur
 *
 * @typedef {Pick<State, "wish" | "code" | "offeredAfter"> & { studying?: Studying }} Kept What outlasts a reload.
 * @typedef {"menu" | "invited" | "waiting" | "moved" | "game" | "none"} Screen
 */

/**
 * All that can happen to the page. A `control` is the id of a button.
 * @typedef {{ type: "press", control: string }
 *   | { type: "tap", position: number, isSmall: boolean }
 *   | { type: "escape" }
 *   | { type: "wish", wish: Message }
 *   | { type: "goOn", key: string, code?: string }
 *   | { type: "theme", wantsDinosaur: boolean }
 *   | { type: "news", news: News, now: number }
 *   | { type: "review", review: Review }
 *   | { type: "dropped" }
 *   | { type: "replaced" }
 *   | { type: "released" }
 *   | { type: "leftElsewhere" }
 *   | { type: "visibility", isVisible: boolean }
 *   | { type: "tick", now: number }} Action
 *
 * All that the page can do to the world. `changeKey` takes a new key unless it names one, and dials.
 * @typedef {{ do: "send", message: Message }
 *   | { do: "dial" }
 *   | { do: "dialSoon" }
 *   | { do: "changeKey", key?: string }
 *   | { do: "remember" }} Effect
 *
 * @typedef {{ state: State, effects: Effect[] }} Next
 */

/** @type {Mode} */
export const PLAIN = { is: "plain" };
/** @type {News} */
export const IDLE = { event: "state", game: null, waiting: null, invitation: null, refusal: null, retried: null };

/**
 * @param {{ kept?: Kept, link?: Link, isForgetful?: boolean, isVisible: boolean, wantsDinosaur: boolean }} found
 * @returns {State}
 */
export function start({ kept, link, isForgetful, isVisible, wantsDinosaur }) {
  // A tab that may have a game shows nothing until it knows, or the menu would flash past.
  const news = kept || link ? undefined : IDLE;
  const { wish, code, offeredAfter, studying } = kept ?? {};
  const mode = studying ?? PLAIN;
  return { line: "dialling", mode, news, wish, code, offeredAfter, link, heardAt: 0, now: 0, isForgetful, isVisible, wantsDinosaur };
}

/**
 * @param {State} state
 * @returns {Kept}
 */
export function keptOf({ wish, code, offeredAfter, mode }) {
  return { wish, code, offeredAfter, studying: mode.is === "studying" ? { ...mode, review: undefined } : undefined };
}

/**
 * The code in an address's `#join=…`, without the full stop or bracket that a chat may have left on it.
 * @param {string} hash
 */
export function codeIn(hash) {
  const written = new URLSearchParams(hash.slice(1)).get("join") ?? "";
  return written.match(/[0-9a-z]+/i)?.[0].toLowerCase();
}

/**
 * @param {State} state
 * @returns {Game | undefined}
 */
export const gameOf = (state) => state.news?.game ?? undefined;

/** @param {State} state */
export const isCancelling = (state) => state.wish?.action === "cancel";

/**
 * @param {State} state
 * @returns {Screen}
 */
export function screenOf({ line, news }) {
  if (line === "replaced") return "moved";
  if (!news) return "none";
  if (news.game) return "game";
  if (news.waiting) return "waiting";
  return news.invitation ? "invited" : "menu";
}

/**
 * The buttons that are in sight and that act on the state. A press of any other does nothing.
 * @param {State} state
 * @returns {string[]}
 */
export function controlsOf(state) {
  const { mode, line } = state;
  const game = gameOf(state);
  if (line === "replaced") return ["play-here", "start-afresh"];
  if (state.news?.waiting) return isCancelling(state) ? [] : ["cancel"];
  if (!game) return state.news?.invitation ? ["decline"] : [];
  if (mode.is === "asked") return ["confirm", "play-on"];
  if (mode.is === "studying") return mode.review ? ["earlier", "later", "done"] : ["done"];
  if (line !== "up") return ["leave"];
  const offered = Object.entries(game.may).filter(([, may]) => may !== "no");
  return [...offered.map(([button]) => button), "leave"];
}

/**
 * @param {State} state
 * @param {Effect[]} effects
 * @returns {Next}
 */
export const next = (state, ...effects) => ({ state, effects });

/**
 * @param {Message} message
 * @returns {Effect}
 */
export const send = (message) => ({ do: "send", message });

/**
 * @param {string} reason
 * @returns {Mode}
 */
export const told = (reason) => ({ is: "told", reason });

/**
 * Leaves all that belongs to this key. Hanging up is how the server learns of it, and the old key still leads back.
 * @param {State} state
 * @param {{ key: string, code?: string }} [earlier] The game to go on with, if any.
 */
export function changeKey({ line, link, now, isForgetful, isVisible, wantsDinosaur }, earlier) {
  /** @type {State} */
  const fresh = {
    line: line === "down" ? "down" : "dialling",
    mode: PLAIN,
    news: earlier || link ? undefined : IDLE,
    link,
    code: earlier?.code,
    isGoingOn: Boolean(earlier),
    heardAt: now,
    now,
    isForgetful,
    isVisible,
    wantsDinosaur,
  };
  return next(fresh, { do: "changeKey", key: earlier?.key });
}
