"""Chooses the adapters, and turns the outcome into an exit status."""

import sys
import time
from pathlib import Path

from lending.adapters import console
from lending.adapters.file_store import FileStore
from lending.adapters.outbox import Outbox
from lending.core.boundaries import Failure
from lending.core.desk import Desk
from lending.core.entities import Refusal

SECONDS_IN_A_DAY = 86_400


def main() -> int:
    request = console.read_request(real_day=int(time.time()) // SECONDS_IN_A_DAY)
    messenger = Outbox(Path("outbox.txt"))
    desk = Desk(FileStore(Path("stock.json")), messenger, request.today)
    try:
        console.obey(request, desk)
    except Refusal as refusal:
        print("refused:", console.REASONS[refusal.reason])
        return 1
    except Failure as failure:
        print("lending:", failure, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
