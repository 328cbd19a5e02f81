// The page's wiring: clicks become messages, events become a new state, and the state is drawn.

import { listenToBoard } from "./board.js";
import { element, input, select, write } from "./dom.js";
import { Line } from "./line.js";
import { keepName, keepSession, recallName, recallSession } from "./memory.js";
import { render } from "./screen.js";
import { after } from "./state.js";

/** @import { Game, Message, Session, State } from "./state.js" */

const NEXT_BOARD_MS = 3000;
const PLAY_NOW = { action: "computer", level: "easy", mark: "O", first: "O" };
const BOARDS = [
  { size: "3x3", win: 3 },
  { size: "4x4", win: 4 },
  { size: "5x4", win: 4 },
  { size: "5x5", win: 4 },
  { size: "7x6", win: 4 },
  { size: "9x9", win: 5 },
  { size: "15x15", win: 5 },
];

const invitedBy = new URLSearchParams(location.hash.slice(1)).get("join") ?? undefined;
/** @type {State} */
let state = invitedBy ? { session: {}, invitedBy } : { session: recallSession() };
let nextBoard = 0;

const line = new Line({
  opened() {
    const { wish, token } = state.session;
    if (wish) line.send(wish);
    else if (token) line.send({ action: "resume", token });
    become({ ...state, offline: false });
  },
  dropped: () => become({ ...state, offline: true }),
  heard(event) {
    if (event.event !== "alive") become(after(state, event));
  },
});

/** @param {State} next */
function become(next) {
  state = next;
  keepSession(state.session);
  if (location.hash && !state.invitedBy) history.replaceState(null, "", location.pathname);
  if (state.session.playNow && state.game?.result) {
    nextBoard ||= setTimeout(playNow, NEXT_BOARD_MS);
  } else {
    clearTimeout(nextBoard);
    nextBoard = 0;
  }
  render(state);
}

/** @param {Partial<Game>} change */
function inGame(change) {
  become({ ...state, game: state.game && { ...state.game, ...change } });
}

/**
 * Asks for a game. The wish is kept, so that it is made again if the line is down or drops.
 * @param {Message} wish
 * @param {Session} [session]
 */
function ask(wish, session = {}) {
  if (typeof wish.name === "string") keepName(wish.name);
  become({ ...state, refusal: undefined, session: { ...session, wish } });
  line.send(wish);
}

function playNow() {
  const { tally } = state.session;
  nextBoard = 0;
  ask(PLAY_NOW, { playNow: true, earlier: tally, tally });
}

/** Hanging up is how the server learns that this player has gone from the lobby or the table. */
function backToMenu() {
  become({ session: {}, offline: state.offline });
  line.dial();
}

async function copyLink() {
  input("link").select();
  try {
    await navigator.clipboard.writeText(input("link").value);
    write("copy", "Copied!");
  } catch {
    // Browsers lend the clipboard only to pages with TLS or on this computer.
    write("copy", "Selected: now copy it");
  }
}

/**
 * @param {string} id
 * @param {(button: string | undefined) => Message} wish
 */
function onSubmit(id, wish) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    ask(wish(event.submitter?.id));
  });
}

/**
 * A button may give way to another, on which the second click of a double click must not land.
 * @param {string} id
 * @param {() => void} act
 */
function onPress(id, act) {
  element(id).addEventListener("click", (event) => event.detail > 1 || act());
}

/** @param {string} id */
const chosenBoard = (id) => BOARDS[select(id).selectedIndex];

for (const id of ["computer-board", "online-board"]) {
  select(id).append(...BOARDS.map(({ size, win }) => new Option(`${size.replace("x", " × ")}, ${win} in a row`, `${size}/${win}`)));
}
input("name").value = input("guest-name").value = recallName();

onSubmit("computer", () => ({
  action: "computer",
  level: select("level").value,
  mark: select("mark").value,
  ...chosenBoard("computer-board"),
}));
onSubmit("online", (button) => ({ action: button ?? "search", name: input("name").value, ...chosenBoard("online-board") }));
onSubmit("join", () => ({ action: "join", name: input("guest-name").value, code: state.invitedBy ?? "" }));
listenToBoard((position) => line.send({ action: "move", position }));
onPress("play-now", playNow);
onPress("copy", copyLink);
onPress("cancel", () => (state.offline ? backToMenu() : line.send({ action: "cancel" })));
onPress("decline", backToMenu);
onPress("leave", backToMenu);
onPress("resign", () => inGame({ resigning: true }));
onPress("play-on", () => inGame({ resigning: false }));
onPress("really-resign", () => line.send({ action: "resign" }));
onPress("rematch", () => {
  line.send({ action: "rematch" });
  inGame({ iOffered: true });
});
// A link that is pasted into an open tab changes only the hash.
addEventListener("hashchange", () => location.reload());

render(state);
line.dial();
