"""What the program does today, seen from outside. These tests must not import the core."""

import subprocess
import sys
from pathlib import Path

PROGRAM = Path(__file__).parent.parent / "main.py"


def screen_after(typed):
    """What the program prints when these words are typed, one to a line."""
    lines = typed.replace(" ", "\n") + "\n"
    command = [sys.executable, PROGRAM]
    return subprocess.run(command, input=lines, capture_output=True, text=True, check=False).stdout


# Your tests go here.
