// Tic-tac-toe in one function. It works.

import { createInterface } from "node:readline";

async function main(lines: AsyncIterator<string>): Promise<void> {
  const names: string[] = [];
  for (const mark of ["X", "O"]) {
    console.log(`Who is ${mark}?`);
    const name = await lines.next();
    if (name.done) {
      console.log("Goodbye.");
      return;
    }
    names.push(name.value.trim());
  }

  console.log("Who starts? Type X or O, or nothing to toss a coin.");
  const answer = await lines.next();
  if (answer.done) {
    console.log("Goodbye.");
    return;
  }
  let mark: string;
  if (["X", "x"].includes(answer.value.trim())) {
    mark = "X";
  } else if (["O", "o"].includes(answer.value.trim())) {
    mark = "O";
  } else {
    mark = Math.floor(Date.now() / 1000) % 2 === 0 ? "X" : "O";
  }

  const cells = Array<string>(9).fill(".");
  while (true) {
    for (const i of [0, 3, 6]) {
      console.log(cells[i], cells[i + 1], cells[i + 2]);
    }
    const name = mark === "X" ? names[0] : names[1];
    console.log(`${name}, your move (1 to 9):`);

    const line = await lines.next();
    if (line.done) {
      console.log("Goodbye.");
      return;
    }
    if (!/^\+?\d{1,19}$/.test(line.value.trim())) {
      console.log("That is not a number.");
      continue;
    }
    const number = Number(line.value);

    if (number < 1 || number > 9) {
      console.log("There is no such cell.");
      continue;
    }
    if (cells[number - 1] !== ".") {
      console.log("That cell is taken.");
      continue;
    }
    cells[number - 1] = mark;

    let won = false;
    for (let i = 0; i < 3; i++) {
      if (cells[i * 3] === mark && cells[i * 3 + 1] === mark && cells[i * 3 + 2] === mark) {
        won = true;
      }
      if (cells[i] === mark && cells[i + 3] === mark && cells[i + 6] === mark) {
        won = true;
      }
    }
    if (cells[0] === mark && cells[4] === mark && cells[8] === mark) {
      won = true;
    }
    if (cells[2] === mark && cells[4] === mark && cells[6] === mark) {
      won = true;
    }
    if (won) {
      console.log(`${name} wins!`);
      return;
    }
    if (!cells.includes(".")) {
      console.log("A draw.");
      return;
    }

    mark = mark === "X" ? "O" : "X";
  }
}

const keyboard = createInterface({ input: process.stdin });
await main(keyboard[Symbol.asyncIterator]());
keyboard.close();
