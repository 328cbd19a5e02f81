"""Messages in a folder, with a file for each member."""

from dataclasses import dataclass
from pathlib import Path

from lending.adapters.outbox import append, wording
from lending.core.boundaries import Failure, Message


@dataclass
class MailFolder:
    path: Path

    def send(self, member: str, message: Message) -> None:
        try:
            self.path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Failure(f"cannot make {self.path}: {error}") from error
        append(self.path / f"{member}.txt", wording(message))
