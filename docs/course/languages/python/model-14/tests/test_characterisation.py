"""What the program does today, seen from outside. These tests must not import the core."""

import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = Path(__file__).parent.parent / "main.py"


def screen_after(typed):
    """What the program prints when these words are typed, one to a line."""
    lines = typed.replace(" ", "\n") + "\n"
    command = [sys.executable, PROGRAM]
    return subprocess.run(command, input=lines, capture_output=True, text=True, check=False).stdout


def test_mistakes_are_explained_and_cost_no_turn():
    board = ". . .\n. . .\n. . O\nRed, your move (1 to 9):\n"
    replies = ["That cell is taken.", "There is no such cell.", "That is not a number.", "Goodbye."]
    ending = "".join(f"{board}{reply}\n" for reply in replies)
    assert screen_after("Red Blue O 9 9 0 five").endswith(ending)


@pytest.mark.parametrize(
    ("moves", "result"),
    [
        ("1 2 4 5 9 8", "Blue wins!"),
        ("1 2 3 4 5 6 8 7 9", "Red wins!"),
        ("1 2 3 5 4 6 8 7 9", "A draw."),
    ],
)
def test_a_game_ends_with_a_line_or_a_full_board(moves, result):
    assert screen_after(f"Red Blue X {moves}").splitlines()[-1] == result
