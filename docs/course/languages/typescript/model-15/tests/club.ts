// A club for tests, with a fake for each boundary.

import type { Message, Messenger, Store } from "../src/core/boundaries";
import { Desk } from "../src/core/desk";
import { type Day, type Item, Stock } from "../src/core/entities";

/** It hands out copies, as a file does, so a change that is not saved is lost. */
class FakeStore implements Store {
  private items: Item[] = [];

  load() {
    return new Stock(structuredClone(this.items));
  }

  save(stock: Stock) {
    this.items = structuredClone(stock.items());
  }
}

class FakeMessenger implements Messenger {
  readonly sent: [string, Message][] = [];
  isBroken = false;

  send(member: string, message: Message) {
    if (this.isBroken) {
      throw new Error("the post is on strike");
    }
    this.sent.push([member, message]);
  }
}

/** It has a tent, a saw and a drill. Ann has the drill, which is due on day 107. */
export class Club {
  readonly store = new FakeStore();
  readonly messenger = new FakeMessenger();

  constructor() {
    for (const name of ["tent", "saw", "drill"]) {
      this.on(100).add(name);
    }
    this.on(100).borrow("drill", "ann");
  }

  on(today: Day) {
    return new Desk(this.store, this.messenger, today);
  }
}
