// The board: one labelled button for each cell.

import { element, typed } from "./dom.js";
import { place } from "./words.js";

/** On a board with more cells than this, Tab stops once and the arrow keys do the rest. */
const MOST_TAB_STOPS = 25;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const board = element("board");
/** @type {HTMLButtonElement[]} */
let cells = [];
let columns = 0;

/** @param {(position: number) => void} chosen */
export function listenToBoard(chosen) {
  board.addEventListener("click", (event) => {
    const index = indexOf(event);
    // A double click is one move.
    if (index >= 0 && event.detail <= 1) chosen(index + 1);
  });
  board.addEventListener("keydown", (event) => {
    // A key that is held down is still one move.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [down, right] = arrow;
    const column = (indexOf(event) % columns) + right;
    if (column >= 0 && column < columns) cells[indexOf(event) + down * columns + right]?.focus();
  });
  board.addEventListener("focusin", (event) => setTabStop(indexOf(event)));
}

/**
 * @param {import("./state.js").Game} game
 * @param {boolean} isMyTurn
 */
export function drawBoard(game, isMyTurn) {
  const symbols = [...game.board.replaceAll("/", "")];
  if (cells.length !== symbols.length || columns !== game.board.indexOf("/")) layOut(game.board.split("/"));
  board.classList.toggle("my-turn", isMyTurn);
  symbols.forEach((symbol, index) => {
    const [cell, position] = [cells[index], index + 1];
    const [isLast, isWinning] = [position === game.last, game.result?.cells.includes(position) ?? false];
    // Only a changed cell is drawn again, so that only the new mark moves.
    if (cell.dataset.mark !== symbol) {
      cell.dataset.mark = symbol;
      cell.replaceChildren(...(symbol === "." ? [] : [drawing(symbol)]));
    }
    cell.classList.toggle("last", isLast);
    cell.classList.toggle("winning", isWinning);
    const label = [place(position, columns), symbol === "." ? "empty" : symbol, isLast && "last move", isWinning && "winning line"];
    cell.setAttribute("aria-label", label.filter(Boolean).join(", "));
  });
}

export function focusBoard() {
  cells[centre()]?.focus({ preventScroll: true });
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
