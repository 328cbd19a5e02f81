// What the desk needs from the world. The day needs no interface: it is passed in.

import type { Day, Stock } from "./entities";

export interface Store {
  /** Returns what was saved last, or an empty stock. Throws if it cannot. */
  load(): Stock;

  /** Keeps all of the stock, or throws and leaves what was there. */
  save(stock: Stock): void;
}

export type Message = { kind: "reminder"; item: string; due: Day };

export interface Messenger {
  /** Throws unless the message was sent. */
  send(member: string, message: Message): void;
}
