// The shell: it owns the loop, the coin, and all the reading and printing.

import { createInterface } from "node:readline";

import { Game, type Mark, ROWS } from "./core/game";

class EndOfInput extends Error {}

const keyboard = createInterface({ input: process.stdin });
const lines = keyboard[Symbol.asyncIterator]();

try {
  const names = { X: await ask("Who is X?"), O: await ask("Who is O?") };
  console.log(await play(new Game(await askWhoStarts()), names));
} catch (error) {
  if (!(error instanceof EndOfInput)) {
    throw error;
  }
  console.log("Goodbye.");
} finally {
  keyboard.close();
}

/** Plays to the end, and returns the result in words. */
async function play(game: Game, names: Record<Mark, string>): Promise<string> {
  while (true) {
    show(game);
    const name = names[game.turn];
    const answer = await ask(`${name}, your move (1 to 9):`);
    if (!/^\+?\d{1,19}$/.test(answer)) {
      console.log("That is not a number.");
      continue;
    }
    switch (game.play(Number(answer))) {
      case "played":
        break;
      case "won":
        return `${name} wins!`;
      case "drawn":
        return "A draw.";
      case "noSuchCell":
        console.log("There is no such cell.");
        break;
      case "taken":
        console.log("That cell is taken.");
        break;
    }
  }
}

async function askWhoStarts(): Promise<Mark> {
  const answer = await ask("Who starts? Type X or O, or nothing to toss a coin.");
  const choice = answer.toUpperCase();
  if (choice === "X" || choice === "O") {
    return choice;
  }
  return Math.random() < 0.5 ? "X" : "O";
}

async function ask(question: string): Promise<string> {
  console.log(question);
  const line = await lines.next();
  if (line.done) {
    throw new EndOfInput();
  }
  return line.value.trim();
}

function show(game: Game): void {
  for (const row of ROWS) {
    console.log(row.map((cell) => game.markAt(cell) ?? ".").join(" "));
  }
}
