"""The six rules, and the moves that they leave."""

import pytest

from tests.plan import claims
from tests.plan.boards import board, boards_from_play, games_of, rows
from tools.pupils import whole_plan
from twenty48 import plan
from twenty48.plan.habits import PLAN
from twenty48.plan.reason import options_on


@pytest.mark.parametrize(
    ("habit", "text", "expected"),
    [
        ("corner", "0,0,0,0/0,0,0,0/0,4,0,0/64,8,0,0", {"left"}),
        ("corner", "0,0,0,0/0,0,0,0/2,0,0,0/0,64,8,0", {"left"}),
        ("corner", "0,0,0,0/0,0,2,0/0,0,64,0/0,0,0,0", {"down", "left"}),  # one move from home
        ("row", "0,0,0,0/0,0,0,0/0,0,8,0/64,32,0,0", {"down"}),
        ("merge", "0,0,0,0/0,0,0,0/0,0,0,16/16,2,2,8", {"left"}),
        ("order", "0,0,0,0/0,0,0,0/2,4,0,0/64,32,16,8", {"right"}),
        ("order", "0,0,0,0/0,0,0,0/0,4,0,0/4,64,16,8", {"left"}),  # it feeds the small corner tile
        ("ahead", "0,0,0,0/0,0,0,0/0,8,4,0/64,32,16,0", {"right", "up"}),
        ("room", "2,2,8,16/32,64,128,256/8,16,32,64/128,256,512,8", {"right"}),
        ("room", "8,8,32,2/32,64,128,256/8,16,32,64/128,256,512,8", {"left"}),
    ],
)
def test_each_habit_alone(habit, text, expected):
    assert set(plan.preferred(board(text), habits=[habit])) == expected


def test_the_rules_agree_with_the_game():
    home = plan.STANDARD
    for cells in boards_from_play():
        for option in options_on(cells):
            move, after = option.move, option.after
            assert PLAN["row"].likes(option) == (claims.row_total(after, home),)
            assert PLAN["merge"].likes(option) == (claims.two_swipes(cells, move),)
            assert PLAN["order"].likes(option) == (claims.turn_total(after, home),)
            assert PLAN["ahead"].likes(option) == (not claims.can_be_trapped(cells, move, home),)
            assert PLAN["room"].likes(option) == (-claims.risk(cells, move),)


def test_staying_alive_comes_before_the_corner():
    cells = board("8,16,32,64/16,32,64,128/2,8,4,32/512,128,8,8")
    assert plan.preferred(cells, habits=["corner"]) == ("left",)
    assert plan.preferred(cells, habits=["corner", "room"]) == ("right",)


@pytest.mark.parametrize("home", plan.HOMES, ids=str)
def test_the_plan_is_the_same_from_every_home(home):
    for cells in boards_from_play()[::10]:
        expected = tuple(map(home.turn_move, plan.preferred(cells)))
        assert plan.preferred(home.turn_board(cells), home) == expected


def test_it_chooses_only_among_the_legal_moves_given():
    cells = board("0,0,0,0/0,0,0,0/0,4,0,0/64,8,0,0")
    assert plan.preferred(cells, among=["down", "up"]) == ("up",)


def test_a_pupil_of_the_plan_makes_2048():
    assert sum(history.game.won for history in games_of(whole_plan, 8)) >= 3


def test_a_lost_board_has_no_moves():
    assert plan.moves(rows("2,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2")) == ()


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ([[2, 0, 0]] * 3, "4×4"),
        ([[2, 0, 0, 0, 0]] * 5, "4×4"),
        ([[0] * 4] * 4, "empty"),
        ([[3, 0, 0, 0]] * 4, "not a tile"),
        ([[2, 0]] * 4, "square"),
        (None, "list of rows"),
    ],
)
def test_a_bad_board_is_refused(bad, cause):
    with pytest.raises(ValueError, match=cause):
        plan.moves(bad)


def test_habits_are_learned_in_order():
    assert plan.up_to("merge") == ("corner", "row", "merge")
    with pytest.raises(ValueError, match="a habit is one of"):
        plan.up_to("snake")
