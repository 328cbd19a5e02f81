"""Messages as lines of one file."""

from dataclasses import dataclass
from pathlib import Path

from lending.core.boundaries import Failure, Reminder


@dataclass
class Outbox:
    path: Path

    def send(self, member: str, message: Reminder) -> None:
        append(self.path, f"{member}: {wording(message)}")


def wording(message: Reminder) -> str:
    return f"{message.item} was due on day {message.due}"


def append(path: Path, line: str) -> None:
    try:
        with path.open("a", encoding="utf-8") as file:
            print(line, file=file)
    except OSError as error:
        raise Failure(f"cannot write {path}: {error}") from error
