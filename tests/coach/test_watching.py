"""When the coach speaks in practice, tried on model beginners."""

from random import Random

import pytest

from tools.bench.ladder import BEGINNERS, EARLY, with_the_coach
from twenty48 import Game, plan
from twenty48.coach.watching import hint_on, watch
from twenty48.game.goals import STEPS
from twenty48.game.history import Turn
from twenty48.plan.ideas import IDEA_OF_STEP
from twenty48.plan.starts import practice_start


@pytest.mark.parametrize("goal", [256, 512])
def test_a_beginner_hears_early_and_is_not_nagged_and_makes_the_tile(coach, goal):
    rngs = map(Random, range(3))
    tries = [with_the_coach(coach, BEGINNERS[goal], goal, IDEA_OF_STEP[goal], rng) for rng in rngs]
    assert sum(each.warnings[0] <= EARLY for each in tries) >= 2
    assert sum(each.is_made for each in tries) >= 2
    warnings = sum(len(each.warnings) for each in tries)
    assert 2 < 100 * warnings / sum(each.moves for each in tries) < 16


@pytest.mark.parametrize(("goal", "home"), list(zip(STEPS, plan.HOMES, strict=True)))
def test_it_never_objects_to_its_own_hint_and_always_points_to_it(coach, goal, home):
    idea, objections = IDEA_OF_STEP[goal], 0
    game = Game(practice_start(goal, idea, home, Random(0)), "test")
    for _ in range(12):
        hint = hint_on(coach, game.cells, home, idea)
        for move in game.legal_moves:
            watched = watch(coach, Turn(game.cells, move, game.play(move).cells), home, idea)
            if watched.is_worth_a_warning(since_warning=99, since_refusal=99):
                objections += 1
                assert move != hint.move == watched.reason.better
        game = game.play(hint.move)
    assert objections
