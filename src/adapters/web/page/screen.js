// Makes the page show a state.

import { element, input, show, write } from "./dom.js";
import { focusOfGame, renderGame } from "./game.js";
import { drawUnfinished } from "./menu.js";
import { controlsOf, gameOf, isCancelling, screenOf } from "./state.js";
import { words } from "./words.js";

/** @import { State } from "./state.js" */

const TITLE = document.title;
const SCREENS = ["menu", "invited", "waiting", "moved", "game"];

/** Where the keyboard was last sent. It is sent again only when that place changes. */
let lastFocus = "";
/** @type {string[]} */
let lastWritten = [];

/** @param {State} state */
export function render(state) {
  const screen = screenOf(state);
  const game = gameOf(state);
  const text = words(state);
  const hadFocus = document.activeElement;
  const isNewScreen = document.body.dataset.screen !== screen;

  document.body.dataset.screen = screen;
  document.title = game?.isMyTurn && state.line === "up" ? `${text["status-who"]}${text["status-what"]} · ${TITLE}` : TITLE;
  for (const id of SCREENS) show(id, id === screen);
  for (const id of [...lastWritten, ...Object.keys(text)]) write(id, text[id] ?? "");
  lastWritten = Object.keys(text);
  for (const id of ["offline", "problem", "sending"]) show(id, Boolean(text[id]));
  const controls = controlsOf(state);
  for (const button of document.querySelectorAll(".actions button, #cancel")) show(button.id, controls.includes(button.id));

  if (game) renderGame(state, game);
  if (screen === "waiting") renderWaiting(state);
  if (screen === "menu" && isNewScreen) drawUnfinished();
  if (isNewScreen) scrollTo(0, 0);

  const focus = focusOf(state);
  if (focus && (focus !== lastFocus || hadFocus?.closest("[hidden]"))) element(focus).focus({ preventScroll: true });
  lastFocus = focus;
}

/**
 * Where the keyboard belongs.
 * @param {State} state
 */
function focusOf(state) {
  const game = gameOf(state);
  if (game) return focusOfGame(state, game);
  if (state.news?.waiting) return codeToSend(state) ? "copy" : "waiting-for";
  /** @type {Record<string, string | undefined>} */
  const first = { moved: "play-here", invited: "guest-name", menu: "play-now" };
  return first[screenOf(state)] ?? "";
}

/** @param {State} state */
const codeToSend = (state) => (isCancelling(state) ? undefined : state.news?.waiting?.code);

/** @param {State} state */
function renderWaiting(state) {
  const code = codeToSend(state);
  write("copy", "Copy link");
  show("invitation", Boolean(code));
  show("copy", Boolean(code));
  show("share", Boolean(code) && "share" in navigator);
  show("link-is-local", ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname));
  input("link").value = new URL(`#join=${code}`, location.href).href;
}
