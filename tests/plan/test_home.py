"""Turning a board to any corner."""

import pytest

from tests.plan.boards import boards_from_play
from twenty48 import plan
from twenty48.game.rules import DIRECTIONS, slide
from twenty48.plan import HOMES, STANDARD, Home

each_home = pytest.mark.parametrize("home", HOMES, ids=str)
NUMBERED = tuple(range(16))


def test_the_eight_homes_are_the_eight_symmetries():
    assert len({home.turn_board(NUMBERED) for home in HOMES}) == 8
    assert STANDARD.turn_board(NUMBERED) == NUMBERED


def test_a_home_knows_its_corner_its_row_and_the_way_out():
    home = Home(edge="right", side="up")
    assert home.corner == 3
    assert home.row == (3, 7, 11, 15)
    assert home.away == "left"


@each_home
def test_turning_and_turning_back_changes_nothing(home):
    assert home.unturn_board(home.turn_board(NUMBERED)) == NUMBERED
    assert tuple(home.unturn_cell(home.turn_cell(cell)) for cell in NUMBERED) == NUMBERED
    assert tuple(home.unturn_move(home.turn_move(move)) for move in DIRECTIONS) == DIRECTIONS


@each_home
def test_a_cell_turns_with_its_board(home):
    turned = home.turn_board(NUMBERED)
    assert tuple(turned[home.turn_cell(cell)] for cell in NUMBERED) == NUMBERED


@each_home
@pytest.mark.parametrize("move", DIRECTIONS)
def test_a_turned_move_does_the_same_to_a_turned_board(home, move):
    for cells in boards_from_play()[::40]:
        slid = slide(home.turn_board(cells), home.turn_move(move)).cells
        assert slid == home.turn_board(slide(cells, move).cells)


@pytest.mark.parametrize("use", [plan.follow_home, STANDARD.turn_board, STANDARD.unturn_board])
def test_other_sizes_are_refused(use):
    with pytest.raises(ValueError, match="4×4"):
        use((2,) * 25)
