"""The ideas past 2048: what they say is true."""

from itertools import cycle
from random import Random

import pytest

from tests.plan import claims
from tools.pupils import pupil, tried
from twenty48 import Game, plan
from twenty48.game.goals import STEPS
from twenty48.plan.ideas import IDEA_OF_STEP
from twenty48.plan.slips import plain_break
from twenty48.plan.starts import practice_start
from twenty48.words import reasons


def boards_from_practice(goal):
    for number in range(3):
        start = practice_start(goal, IDEA_OF_STEP[goal], plan.STANDARD, Random(number))
        turns = tried(pupil(), start, goal, Random(number)).seek(0).turns()
        yield from (turn.before for turn, _ in zip(turns, range(40), strict=False))


@pytest.mark.parametrize("goal", STEPS[4:])
def test_a_break_is_worse_by_the_idea_than_the_move_that_it_is_told(goal):
    idea, breaks = IDEA_OF_STEP[goal], 0
    measure = claims.IDEA_MEASURES[idea]
    for board, home in zip(boards_from_practice(goal), cycle(plan.HOMES), strict=False):
        cells = home.turn_board(board)
        for move in Game(cells, "test").legal_moves:
            slip = plain_break(cells, move, home, idea)
            if slip and slip.reason.habit == idea:
                breaks, better = breaks + 1, slip.reason.better
                assert measure(cells, better, home) > measure(cells, move, home)
                assert slip.reason.kind in (*claims.IDEA_KINDS, "broken-block")
                if slip.reason.kind == "hole":
                    assert claims.mending(claims.after(cells, better), home) == (0, [])
                assert better in reasons.wrong(slip.reason)
                assert all(cells[cell] for cell in slip.reason.cells)
    assert breaks >= 5
