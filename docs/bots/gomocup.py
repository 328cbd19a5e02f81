"""A bot that lets a Gomocup engine choose its moves, for five in a row on a square board.

Usage: python3 gomocup.py MILLISECONDS ENGINE
"""
import json
import re
import sys
from subprocess import PIPE, Popen

if len(sys.argv) < 3:
    sys.exit(__doc__)
_, milliseconds, *command = sys.argv
engine = Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8", errors="replace", bufsize=1)
knows_restart = True


def tell(line):
    try:
        engine.stdin.write(line + "\n")
    except OSError:
        pass  # It has gone. What it last printed may say why.


def start(size):
    tell(f"START {size}")
    tell(f"INFO timeout_turn {milliseconds}")


def hear_move():
    """Returns a column and a row, counted from 0. Remarks go to standard error."""
    global knows_restart
    for line in map(str.strip, engine.stdout):
        if move := re.fullmatch(r"(SUGGEST\s+)?(\d+)\s*,\s*(\d+)", line):
            suggested, x, y = move.groups()
            if not suggested:
                return int(x), int(y)
            tell(f"PLAY {x},{y}")
        elif line.startswith("ERROR"):
            sys.exit(f"The engine said: {line}")
        elif line.startswith("UNKNOWN"):
            knows_restart = False
        elif line != "OK":
            print(line, file=sys.stderr)
    sys.exit("The engine ended without a move.")


for line in sys.stdin:
    event = json.loads(line)
    if "board" in event:
        rows = event["board"].split("/")
        size, cells = len(rows), "".join(rows)
    if event["event"] == "started":
        if event["win"] != 5 or len(rows[0]) != size:
            sys.exit("A Gomocup engine plays five in a row on a square board. Try --size 15x15 --win 5.")
        played = event["moves"]
        start(size)
    elif event["event"] == "moved":
        played.append(event["position"])
    elif event["event"] == "undone":
        played = [cell for cell in played if cells[cell - 1] != "."]
    elif event["event"] == "asked":
        # BOARD adds to the stones that the engine has, so they are cleared first.
        if knows_restart:
            tell("RESTART")
        else:
            start(size)
        # Some engines tell whose turn it is from the order of the stones.
        tell("BOARD")
        for cell in played:
            y, x = divmod(cell - 1, size)
            tell(f"{x},{y},{1 if cells[cell - 1] == event['mark'] else 2}")
        tell("DONE")
        x, y = hear_move()
        print(f"{y + 1},{x + 1}", flush=True)
tell("END")
engine.wait()
