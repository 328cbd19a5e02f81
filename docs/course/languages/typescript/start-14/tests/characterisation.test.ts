// What the program does today, seen from outside. These tests must not import the core.

import { spawnSync } from "node:child_process";
import { test } from "node:test";

/** What the program prints when these words are typed, one to a line. `npm test` builds it first. */
export function screenAfter(typed: string): string {
  const input = typed.replaceAll(" ", "\n") + "\n";
  return spawnSync(process.execPath, ["dist/main.js"], { input, encoding: "utf8" }).stdout;
}

test.todo("your tests go here");
