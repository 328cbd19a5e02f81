"""The use cases. Each loads the stock, asks the entities, and saves."""

from dataclasses import dataclass

from lending.core.boundaries import ItemIsBack, Messenger, Reminder, Store
from lending.core.entities import Day, Item


@dataclass
class Desk:
    store: Store
    messenger: Messenger
    today: Day

    def add(self, name: str) -> None:
        stock = self.store.load()
        stock.add(name)
        self.store.save(stock)

    def borrow(self, name: str, member: str) -> Day:
        """Returns the day that the item is due."""
        stock = self.store.load()
        loan = stock.lend(name, member, self.today)
        self.store.save(stock)
        return loan.due

    def reserve(self, name: str, member: str) -> None:
        stock = self.store.load()
        stock.reserve(name, member)
        self.store.save(stock)

    def take_back(self, name: str) -> int:
        """Returns the fine. It sends before it saves, so a failed message changes nothing."""
        stock = self.store.load()
        loan = stock.take_back(name, self.today)
        if reservation := stock.reservation_of(name):
            self.messenger.send(reservation.member, ItemIsBack(name))
        self.store.save(stock)
        return loan.fine(self.today)

    def remind(self) -> int:
        """Returns how many were sent. It sends first: a second reminder beats a lost one."""
        stock = self.store.load()
        sent = 0
        for item in stock.items():
            if item.loan and item.loan.needs_a_reminder(self.today):
                self.messenger.send(item.loan.member, Reminder(item.name, item.loan.due))
                item.loan.reminded = self.today
                sent += 1
        self.store.save(stock)
        return sent

    def items(self) -> list[Item]:
        return self.store.load().items()
