"""A club for tests, with a fake for each boundary."""

from copy import deepcopy

import pytest

from lending.core.boundaries import Failure
from lending.core.desk import Desk
from lending.core.entities import Refusal, Stock


class FakeStore:
    """It hands out copies, as a file does, so a change that is not saved is lost."""

    def __init__(self):
        self.stock = Stock([])

    def load(self):
        return deepcopy(self.stock)

    def save(self, stock):
        self.stock = deepcopy(stock)


class FakeMessenger:
    def __init__(self):
        self.sent = []
        self.is_broken = False

    def send(self, member, message):
        if self.is_broken:
            raise Failure("the post is on strike")
        self.sent.append((member, message))


class Club:
    """It has a tent, a saw and a drill. Ann has the drill, which is due on day 107."""

    def __init__(self):
        self.store = FakeStore()
        self.messenger = FakeMessenger()
        for name in ["tent", "saw", "drill"]:
            self.on(100).add(name)
        self.on(100).borrow("drill", "ann")

    def on(self, today):
        return Desk(self.store, self.messenger, today)


def refused(reason):
    return pytest.raises(Refusal, check=lambda refusal: refusal.reason == reason)
