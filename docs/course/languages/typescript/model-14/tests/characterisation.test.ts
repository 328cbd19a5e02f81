// What the program does today, seen from outside. These tests must not import the core.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

/** What the program prints when these words are typed, one to a line. `npm test` builds it first. */
function screenAfter(typed: string): string {
  const input = typed.replaceAll(" ", "\n") + "\n";
  return spawnSync(process.execPath, ["dist/main.js"], { input, encoding: "utf8" }).stdout;
}

test("mistakes are explained, and cost no turn", () => {
  const board = ". . .\n. . .\n. . O\nRed, your move (1 to 9):\n";
  const replies = ["That cell is taken.", "There is no such cell.", "That is not a number.", "Goodbye."];
  const ending = replies.map((reply) => `${board}${reply}\n`).join("");
  assert.equal(screenAfter("Red Blue O 9 9 0 five").slice(-ending.length), ending);
});

test("a game ends with a line or a full board", () => {
  assert.match(screenAfter("Red Blue X 1 2 4 5 9 8"), /Blue wins!\n$/);
  assert.match(screenAfter("Red Blue X 1 2 3 4 5 6 8 7 9"), /Red wins!\n$/);
  assert.match(screenAfter("Red Blue X 1 2 3 5 4 6 8 7 9"), /A draw\.\n$/);
});
