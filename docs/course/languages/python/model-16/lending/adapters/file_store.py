"""The stock as a JSON file."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from lending.core.boundaries import Failure
from lending.core.entities import Day, Item, Loan, Reservation, Stock


@dataclass
class FileStore:
    path: Path

    def load(self) -> Stock:
        try:
            records = json.loads(self.path.read_bytes())
            return Stock([read_item(record) for record in records])
        except FileNotFoundError:
            return Stock([])
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise Failure(f"cannot read {self.path}: {error}") from error

    def save(self, stock: Stock) -> None:
        # Writing beside the file and then renaming leaves the old one whole if the write fails.
        draft = self.path.with_suffix(".new")
        try:
            draft.write_text(json.dumps([asdict(item) for item in stock.items()]))
            draft.replace(self.path)
        except OSError as error:
            raise Failure(f"cannot write {self.path}: {error}") from error


def read_item(record: Any) -> Item:
    item = Item(str(record["name"]))
    if loan := record["loan"]:
        item.loan = Loan(str(loan["member"]), int(loan["due"]), optional_day(loan["reminded"]))
    # A file from before there were reservations has no such key.
    if reserved := record.get("reservation"):
        item.reservation = Reservation(str(reserved["member"]), optional_day(reserved["returned"]))
    return item


def optional_day(value: Any) -> Day | None:
    return None if value is None else int(value)
