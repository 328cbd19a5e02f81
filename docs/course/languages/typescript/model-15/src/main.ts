// Chooses the adapters, and turns the outcome into an exit status.

import { obey, readRequest, REASONS } from "./adapters/console";
import { FileStore } from "./adapters/file-store";
import { Outbox } from "./adapters/outbox";
import { Desk } from "./core/desk";
import { Refusal } from "./core/entities";

const MILLISECONDS_IN_A_DAY = 86_400_000;

try {
  const request = readRequest(Math.floor(Date.now() / MILLISECONDS_IN_A_DAY));
  const messenger = new Outbox("outbox.txt");
  obey(request.words, new Desk(new FileStore("stock.json"), messenger, request.today));
} catch (error) {
  if (error instanceof Refusal) {
    console.log(`refused: ${REASONS[error.reason]}`);
    process.exitCode = 1;
  } else {
    console.error(`lending: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 2;
  }
}
