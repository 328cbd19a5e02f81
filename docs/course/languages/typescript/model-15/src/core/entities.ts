// The club's things, and the rules that would hold on paper too.

export type Day = number;

const LOAN_DAYS = 7;
const DAYS_BETWEEN_REMINDERS = 3;
const DAILY_FINE = 2;
const HIGHEST_FINE = 20;
const MOST_LOANS = 2;

export type Reason =
  | "alreadyThere"
  | "unknownItem"
  | "onLoan"
  | "overdue"
  | "tooMany"
  | "notOnLoan";

/** The rules do not allow what was asked. Nothing has changed. */
export class Refusal extends Error {
  constructor(readonly reason: Reason) {
    super(reason);
  }
}

export interface Loan {
  readonly member: string;
  readonly due: Day;
  reminded?: Day;
}

export interface Item {
  readonly name: string;
  loan?: Loan;
}

function isOverdue(loan: Loan, today: Day): boolean {
  return today > loan.due;
}

export function fine(loan: Loan, today: Day): number {
  const daysOverdue = Math.max(today - loan.due, 0);
  return Math.min(daysOverdue * DAILY_FINE, HIGHEST_FINE);
}

export function needsAReminder(loan: Loan, today: Day): boolean {
  if (loan.reminded === undefined) {
    return isOverdue(loan, today);
  }
  return today >= loan.reminded + DAYS_BETWEEN_REMINDERS;
}

/** Every item. A rule about several items belongs here. */
export class Stock {
  private readonly byName: Map<string, Item>;

  constructor(items: Item[]) {
    this.byName = new Map(items.map((item) => [item.name, item]));
  }

  items(): Item[] {
    return [...this.byName.keys()].sort().map((name) => this.find(name));
  }

  add(name: string): void {
    if (this.byName.has(name)) {
      throw new Refusal("alreadyThere");
    }
    this.byName.set(name, { name });
  }

  lend(name: string, member: string, today: Day): Loan {
    const item = this.find(name);
    if (item.loan) {
      throw new Refusal("onLoan");
    }
    const loans = this.loansOf(member);
    if (loans.some((loan) => isOverdue(loan, today))) {
      throw new Refusal("overdue");
    }
    if (loans.length >= MOST_LOANS) {
      throw new Refusal("tooMany");
    }
    item.loan = { member, due: today + LOAN_DAYS };
    return item.loan;
  }

  takeBack(name: string): Loan {
    const item = this.find(name);
    const loan = item.loan;
    if (!loan) {
      throw new Refusal("notOnLoan");
    }
    item.loan = undefined;
    return loan;
  }

  private find(name: string): Item {
    const item = this.byName.get(name);
    if (!item) {
      throw new Refusal("unknownItem");
    }
    return item;
  }

  private loansOf(member: string): Loan[] {
    const loans = this.items().flatMap((item) => item.loan ?? []);
    return loans.filter((loan) => loan.member === member);
  }
}
