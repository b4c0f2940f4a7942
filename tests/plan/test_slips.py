"""When a move breaks a habit, and when a guided game speaks."""

import pytest

from tests.plan.boards import board, boards_from_play
from twenty48 import Game, plan
from twenty48.plan import STANDARD
from twenty48.plan.slips import PRAISE_GAP, WARNING_GAP

LARGE = board("0,0,0,0/0,0,0,0/0,4,0,0/256,8,0,0")
SMALL = board("0,0,0,0/0,0,0,0/0,4,0,0/64,8,0,0")
LAST_CHANCE = board("8,16,32,64/16,32,64,128/2,8,4,32/512,128,8,8")
TEMPTING = board("0,0,0,0/0,0,0,0/4,4,8,0/64,32,0,0")


@pytest.mark.parametrize("home", plan.HOMES, ids=str)
def test_lifting_a_large_cornered_tile_is_a_grave_slip(home):
    slip = plan.find_slip(home.turn_board(LARGE), home.away, home)
    assert slip.reason.habit == "corner"
    assert slip.reason.better == home.side
    assert slip.reason.cells == (home.corner,)
    assert slip.reason.figure == 256
    assert slip.grave


def test_lifting_a_small_one_is_not_grave():
    assert not plan.find_slip(SMALL, "up").grave


def test_a_needless_risk_of_the_end_is_grave():
    slip = plan.find_slip(LAST_CHANCE, "left")
    assert slip.reason.habit == "room"
    assert slip.grave


def test_only_the_habits_given_can_be_broken():
    assert plan.find_slip(TEMPTING, "left", habits=["corner"]) is None
    assert plan.find_slip(TEMPTING, "left", habits=["corner", "row"]).reason.habit == "row"


def test_nobody_is_faulted_for_a_habit_that_they_have_not_been_taught_yet():
    assert plan.find_slip(LAST_CHANCE, "right", habits=["corner"]) is None


def test_a_move_that_moves_nothing_is_no_slip():
    assert plan.find_slip(LARGE, "down") is None


def test_a_move_is_a_slip_unless_the_plan_would_make_it():
    for cells in boards_from_play()[::4]:
        legal = Game(cells, "test").legal_moves
        slips = {move: plan.find_slip(cells, move) for move in legal}
        planned = plan.preferred(cells)
        assert tuple(move for move in legal if not slips[move]) == planned
        assert all(slip.reason.better in planned for slip in slips.values() if slip)


@pytest.mark.parametrize(
    ("cells", "chance_after_slip", "expected"),
    [
        (LARGE, None, True),
        (LARGE, 0.5, True),
        (LARGE, 0.501, False),
        (SMALL, None, False),
        (SMALL, 0.6, False),
        (SMALL, 0.49, False),
        (SMALL, 0.47, True),
    ],
)
def test_a_warning_needs_a_grave_slip_or_the_coach(cells, chance_after_slip, expected):
    chances = None if chance_after_slip is None else {"left": 0.5, "up": chance_after_slip}
    assert plan.should_warn(plan.find_slip(cells, "up"), chances, margin=0.02) is expected


def test_a_move_is_no_slip_beside_one_that_is_no_better():
    assert plan.find_slip(LARGE, "right", among=["right", "left"])
    assert plan.find_slip(TEMPTING, "left")
    assert plan.find_slip(TEMPTING, "left", among=["left", "up"]) is None


def test_soon_after_a_refused_warning_only_a_grave_slip_gets_another():
    chances, soon = {"left": 0.5, "up": 0.1}, WARNING_GAP - 1
    assert not plan.should_warn(plan.find_slip(SMALL, "up"), chances, 0.02, soon)
    assert plan.should_warn(plan.find_slip(LARGE, "up"), chances, 0.02, soon)


def test_passing_up_points_for_the_habit_is_praised_now_and_then():
    assert plan.find_praise(TEMPTING, "down", STANDARD, "row", PRAISE_GAP).habit == "row"
    assert plan.find_praise(TEMPTING, "down", STANDARD, "row", PRAISE_GAP - 1) is None


def test_the_obvious_move_and_another_habits_find_are_not_praised():
    assert plan.find_praise(TEMPTING, "left", STANDARD, "row", PRAISE_GAP) is None
    assert plan.find_praise(TEMPTING, "down", STANDARD, "merge", PRAISE_GAP) is None


def test_a_hints_reason_is_the_habit_that_decided_among_the_moves_given():
    assert plan.reason_for(TEMPTING, "down", among=["down", "up"]).habit == "corner"
    assert plan.reason_for(TEMPTING, "down").habit == "row"


def test_there_is_no_reason_for_a_move_that_the_plan_did_not_choose():
    assert plan.reason_for(TEMPTING, "left") is None
    assert plan.reason_for(TEMPTING, "down", among=["down"]) is None
