"""What the desk needs from the world. The day needs no protocol: it is passed in."""

from dataclasses import dataclass
from typing import Protocol

from lending.core.entities import Day, Stock


class Failure(Exception):
    """The world could not do what was asked. The text is for whoever runs the program."""


@dataclass(frozen=True)
class Reminder:
    item: str
    due: Day


class Store(Protocol):
    def load(self) -> Stock:
        """Returns what was saved last, or an empty stock. Raises `Failure` if it cannot."""

    def save(self, stock: Stock) -> None:
        """Keeps all of the stock, or raises `Failure` and leaves what was there."""


class Messenger(Protocol):
    def send(self, member: str, message: Reminder) -> None:
        """Raises `Failure` unless the message was sent."""
