"""Every line is true of its board, from every home, and short enough to show."""

import re
from itertools import cycle

import pytest

from tests.coach.claims import PLAN_KINDS
from tests.plan import claims
from tests.plan.boards import boards_from_play
from twenty48 import Game, plan
from twenty48.game.rules import slide
from twenty48.words import plan as words

DIRECTION = r"\b(?:up|right|down|left)\b"


def every_move():
    for standard, home in zip(boards_from_play(), cycle(plan.HOMES), strict=False):
        cells = home.turn_board(standard)
        for move in Game(cells, "test").legal_moves:
            yield cells, move, home


def figures_in(line):
    return [int(number) for number in re.findall(r"\d+", line)]


@pytest.mark.parametrize("alone", [False, True], ids=["all six", "one habit at a time"])
def test_the_line_for_a_slip_is_true(alone):
    seen = set()
    for (cells, move, home), habit in zip(every_move(), cycle(plan.HABITS), strict=False):
        if slip := plan.find_slip(cells, move, home, [habit] if alone else plan.HABITS):
            line, kind = words.slip_line(slip), slip.reason.kind
            seen.add(slip.reason.habit if alone else kind)
            assert claims.holds(kind, cells, home, slip.reason.better, move, figures_in(line)), line
            assert claims.names_what_is_there(line, cells, home), line
            assert re.findall(rf"oving ({DIRECTION})", line)[-1] == slip.reason.better
            assert len(line) <= 78
            assert slip.reason.cells
            assert all(cells[cell] for cell in slip.reason.cells)
    assert seen == set(plan.HABITS if alone else [*PLAN_KINDS, "stuck"])


def test_the_reason_for_a_hint_is_true():
    seen = set()
    for cells, move, home in every_move():
        if reason := plan.reason_for(cells, move, home):
            line = words.hint_reason(reason)
            seen.add(reason.kind)
            assert claims.holds(reason.kind, cells, home, move, reason.worse, figures_in(line))
            assert claims.names_what_is_there(line, cells, home), line
            assert len(line) <= 60
    assert seen == {*PLAN_KINDS, "stuck"}


def test_praise_is_for_passing_up_points():
    seen = set()
    for cells, move, home in every_move():
        for habit in plan.HABITS:
            if reason := plan.find_praise(cells, move, home, habit, quiet_moves=100):
                seen.add(words.HABITS[reason.habit].praise)
                assert slide(cells, reason.worse).gained > slide(cells, move).gained
                assert move in plan.preferred(cells, home, plan.up_to(habit))
    assert len(seen) >= 5


@pytest.mark.parametrize("habit", plan.HABITS)
def test_advice_is_one_sentence_that_suits_any_corner(habit):
    advice = words.HABITS[habit].advice
    assert advice.count(".") == 1
    assert not re.search(rf"{DIRECTION}|bottom|top", advice)
