// Turns words into use cases, and their results into words.

import { parseArgs } from "node:util";

import type { Desk } from "../core/desk";
import type { Day, Item, Reason } from "../core/entities";

export const REASONS: Record<Reason, string> = {
  alreadyThere: "already there",
  unknownItem: "unknown item",
  onLoan: "on loan",
  overdue: "overdue",
  tooMany: "too many",
  notOnLoan: "not on loan",
};

export interface Request {
  today: Day;
  words: string[];
}

export function readRequest(realDay: Day): Request {
  const { values, positionals } = parseArgs({
    options: {
      today: { type: "string", default: String(realDay) },
    },
    allowPositionals: true,
  });
  if (!/^\d{1,9}$/.test(values.today)) {
    throw new Error("a day is a whole number, such as 100");
  }
  if (!positionals.every((word) => /^[\p{L}\p{N}]+$/u.test(word))) {
    throw new Error("a name is one word of letters and digits");
  }
  return { today: Number(values.today), words: positionals };
}

export function obey([command, ...names]: string[], desk: Desk): void {
  const [item, member] = names;
  if (command === "add" && names.length === 1) {
    desk.add(item);
    console.log(`added ${item}`);
  } else if (command === "borrow" && names.length === 2) {
    console.log(`due on day ${desk.borrow(item, member)}`);
  } else if (command === "return" && names.length === 1) {
    console.log(`fine ${desk.takeBack(item)}`);
  } else if (command === "remind" && names.length === 0) {
    console.log(`sent ${desk.remind()}`);
  } else if (command === "list" && names.length === 0) {
    desk.items().forEach(show);
  } else {
    throw new Error("that is not a command; REQUIREMENTS.md lists them");
  }
}

function show({ name, loan }: Item): void {
  console.log(loan ? `${name} ${loan.member} ${loan.due}` : `${name} free`);
}
