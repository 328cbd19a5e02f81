// The home screen and the invitation: their forms, and the choices that they remember.

import { element, input, reveal, select, show, write } from "./dom.js";
import { keep, keepUnfinished, recall, recallUnfinished } from "./memory.js";
import { rules } from "./names.js";

/** @import { Unfinished } from "./memory.js" */
/** @import { Message } from "./news.js" */
/** @import { Action } from "./state.js" */

const PLAY_NOW = { action: "computer", level: "easy", mark: "O", first: "O", swap: false };
const BOARDS = [
  { width: 3, height: 3, win: 3 },
  { width: 4, height: 4, win: 4 },
  { width: 5, height: 4, win: 4 },
  { width: 5, height: 5, win: 4 },
  { width: 7, height: 6, win: 4 },
  { width: 9, height: 9, win: 5 },
  { width: 15, height: 15, win: 5 },
];
/** The ways to play that have options. Each is the id of a form, and has a button `choose-…`. */
const WAYS = ["computer", "online", "together"];
/** The server refuses a name that is far shorter than this, and says why. A much longer one it would not read. */
const MOST_SENT_OF_A_NAME = 200;

/** What the list of matches was last drawn from. */
let drawn = "";

/** @param {(action: Action) => void} dispatch */
export function listenToMenu(dispatch) {
  select("rules").append(...BOARDS.map((it) => new Option(rules(it), `${it.width}x${it.height}/${it.win}`)));
  for (const way of WAYS) element(`choose-${way}`).addEventListener("click", () => showOptions(way));
  rememberChoices();
  /** @type {Record<string, (button?: string) => Message>} */
  const wishes = {
    computer: () => ({
      action: "computer",
      level: select("level").value,
      mark: select("mark").value,
      first: select("first").value,
      ...board(),
    }),
    online: (button = "search") => ({ action: button, name: ownName("name"), ...board() }),
    together: () => ({
      action: "together",
      x: name("name-of-x"),
      o: name("name-of-o"),
      first: select("together-first").value,
      ...board(),
    }),
    join: () => ({ action: "join", name: ownName("guest-name") }),
  };
  for (const [id, wish] of Object.entries(wishes)) {
    element(id).addEventListener("submit", (event) => {
      event.preventDefault();
      dispatch({ type: "wish", wish: wish(event.submitter?.id) });
    });
  }
  element("play-now").addEventListener("click", () => dispatch({ type: "wish", wish: PLAY_NOW }));
  element("as-dino").addEventListener("change", () => dispatch({ type: "theme", wantsDinosaur: input("as-dino").checked }));
  element("copy").addEventListener("click", copyLink);
  element("share").addEventListener("click", shareLink);
  element("unfinished").addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (!button) return;
    if (button.name === "dismiss") return dismiss(button.value);
    dispatch({ type: "goOn", key: button.value, code: button.dataset.code || undefined });
  });
  // Another tab has begun or left a match.
  addEventListener("storage", drawUnfinished);
  addEventListener("pageshow", drawUnfinished);
}

/** @param {string} [chosen] The way to play whose options are shown. Without one, there are only the choices. */
export function showOptions(chosen) {
  for (const way of WAYS) {
    show(way, way === chosen);
    element(`choose-${way}`).setAttribute("aria-expanded", String(way === chosen));
  }
  show("options", Boolean(chosen));
  if (chosen) reveal("options");
}

/** Offers the matches that were left. An unchanged list is left alone, since it may have the keyboard. */
export function drawUnfinished() {
  const matches = recallUnfinished();
  const toDraw = JSON.stringify(matches.map(({ key, label, detail }) => [key, label, detail]));
  if (toDraw !== drawn) element("unfinished").replaceChildren(...matches.map(row));
  drawn = toDraw;
}

/** @param {Unfinished} match */
function row({ key, label, detail = "", code = "", isInvitation }) {
  const goOn = Object.assign(document.createElement("button"), { value: key, className: "quiet" });
  goOn.dataset.code = code;
  goOn.append(`${label} `, Object.assign(document.createElement("small"), { textContent: detail }));
  const both = document.createElement("div");
  both.append(goOn);
  // Hiding an invitation would leave its link alive. It is withdrawn from its own screen.
  if (isInvitation) return both;
  const cross = Object.assign(document.createElement("button"), { name: "dismiss", value: key, className: "quiet", textContent: "×" });
  cross.setAttribute("aria-label", `Dismiss: ${label}, ${detail}`);
  both.append(cross);
  return both;
}

/** @param {string} key */
function dismiss(key) {
  keepUnfinished(key);
  drawUnfinished();
  element("menu").focus({ preventScroll: true });
}

function rememberChoices() {
  for (const field of document.querySelectorAll("select")) {
    const kept = [...field.options].find(({ value }) => value === recall(field.id));
    if (kept) kept.selected = true;
    field.addEventListener("change", () => keep(field.id, field.value));
  }
  input("as-dino").checked = recall("as-dino") === "true";
  input("as-dino").addEventListener("change", () => keep("as-dino", String(input("as-dino").checked)));
  input("name").value = input("guest-name").value = recall("name") ?? "";
}

/** @param {string} id */
const name = (id) => [...input(id).value.trim()].slice(0, MOST_SENT_OF_A_NAME).join("");

/** @param {string} id */
function ownName(id) {
  keep("name", name(id));
  return name(id);
}

function board() {
  const { width, height, win } = BOARDS[select("rules").selectedIndex];
  return { size: `${width}x${height}`, win };
}

function copyLink() {
  input("link").select();
  // The newer `navigator.clipboard` does not exist on plain http, which is how a classroom is served.
  const isCopied = document.execCommand("copy");
  write("copy", isCopied ? "Copied!" : "Selected: now copy it");
}

function shareLink() {
  // Closing the share sheet without choosing is no error.
  navigator.share({ title: "Play tic-tac-toe with me", url: input("link").value }).catch(() => {});
}
