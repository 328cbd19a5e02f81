"""The rules of the game. A move goes in, and what came of it comes out."""

from enum import Enum, auto

CELLS = range(1, 10)
ROWS = [(1, 2, 3), (4, 5, 6), (7, 8, 9)]
COLUMNS = [(1, 4, 7), (2, 5, 8), (3, 6, 9)]
DIAGONALS = [(1, 5, 9), (3, 5, 7)]


class Mark(Enum):
    X = auto()
    O = auto()  # noqa: E741 (it is the mark's name)


class Outcome(Enum):
    PLAYED = auto()
    WON = auto()
    DRAWN = auto()
    NO_SUCH_CELL = auto()
    TAKEN = auto()


class Game:
    def __init__(self, first: Mark) -> None:
        self.turn = first
        self._marks: dict[int, Mark] = {}

    def mark_at(self, cell: int) -> Mark | None:
        return self._marks.get(cell)

    def play(self, cell: int) -> Outcome:
        if cell not in CELLS:
            return Outcome.NO_SUCH_CELL
        if cell in self._marks:
            return Outcome.TAKEN
        self._marks[cell] = self.turn
        if any(self._mover_holds(line) for line in ROWS + COLUMNS + DIAGONALS):
            return Outcome.WON
        if len(self._marks) == len(CELLS):
            return Outcome.DRAWN
        self.turn = Mark.O if self.turn == Mark.X else Mark.X
        return Outcome.PLAYED

    def _mover_holds(self, line: tuple[int, int, int]) -> bool:
        return all(self.mark_at(cell) == self.turn for cell in line)
