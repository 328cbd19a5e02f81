"""The club's things, and the rules that would hold on paper too."""

from dataclasses import dataclass
from enum import Enum, auto

Day = int

LOAN_DAYS = 7
DAYS_BETWEEN_REMINDERS = 3
DAILY_FINE = 2
HIGHEST_FINE = 20
MOST_LOANS = 2


class Reason(Enum):
    ALREADY_THERE = auto()
    UNKNOWN_ITEM = auto()
    ON_LOAN = auto()
    OVERDUE = auto()
    TOO_MANY = auto()
    NOT_ON_LOAN = auto()


class Refusal(Exception):
    """The rules do not allow what was asked. Nothing has changed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass
class Loan:
    member: str
    due: Day
    reminded: Day | None = None

    def is_overdue(self, today: Day) -> bool:
        return today > self.due

    def fine(self, today: Day) -> int:
        days_overdue = max(today - self.due, 0)
        return min(days_overdue * DAILY_FINE, HIGHEST_FINE)

    def needs_a_reminder(self, today: Day) -> bool:
        if self.reminded is None:
            return self.is_overdue(today)
        return today >= self.reminded + DAYS_BETWEEN_REMINDERS


@dataclass
class Item:
    name: str
    loan: Loan | None = None


class Stock:
    """Every item. A rule about several items belongs here."""

    def __init__(self, items: list[Item]) -> None:
        self._items = {item.name: item for item in items}

    def items(self) -> list[Item]:
        return [self._items[name] for name in sorted(self._items)]

    def add(self, name: str) -> None:
        if name in self._items:
            raise Refusal(Reason.ALREADY_THERE)
        self._items[name] = Item(name)

    def lend(self, name: str, member: str, today: Day) -> Loan:
        item = self._find(name)
        if item.loan is not None:
            raise Refusal(Reason.ON_LOAN)
        loans = self._loans_of(member)
        if any(loan.is_overdue(today) for loan in loans):
            raise Refusal(Reason.OVERDUE)
        if len(loans) >= MOST_LOANS:
            raise Refusal(Reason.TOO_MANY)
        item.loan = Loan(member, due=today + LOAN_DAYS)
        return item.loan

    def take_back(self, name: str) -> Loan:
        item = self._find(name)
        loan = item.loan
        if loan is None:
            raise Refusal(Reason.NOT_ON_LOAN)
        item.loan = None
        return loan

    def _find(self, name: str) -> Item:
        if name not in self._items:
            raise Refusal(Reason.UNKNOWN_ITEM)
        return self._items[name]

    def _loans_of(self, member: str) -> list[Loan]:
        loans = [item.loan for item in self._items.values() if item.loan]
        return [loan for loan in loans if loan.member == member]
