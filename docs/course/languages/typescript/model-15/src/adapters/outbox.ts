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
  return `${message.item} was due on day ${message.due}`;
}
