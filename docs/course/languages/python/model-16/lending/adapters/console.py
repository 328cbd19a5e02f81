"""Turns words into use cases, and their results into words."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from lending.core.desk import Desk
from lending.core.entities import Day, Item, Reason

COMMANDS = {
    "add": ["item"],
    "borrow": ["item", "member"],
    "reserve": ["item", "member"],
    "return": ["item"],
    "remind": [],
    "list": [],
}

REASONS = {
    Reason.ALREADY_THERE: "already there",
    Reason.UNKNOWN_ITEM: "unknown item",
    Reason.ON_LOAN: "on loan",
    Reason.OVERDUE: "overdue",
    Reason.TOO_MANY: "too many",
    Reason.NOT_ON_LOAN: "not on loan",
    Reason.RESERVED: "reserved",
}


def read_request(real_day: Day) -> Namespace:
    """If the command line makes no sense, `argparse` says why and exits with status 2."""
    parser = ArgumentParser(prog="lending")
    parser.add_argument("--today", type=day, default=real_day)
    parser.add_argument("--mail", type=Path)
    commands = parser.add_subparsers(dest="command", required=True)
    for command, arguments in COMMANDS.items():
        command_parser = commands.add_parser(command)
        for argument in arguments:
            command_parser.add_argument(argument, type=word)
    return parser.parse_args()


def obey(request: Namespace, desk: Desk) -> None:
    match request.command:
        case "add":
            desk.add(request.item)
            print("added", request.item)
        case "borrow":
            print("due on day", desk.borrow(request.item, request.member))
        case "reserve":
            desk.reserve(request.item, request.member)
            print("reserved for", request.member)
        case "return":
            print("fine", desk.take_back(request.item))
        case "remind":
            print("sent", desk.remind())
        case "list":
            for item in desk.items():
                print(describe(item))


def describe(item: Item) -> str:
    if item.loan is None:
        return f"{item.name} free"
    return f"{item.name} {item.loan.member} {item.loan.due}"


def day(text: str) -> Day:
    if not text.isdecimal():
        raise ArgumentTypeError("a day is a whole number, such as 100")
    return int(text)


def word(text: str) -> str:
    if not text.isalnum():
        raise ArgumentTypeError("a name is one word of letters and digits")
    return text
