"""The shell: it owns the loop, the coin, and all the reading and printing."""

import random
import re

from tictactoe.core.game import ROWS, Game, Mark, Outcome


def main() -> None:
    try:
        names = {mark: ask(f"Who is {mark.name}?") for mark in Mark}
        print(play(Game(ask_who_starts()), names))
    except EOFError:
        print("Goodbye.")


def play(game: Game, names: dict[Mark, str]) -> str:
    """Plays to the end, and returns the result in words."""
    while True:
        show(game)
        name = names[game.turn]
        answer = ask(f"{name}, your move (1 to 9):")
        if not re.fullmatch(r"\+?[0-9]{1,19}", answer):
            print("That is not a number.")
            continue
        match game.play(int(answer)):
            case Outcome.PLAYED:
                pass
            case Outcome.WON:
                return f"{name} wins!"
            case Outcome.DRAWN:
                return "A draw."
            case Outcome.NO_SUCH_CELL:
                print("There is no such cell.")
            case Outcome.TAKEN:
                print("That cell is taken.")


def ask_who_starts() -> Mark:
    answer = ask("Who starts? Type X or O, or nothing to toss a coin.").upper()
    if answer in ("X", "O"):
        return Mark[answer]
    return random.choice(list(Mark))


def ask(question: str) -> str:
    print(question)
    return input().strip()


def show(game: Game) -> None:
    for row in ROWS:
        marks = [game.mark_at(cell) for cell in row]
        print(" ".join(mark.name if mark else "." for mark in marks))


if __name__ == "__main__":
    main()
