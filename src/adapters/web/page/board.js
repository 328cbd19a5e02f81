// The board: one labelled button for each cell.

import { element, typed } from "./dom.js";
import { place } from "./names.js";

/** @import { Picture } from "./picture.js" */
/** @import { Action } from "./state.js" */

/** On a board with more cells than this, Tab stops once and the arrow keys do the rest. */
const MOST_TAB_STOPS = 25;
/** A finger can miss a cell that is narrower than this, so the first tap only picks it. */
const SMALL_CELL_PX = 30;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const board = element("board");
/** @type {HTMLButtonElement[]} */
let cells = [];
let columns = 0;

/** @param {(action: Action) => void} dispatch */
export function listenToBoard(dispatch) {
  board.addEventListener("click", (event) => {
    const index = indexOf(event);
    const isSmall = event.detail > 0 && cells[0].offsetWidth < SMALL_CELL_PX;
    // A double click is one move.
    if (index >= 0 && (isSmall || event.detail <= 1)) dispatch({ type: "tap", position: index + 1, isSmall });
  });
  board.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [down, right] = arrow;
    const from = event.target === board ? centre() : indexOf(event);
    const column = (from % columns) + right;
    if (column >= 0 && column < columns) cells[from + down * columns + right]?.focus();
  });
  board.addEventListener("focusin", (event) => event.target === board || setTabStop(indexOf(event)));
}

/**
 * @param {Picture} picture
 * @param {boolean} isMyTurn
 */
export function drawBoard(picture, isMyTurn) {
  const symbols = [...picture.board.replaceAll("/", "")];
  if (cells.length !== symbols.length || columns !== picture.board.split("/")[0].length) layOut(picture.board.split("/"));
  board.classList.toggle("my-turn", isMyTurn);
  symbols.forEach((symbol, index) => {
    const [cell, position] = [cells[index], index + 1];
    // Only a changed cell is drawn again, so that only the new mark moves.
    if (cell.dataset.mark !== symbol) {
      cell.dataset.mark = symbol;
      cell.replaceChildren(...(symbol === "." ? [] : [drawing(symbol)]));
    }
    const label = [
      place(position, picture.board),
      symbol === "." ? "empty" : symbol,
      cell.classList.toggle("last", position === picture.last) && "last move",
      cell.classList.toggle("winning", picture.winning?.includes(position) ?? false) && "winning line",
      cell.classList.toggle("best", position === picture.best) && "advised",
      cell.classList.toggle("mistake", position === picture.mistake) && "the move that lost",
      cell.classList.toggle("picked", position === picture.picked) && "picked",
      cell.classList.toggle("pending", position === picture.pending && symbol === ".") && "being sent",
    ];
    cell.setAttribute("aria-label", label.filter(Boolean).join(", "));
  });
}

/** @param {string[]} rows */
function layOut(rows) {
  columns = rows[0].length;
  cells = Array.from({ length: columns * rows.length }, () => document.createElement("button"));
  board.replaceChildren(...cells);
  board.style.setProperty("--columns", String(columns));
  board.style.setProperty("--rows", String(rows.length));
  board.setAttribute("aria-label", `Board, ${columns} by ${rows.length}. The arrow keys move between cells.`);
  setTabStop(centre());
}

function centre() {
  return Math.floor(cells.length / columns / 2) * columns + Math.floor(columns / 2);
}

/** @param {number} stop */
function setTabStop(stop) {
  if (cells.length > MOST_TAB_STOPS) cells.forEach((cell, index) => (cell.tabIndex = index === stop ? 0 : -1));
}

/** @param {Event} event */
function indexOf(event) {
  const path = event.composedPath();
  return cells.findIndex((cell) => path.includes(cell));
}

/** @param {string} mark */
function drawing(mark) {
  return typed(`drawing-${mark}`, HTMLTemplateElement).content.cloneNode(true);
}
