// The stock as a JSON file.

import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

import type { Store } from "../core/boundaries";
import { type Item, type Loan, Stock } from "../core/entities";

export class FileStore implements Store {
  constructor(private readonly path: string) {}

  load(): Stock {
    if (!existsSync(this.path)) {
      return new Stock([]);
    }
    try {
      const items: Item[] = JSON.parse(readFileSync(this.path, "utf8"));
      if (!items.every(isItem)) {
        throw new Error("an item is damaged");
      }
      return new Stock(items);
    } catch (error) {
      throw new Error(`cannot read ${this.path}: ${error}`, { cause: error });
    }
  }

  save(stock: Stock): void {
    // Writing beside the file and then renaming leaves the old one whole if the write fails.
    const draft = `${this.path}.new`;
    writeFileSync(draft, JSON.stringify(stock.items()));
    renameSync(draft, this.path);
  }
}

/** The compiler cannot see into a file, so what was read is checked here. */
function isItem({ name, loan }: Item): boolean {
  return typeof name === "string" && (!loan || isLoan(loan));
}

function isLoan({ member, due, reminded }: Loan): boolean {
  return typeof member === "string" && Number.isInteger(due) && Number.isInteger(reminded ?? 0);
}
