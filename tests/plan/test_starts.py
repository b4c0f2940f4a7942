"""The positions that practice deals."""

from random import Random

import pytest

from tests.plan import claims
from twenty48 import Game, plan
from twenty48.game.goals import STEPS
from twenty48.plan.ideas import IDEA_OF_STEP
from twenty48.plan.slips import plain_break
from twenty48.plan.starts import practice_start


def dealt(goal, home=plan.STANDARD, count=12):
    return [practice_start(goal, IDEA_OF_STEP[goal], home, Random(each)) for each in range(count)]


@pytest.mark.parametrize(("goal", "home"), list(zip(STEPS, plan.HOMES, strict=True)))
def test_each_is_new_and_sound_with_half_the_goal_in_the_players_corner(coach, goal, home):
    boards = dealt(goal, home)
    assert len(set(boards)) == len(boards)
    for cells in boards:
        assert cells[claims.corner_of(home)] == max(cells) == goal // 2
        assert min(goal // 5, 290) < goal - sum(cells) < 450
        assert max(coach.chances(Game(cells, "test").rows).values()) > 0.4


@pytest.mark.parametrize("goal", STEPS[4:])
def test_from_8192_up_there_are_snakes_and_perimeters(goal):
    """The second largest tile is in the row of a snake, and above the corner in a perimeter."""
    places = {cells.index(goal // 4) for cells in dealt(goal)}
    assert places == ({13} if goal < 8192 else {13, 8})


@pytest.mark.parametrize("goal", STEPS[:-1])
def test_most_put_the_steps_idea_to_the_test_at_once(goal):
    idea = IDEA_OF_STEP[goal]

    def tempts(cells):
        unschooled = plan.preferred(cells, habits=plan.up_to(idea)[:-1])
        return any(plain_break(cells, move, plan.STANDARD, idea) for move in unschooled)

    assert sum(map(tempts, dealt(goal))) >= 8
