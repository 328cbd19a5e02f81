// Messages as lines of one file.

import { appendFileSync } from "node:fs";

import type { Message, Messenger } from "../core/boundaries";

export class Outbox implements Messenger {
  constructor(private readonly path: string) {}

  send(member: string, message: Message): void {
    appendFileSync(this.path, `${member}: ${wording(message)}\n`);
  }
}

export function wording(message: Message): string {
  switch (message.kind) {
    case "reminder":
      return `${message.item} was due on day ${message.due}`;
    case "itemIsBack":
      return `${message.item} is back`;
  }
}
