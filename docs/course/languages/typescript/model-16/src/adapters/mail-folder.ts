// Messages in a folder, with a file for each member.

import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";

import type { Message, Messenger } from "../core/boundaries";
import { wording } from "./outbox";

export class MailFolder implements Messenger {
  constructor(private readonly path: string) {}

  send(member: string, message: Message): void {
    mkdirSync(this.path, { recursive: true });
    appendFileSync(join(this.path, `${member}.txt`), `${wording(message)}\n`);
  }
}
