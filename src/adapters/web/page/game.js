// The screen of a game, and of its review.

import { drawBoard } from "./board.js";
import { element, show, typed, write } from "./dom.js";
import { isDinosaur } from "./names.js";
import { rulesOf } from "./news.js";
import { picture } from "./picture.js";

/** @import { Game, Mark } from "./news.js" */
/** @import { State, Studying } from "./state.js" */

/** With this many rows, a board needs the whole height of a wide window, and the whole width of a phone. */
const LARGE_ROWS = 9;
/** @type {Mark[]} */
const MARKS = ["X", "O"];

/**
 * @param {State} state
 * @param {Game} game
 */
export function renderGame(state, game) {
  const { mode } = state;
  Object.assign(element("game").dataset, { mode: mode.is, kind: game.kind });
  element("game").classList.toggle("large", rulesOf(game).height >= LARGE_ROWS);
  element("game").classList.toggle("explains-a-loss", explainsALoss(game));
  for (const mark of MARKS) {
    element(`player-${mark}`).classList.toggle("to-move", game.turn === mark);
    element(`player-${mark}`).classList.toggle("away", game.players[mark].away);
    write(`wins-${mark}`, String(game.players[mark].wins));
  }
  write("ties", String(game.draws));
  element("status").classList.toggle("won", mode.is !== "studying" && game.result?.outcome === "won");
  drawBoard(picture(state, game), game.isMyTurn && state.line === "up");

  show("playing", mode.is !== "asked" && mode.is !== "studying");
  show("confirming", mode.is === "asked");
  show("studying", mode.is === "studying");
  show("closing", mode.is === "studying");
  for (const [button, may] of Object.entries(game.may)) dim(button, may === "later");
  element("hint").setAttribute("aria-busy", String(game.awaitsHint));
  element("retry").setAttribute("aria-busy", String(game.awaitsRetry));
  if (mode.is === "studying") renderReview(mode, game);

  show("dino", isDinosaur(state, game) && mode.is !== "studying");
  element("game").classList.toggle("with-dinosaur", isDinosaur(state, game));
  element("dino").dataset.mood = game.result?.outcome ?? "playing";
}

/**
 * The board or the buttons take the keyboard as a whole, so that a second Enter presses nothing.
 * @param {State} state
 * @param {Game} game
 */
export function focusOfGame({ mode }, game) {
  if (mode.is === "asked") return "play-on";
  if (mode.is === "studying") return mode.review ? "later" : "studying";
  return game.result ? "playing" : "board";
}

/**
 * What must be in sight, on a screen too small for everything. The last matters most.
 * @param {State} state
 * @param {Game} game
 */
export function answerOfGame({ mode, pending }, game) {
  if (mode.is === "asked") return ["confirming", "note"];
  // Scrolling would move a picked cell from under the finger.
  if (mode.is === "picked") return [];
  // A hint that is asked for again has the same words, and must still count as a new answer.
  if (pending?.action === "hint") return [];
  if (mode.is === "studying") return ["note", "studying"];
  if (mode.is === "told" || game.hint || game.awaitsHint || game.awaitsRetry) return ["note"];
  if (explainsALoss(game)) return ["note", "status"];
  return game.result ? ["status"] : ["status", "board"];
}

/** @param {Game} game */
const explainsALoss = (game) => Boolean(game.mistake ?? game.oversight);

/**
 * @param {Studying} mode
 * @param {Game} game
 */
function renderReview({ review, step }, { record }) {
  typed("download", HTMLAnchorElement).href = `data:application/x-go-sgf;charset=utf-8,${encodeURIComponent(record ?? "")}`;
  if (!review) return;
  dim("earlier", step === 0);
  dim("later", step === review.steps.length - 1);
}

/**
 * @param {string} id
 * @param {boolean} isDimmed
 */
function dim(id, isDimmed) {
  element(id).setAttribute("aria-disabled", String(isDimmed));
}
