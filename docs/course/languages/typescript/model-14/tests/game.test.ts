import assert from "node:assert/strict";
import { test } from "node:test";

import { Game } from "../src/core/game";

function lastOutcome(...cells: number[]) {
  const game = new Game("X");
  return cells.map((cell) => game.play(cell)).at(-1);
}

test("the players take turns", () => {
  const game = new Game("X");
  game.play(5);
  assert.equal(game.turn, "O");
  game.play(1);
  assert.equal(game.turn, "X");
  assert.deepEqual([game.markAt(5), game.markAt(1)], ["X", "O"]);
});

test("a taken cell is refused, and costs no turn", () => {
  const game = new Game("X");
  game.play(5);
  assert.equal(game.play(5), "taken");
  assert.equal(game.markAt(5), "X");
  assert.equal(game.turn, "O");
});

test("the cells are numbered from one to nine", () => {
  assert.equal(lastOutcome(0), "noSuchCell");
  assert.equal(lastOutcome(1), "played");
  assert.equal(lastOutcome(9), "played");
  assert.equal(lastOutcome(10), "noSuchCell");
});

for (const line of ["123", "456", "789", "147", "258", "369", "159", "357"]) {
  test(`all three of ${line} win, and two do not`, () => {
    const [first, second, third] = [...line].map(Number);
    const elsewhere = [..."123456789"].filter((cell) => !line.includes(cell)).map(Number);
    assert.equal(lastOutcome(first, elsewhere[0], second), "played");
    assert.equal(lastOutcome(first, elsewhere[0], second, elsewhere[1], third), "won");
  });
}

test("a full board is a draw, unless the last move wins", () => {
  assert.equal(lastOutcome(1, 2, 3, 5, 4, 6, 8, 7), "played");
  assert.equal(lastOutcome(1, 2, 3, 5, 4, 6, 8, 7, 9), "drawn");
  assert.equal(lastOutcome(1, 2, 3, 4, 5, 6, 8, 7, 9), "won");
});
