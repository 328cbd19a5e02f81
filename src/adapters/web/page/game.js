// The screen of a game, and of its review.

import { drawBoard } from "./board.js";
import { element, show, typed, write } from "./dom.js";
import * as words from "./words.js";

/** @import { Game, Mark, State } from "./state.js" */

/** With this many rows, a board needs the whole height of a wide window, and the whole width of a phone. */
const LARGE_ROWS = 9;
/** @type {Mark[]} */
const MARKS = ["X", "O"];

/**
 * @param {State} state
 * @param {Game} game
 */
export function renderGame(state, game) {
  const step = state.studying?.review?.steps[state.studying.step];
  renderPlayers(state, game);
  const [who, what] = words.status(state, game);
  const note = words.note(state, game);
  write("status-who", who);
  write("status-what", what);
  write("note", note);
  write("clock", words.clock(game, secondsLeft(state, game)));
  write("tally", words.score(game));
  write("announcer", words.announcement(state, game, who + what, note));
  element("status").classList.toggle("won", !state.studying && game.result?.outcome === "won");
  element("game").classList.toggle("large", game.board.split("/").length >= LARGE_ROWS);
  drawBoard(
    step
      ? { board: step.board, last: step.position, best: step.better?.best }
      : { board: game.board, last: game.last, winning: game.result?.cells, ...game.advice, picked: state.picked },
    game.isMyTurn && state.line === "up",
  );
  renderButtons(state, game);
  show("dino", words.isDinosaur(game) && !state.studying);
  element("dino").dataset.mood = game.result?.outcome ?? "playing";
  write("dino-says", words.dinosaur(game));
}

/**
 * The board as a whole takes the keyboard, and not one cell, so that a second Enter plays nothing.
 * @param {State} state
 * @param {Game} game
 */
export function focusOfGame(state, game) {
  if (state.confirming) return "play-on";
  if (state.studying) return state.studying.review ? "later" : "done";
  return state.line === "up" && game.may.rematch === "yes" ? "rematch" : "board";
}

/**
 * @param {State} state
 * @param {Game} game
 */
function renderPlayers({ line }, game) {
  for (const mark of MARKS) {
    write(`name-${mark}`, words.name(game, mark));
    write(`about-${mark}`, words.about(game, mark, line === "up"));
    element(`player-${mark}`).classList.toggle("to-move", game.turn === mark);
    element(`player-${mark}`).classList.toggle("away", game.players[mark].away);
  }
}

/**
 * @param {State} state
 * @param {Game} game
 */
function renderButtons(state, game) {
  const { confirming, studying } = state;
  show("playing", !confirming && !studying);
  show("confirming", Boolean(confirming));
  show("studying", Boolean(studying));
  for (const [button, may] of Object.entries(game.may)) {
    show(button, state.line === "up" && may !== "no");
    element(button).ariaDisabled = String(may === "later");
  }
  write("confirm", `Yes, ${confirming}`);
  const review = studying?.review;
  for (const id of ["earlier", "later", "download"]) show(id, Boolean(review));
  element("earlier").ariaDisabled = String(studying?.step === 0);
  element("later").ariaDisabled = String(studying?.step === (review?.steps.length ?? 0) - 1);
  typed("download", HTMLAnchorElement).href = `data:application/x-go-sgf;charset=utf-8,${encodeURIComponent(review?.record ?? "")}`;
  write("summary", review?.summary ?? "");
}

/**
 * @param {State} state
 * @param {Game} game
 */
function secondsLeft({ line, heardAt = 0 }, game) {
  if (game.secondsLeft === null || line !== "up") return undefined;
  return Math.max(0, Math.ceil(game.secondsLeft - (performance.now() - heardAt) / 1000));
}
