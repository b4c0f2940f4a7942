"""Every line is true of its board, from every home, and short enough to show."""

import re
from itertools import cycle
from typing import get_args

import pytest

from tests.plan import claims
from tests.plan.boards import boards_from_play, games_of
from tools.players import at_random
from twenty48 import Game, plan
from twenty48.game.rules import slide
from twenty48.plan.reasons import Kind
from twenty48.plan.tallies import MEASURES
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
            seen.add(slip.habit if alone else kind)
            assert claims.holds(kind, cells, home, slip.better[0], move, figures_in(line)), line
            assert re.findall(rf"wip(?:e|ing) ({DIRECTION})", line)[-1] == slip.better[0]
            assert len(line) <= 78
            assert slip.cells
            assert all(cells[cell] for cell in slip.cells)
    assert seen == set(plan.HABITS if alone else get_args(Kind))


def test_the_reason_for_a_hint_is_true():
    seen = set()
    for cells, move, home in every_move():
        if reason := plan.reason_for(cells, move, home):
            line = words.hint_reason(reason)
            seen.add(reason.kind)
            assert claims.holds(reason.kind, cells, home, move, reason.rival, figures_in(line))
            assert len(line) <= 50
    assert seen == set(get_args(Kind))


def test_praise_is_for_passing_up_points():
    seen = set()
    for cells, move, home in every_move():
        for habit in plan.HABITS:
            if reason := plan.find_praise(cells, move, home, habit, quiet_moves=100):
                seen.add(words.praise(reason))
                assert slide(cells, reason.rival).gained > slide(cells, move).gained
                assert move in plan.preferred(cells, home, plan.up_to(habit))
    assert len(seen) >= 5


@pytest.mark.parametrize("habit", plan.HABITS)
def test_advice_is_one_sentence_that_suits_any_corner(habit):
    advice = words.HABITS[habit].advice
    assert advice.count(".") == 1
    assert not re.search(rf"{DIRECTION}|bottom|top", advice)


def test_the_evidence_for_the_corner_can_be_checked_from_the_games():
    games = games_of(at_random)
    boards = [before for game in games for before, _, _ in game.seek(0).turns()]
    cornered = sum(
        max(map(max, rows)) in (rows[0][0], rows[0][3], rows[3][0], rows[3][3]) for rows in boards
    )
    expected = f"Your largest tile was in a corner on {cornered / len(boards):.0%} of moves."
    assert words.summary(plan.diagnose(games)) == f"Recent games: {expected}"


@pytest.mark.parametrize("measure", MEASURES)
def test_evidence_never_rounds_a_slip_away(measure):
    line = words.evidence(plan.Standing("row", "kept", measure, plan.Count(999, 1000)))
    assert (" 1%" if measure in ("away", "slide") else " 99%") in line


@pytest.mark.parametrize(
    ("verdict", "start"),
    [
        ("kept", "You kept this habit. When"),
        ("lacking", "This habit needs more practice. When"),
        ("untested", "You did not need this habit"),
    ],
)
def test_a_game_ends_with_how_well_the_habit_was_kept(verdict, start):
    assert words.how_kept(plan.Standing("row", verdict, "row", plan.Count(1, 2))).startswith(start)


def test_each_stage_without_a_habit_has_its_own_summary():
    nothing = plan.diagnose([])
    assert words.summary(nothing).startswith("Play a game")
    assert "no habit missing" in words.summary(nothing._replace(stage="keeps-all"))
    assert "4 of your last 5" in words.summary(nothing._replace(stage="wins", games=5, wins=4))
    assert "your last game." in words.summary(nothing._replace(stage="wins", games=1, wins=1))
