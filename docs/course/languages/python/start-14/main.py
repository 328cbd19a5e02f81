"""Tic-tac-toe in one function. It works."""

import re
import sys
import time


def main() -> None:
    names = []
    for mark in ["X", "O"]:
        print(f"Who is {mark}?")
        name = sys.stdin.readline()
        if not name:
            print("Goodbye.")
            return
        names.append(name.strip())

    print("Who starts? Type X or O, or nothing to toss a coin.")
    answer = sys.stdin.readline()
    if not answer:
        print("Goodbye.")
        return
    if answer.strip() in ("X", "x"):
        mark = "X"
    elif answer.strip() in ("O", "o"):
        mark = "O"
    else:
        mark = "X" if int(time.time()) % 2 == 0 else "O"

    cells = ["."] * 9
    while True:
        for i in (0, 3, 6):
            print(cells[i], cells[i + 1], cells[i + 2])
        name = names[0] if mark == "X" else names[1]
        print(f"{name}, your move (1 to 9):")

        line = sys.stdin.readline()
        if not line:
            print("Goodbye.")
            return
        if not re.fullmatch(r"\+?[0-9]{1,19}", line.strip()):
            print("That is not a number.")
            continue
        number = int(line)

        if number < 1 or number > 9:
            print("There is no such cell.")
            continue
        if cells[number - 1] != ".":
            print("That cell is taken.")
            continue
        cells[number - 1] = mark

        won = False
        for i in range(3):
            if cells[i * 3] == cells[i * 3 + 1] == cells[i * 3 + 2] == mark:
                won = True
            if cells[i] == cells[i + 3] == cells[i + 6] == mark:
                won = True
        if cells[0] == cells[4] == cells[8] == mark:
            won = True
        if cells[2] == cells[4] == cells[6] == mark:
            won = True
        if won:
            print(f"{name} wins!")
            return
        if "." not in cells:
            print("A draw.")
            return

        mark = "O" if mark == "X" else "X"


if __name__ == "__main__":
    main()
