// Makes the page show a state.

import { drawBoard, focusBoard } from "./board.js";
import { element, input, show, write } from "./dom.js";
import { NO_GAMES, other } from "./state.js";
import * as words from "./words.js";

/** @import { Game, Mark, Message, State } from "./state.js" */

/** With this many rows, a board needs the whole height of a wide window. */
const LARGE_ROWS = 9;

/** Each screen, and where the keyboard goes when it appears. */
const SCREENS = {
  menu: () => element("play-now").focus(),
  invited: () => element("guest-name").focus(),
  waiting: () => element(element("copy").hidden ? "cancel" : "copy").focus(),
  game() {
    const button = ["rematch", "play-on"].map(element).find(({ hidden }) => !hidden);
    return button ? button.focus() : focusBoard();
  },
};

/** @param {State} state */
export function render(state) {
  const screen = screenOf(state);
  const hadFocus = document.activeElement;
  for (const id of Object.keys(SCREENS)) show(id, id === screen);
  show("offline", Boolean(state.offline));
  show("problem", Boolean(state.refusal) && screen !== "game");
  write("problem", screen === "game" ? "" : words.refusal(state.refusal));
  if (state.game && state.mark) renderGame(state, state.game, state.mark);
  else if (state.waiting) renderWaiting(state.waiting.code, state.session.wish);
  else write("announcer", "");
  const isNew = document.body.dataset.screen !== screen;
  document.body.dataset.screen = screen ?? "";
  if (screen && (isNew || hadFocus?.closest("[hidden]"))) SCREENS[screen]();
}

/**
 * @param {State} state
 * @returns {keyof typeof SCREENS | undefined}
 */
function screenOf({ game, waiting, invitedBy, session }) {
  if (game) return "game";
  if (waiting) return "waiting";
  if (invitedBy) return "invited";
  // A seat is about to be resumed, so the menu would only flash past.
  return session.token ? undefined : "menu";
}

/**
 * @param {string | undefined} code
 * @param {Message | undefined} wish
 */
function renderWaiting(code, wish) {
  const text = code ? "Waiting for your friend…" : "Waiting for an opponent…";
  write("waiting-for", text);
  write("waiting-on", `${wish?.size}, ${wish?.win} in a row.${code ? "" : " They must pick the same board."}`);
  write("announcer", text);
  write("copy", "Copy link");
  show("invitation", Boolean(code));
  show("copy", Boolean(code));
  show("link-is-local", ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname));
  input("link").value = new URL(`#join=${code}`, location.href).href;
}

/**
 * @param {State} state
 * @param {Game} game
 * @param {Mark} mine
 */
function renderGame({ session, refusal, offline }, game, mine) {
  for (const mark of [mine, other(mine)]) {
    write(`name-${mark}`, words.name(game, mark, mine));
    write(`about-${mark}`, words.about(game, mark, mine, Boolean(offline)));
    element(`player-${mark}`).classList.toggle("to-move", game.turn === mark);
    element(`player-${mark}`).classList.toggle("away", mark !== mine && Boolean(game.opponentAway));
  }
  const [isOver, playNow] = [Boolean(game.result), Boolean(session.playNow)];
  const [who, what] = words.status(game, mine);
  const status = who + what;
  const note = words.refusal(refusal) || words.note(game, mine, playNow);
  write("status-who", who);
  write("status-what", what);
  write("note", note);
  write("tally", words.score(game, mine, session.tally ?? NO_GAMES));
  const isNews = isOver || game.opponentAway || game.resigning || !game.last;
  write("announcer", refusal ? note : `${words.lastMove(game)} ${status.replace(/[^!]$/, "$&.")} ${isNews ? note : ""}`.trim());
  element("status").classList.toggle("won", game.result?.winner === mine);
  drawBoard(game, game.turn === mine);
  element("game").classList.toggle("large", game.board.split("/").length >= LARGE_ROWS);
  // What is sent while the line is down is dropped, so it is not offered.
  const resigning = Boolean(game.resigning) && !offline;
  show("rematch", isOver && !playNow && !game.opponentAway && !offline);
  show("resign", !isOver && !playNow && !resigning && !offline);
  show("really-resign", resigning);
  show("play-on", resigning);
  // Walking out on a person would leave them waiting: resign first.
  show("leave", !resigning && (isOver || offline || words.isComputer(game.players[other(mine)])));
}
