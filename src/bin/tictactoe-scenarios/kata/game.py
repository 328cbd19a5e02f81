"""A small tic-tac-toe that passes the @rules scenarios. See docs/kata.md.

bugs.toml plants mistakes in this file, to prove that the scenarios catch them.
"""

import json
import sys
from types import SimpleNamespace

DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]
OTHER = {"X": "O", "O": "X"}


def say(event, **fields):
    print(json.dumps({"event": event, **fields}), flush=True)


def ask(topic, **fields):
    say("asked", **{"for": topic}, **fields)
    line = sys.stdin.readline()
    if not line:
        sys.exit()
    return line.strip()


class Board:
    def __init__(self, size, win):
        self.width, self.height = map(int, size.split("x"))
        self.win = win
        self.cells = ["."] * (self.width * self.height)

    def __str__(self):
        starts = range(0, len(self.cells), self.width)
        return "/".join("".join(self.cells[start : start + self.width]) for start in starts)

    def refusal(self, number):
        if not 1 <= number <= len(self.cells):
            return "off_board"
        return "taken" if self.cells[number - 1] != "." else None

    def run(self, number, down, right):
        """The cells that go on from this one in one direction, with the same mark."""
        row, column = divmod(number - 1, self.width)
        while True:
            row, column = row + down, column + right
            if not (0 <= row < self.height and 0 <= column < self.width):
                return
            index = row * self.width + column
            if self.cells[index] != self.cells[number - 1]:
                return
            yield index + 1

    def winning_cells(self, number):
        cells = set()
        for down, right in DIRECTIONS:
            line = [number, *self.run(number, down, right), *self.run(number, -down, -right)]
            if len(line) >= self.win:
                cells.update(line)
        return sorted(cells)


def play_game(board, mark):
    """Returns the mark that won, or None for a draw."""
    while True:
        number = int(ask("move", mark=mark))
        if reason := board.refusal(number):
            say("rejected", reason=reason)
            continue
        board.cells[number - 1] = mark
        say("moved", mark=mark, position=number, board=str(board))
        cells, is_full = board.winning_cells(number), "." not in board.cells
        if cells:
            say("ended", status="victory", winner=mark, cells=cells, board=str(board))
            return mark
        if is_full:
            say("ended", status="draw", winner=None, cells=[], board=str(board))
            return None
        mark = OTHER[mark]


def play_match(flags):
    names = {"X": flags.x, "O": flags.o}
    wins, draws, played = {"X": 0, "O": 0}, 0, 0
    first = flags.first.upper()
    while True:
        board = Board(flags.size, flags.win)
        say("started", x=names["X"], o=names["O"], board=str(board), win=flags.win, to_move=first)
        winner = play_game(board, first)
        if winner:
            wins[winner] += 1
        else:
            draws += 1
        say("score", x=wins["X"], o=wins["O"], draws=draws)
        played += 1
        if played == flags.games or (not flags.games and ask("again") != "y"):
            return
        names = {"X": names["O"], "O": names["X"]}
        wins = {"X": wins["O"], "O": wins["X"]}


def read_flags(arguments):
    """Each is written as --name=value."""
    flags = dict(argument[2:].split("=", 1) for argument in arguments)
    flags["win"], flags["games"] = int(flags["win"]), int(flags.get("games", 0))
    return SimpleNamespace(**flags)


play_match(read_flags(sys.argv[1:]))
