// The use cases. Each loads the stock, asks the entities, and saves.

import type { Messenger, Store } from "./boundaries";
import { type Day, fine, type Item, needsAReminder } from "./entities";

export class Desk {
  constructor(
    private readonly store: Store,
    private readonly messenger: Messenger,
    private readonly today: Day,
  ) {}

  add(name: string): void {
    const stock = this.store.load();
    stock.add(name);
    this.store.save(stock);
  }

  /** Returns the day that the item is due. */
  borrow(name: string, member: string): Day {
    const stock = this.store.load();
    const loan = stock.lend(name, member, this.today);
    this.store.save(stock);
    return loan.due;
  }

  reserve(name: string, member: string): void {
    const stock = this.store.load();
    stock.reserve(name, member);
    this.store.save(stock);
  }

  /** Returns the fine. It sends before it saves, so a failed message changes nothing. */
  takeBack(name: string): number {
    const stock = this.store.load();
    const loan = stock.takeBack(name, this.today);
    const reservation = stock.reservationOf(name);
    if (reservation) {
      this.messenger.send(reservation.member, { kind: "itemIsBack", item: name });
    }
    this.store.save(stock);
    return fine(loan, this.today);
  }

  /** Returns how many were sent. It sends first: a second reminder beats a lost one. */
  remind(): number {
    const stock = this.store.load();
    let sent = 0;
    for (const { name, loan } of stock.items()) {
      if (loan && needsAReminder(loan, this.today)) {
        this.messenger.send(loan.member, { kind: "reminder", item: name, due: loan.due });
        loan.reminded = this.today;
        sent += 1;
      }
    }
    this.store.save(stock);
    return sent;
  }

  items(): Item[] {
    return this.store.load().items();
  }
}
