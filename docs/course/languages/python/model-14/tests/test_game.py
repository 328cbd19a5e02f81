import pytest

from tictactoe.core.game import Game, Mark, Outcome


def last_outcome(*cells):
    game = Game(Mark.X)
    outcomes = [game.play(cell) for cell in cells]
    return outcomes[-1]


@pytest.mark.parametrize(("first", "second"), [(Mark.X, Mark.O), (Mark.O, Mark.X)])
def test_the_players_take_turns(first, second):
    game = Game(first)
    game.play(5)
    assert game.mark_at(5) == first
    assert game.turn == second


def test_a_taken_cell_is_refused_and_costs_no_turn():
    game = Game(Mark.X)
    game.play(5)
    assert game.play(5) == Outcome.TAKEN
    assert game.mark_at(5) == Mark.X
    assert game.turn == Mark.O


def test_the_cells_are_numbered_from_one_to_nine():
    assert last_outcome(0) == Outcome.NO_SUCH_CELL
    assert last_outcome(1) == Outcome.PLAYED
    assert last_outcome(9) == Outcome.PLAYED
    assert last_outcome(10) == Outcome.NO_SUCH_CELL


@pytest.mark.parametrize("line", ["123", "456", "789", "147", "258", "369", "159", "357"])
def test_three_in_a_line_win_and_two_do_not(line):
    first, second, third = (int(cell) for cell in line)
    elsewhere = [int(cell) for cell in "123456789" if cell not in line]
    assert last_outcome(first, elsewhere[0], second) == Outcome.PLAYED
    assert last_outcome(first, elsewhere[0], second, elsewhere[1], third) == Outcome.WON


def test_a_full_board_is_a_draw_unless_the_last_move_wins():
    assert last_outcome(1, 2, 3, 5, 4, 6, 8, 7) == Outcome.PLAYED
    assert last_outcome(1, 2, 3, 5, 4, 6, 8, 7, 9) == Outcome.DRAWN
    assert last_outcome(1, 2, 3, 4, 5, 6, 8, 7, 9) == Outcome.WON
