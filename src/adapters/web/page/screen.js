// Makes the page show a state.

import { element, input, reveal, show, write } from "./dom.js";
import { answerOfGame, focusOfGame, renderGame } from "./game.js";
import { drawUnfinished, showOptions } from "./menu.js";
import { controlsOf, gameOf, isCancelling, screenOf } from "./state.js";
import { words } from "./words.js";

/** @import { State } from "./state.js" */

const TITLE = document.title;
const SCREENS = ["menu", "invited", "waiting", "moved", "game"];

/** Where the keyboard was last sent. It is sent again only when that place changes. */
let lastFocus = "";
/** @type {string[]} */
let lastWritten = [];
/** What was last brought into sight. Until that changes, the player may scroll as they like. */
let lastAnswer = "";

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
  if (screen === "menu" && isNewScreen) {
    showOptions();
    drawUnfinished();
  }
  if (isNewScreen) scrollTo(0, 0);
  moveFocus(state, hadFocus);
  revealAnswer(state);
}

/**
 * @param {State} state
 * @param {Element | null} hadFocus
 */
function moveFocus(state, hadFocus) {
  const focus = focusOf(state);
  const isLost = Boolean(hadFocus?.closest("[hidden]"));
  // Undo keeps the keyboard when it reopens a finished game, so that it can be pressed again.
  const isUndoing = hadFocus?.id === "undo" && focus === "board";
  const isDue = focus !== lastFocus && !isUndoing;
  if (focus && (isDue || isLost)) element(focus).focus({ preventScroll: true });
  lastFocus = focus;
}

/** @param {State} state */
function revealAnswer(state) {
  const game = gameOf(state);
  const ids = game ? answerOfGame(state, game) : ["problem"];
  // A press clears a refusal until it is answered, so the same refusal is brought into sight again.
  const answer = JSON.stringify(ids.map((id) => [id, element(id).textContent]));
  if (answer !== lastAnswer) ids.forEach(reveal);
  lastAnswer = answer;
}

/**
 * Where the keyboard belongs. It is never sent to something that starts a game, where a second Enter would land.
 * @param {State} state
 */
function focusOf(state) {
  const game = gameOf(state);
  if (game) return focusOfGame(state, game);
  if (state.news?.waiting) return codeToSend(state) ? "copy" : "waiting-for";
  /** @type {Record<string, string | undefined>} */
  const first = { moved: "play-here", invited: "invited", menu: "menu" };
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
