"""The one rule for a player's step."""

import random

import pytest

from twenty48.game.records.ladder import Go, step_after


def lost_at(*tiles):
    return [Go(tile, is_lost=True) for tile in tiles]


def tries(goal, outcomes):
    return [Go(goal if made else 0, not made, goal) for made in outcomes]


@pytest.mark.parametrize(
    ("goes", "goal", "to_make"),
    [
        ([], 256, 3),
        (lost_at(128, 128, 256), 256, 2),
        (lost_at(512), 1024, 3),
        (lost_at(512, 512, 256), 512, 1),
        (lost_at(2048, 2048, 256), 2048, 1),
        (lost_at(256, 2048), 2048, 2),
        (lost_at(128, 512, 128, 256, 1024), 512, 1),
        (lost_at(256, 256, 4096, 256), 512, 2),
        ([Go(2048, is_lost=False)], 4096, 3),
        ([Go(8192, is_lost=False), *[Go(64, is_lost=False)] * 9], 16384, 3),
        (tries(256, [1, 1]), 256, 1),
        (tries(256, [1, 0, 1, 0, 1]), 512, 3),
        (tries(256, [1, 1, 0, 0, 0]), 256, 3),
        (lost_at(1024, 1024) + tries(2048, [1, 1, 1]), 4096, 3),
        (lost_at(1024) + tries(32768, [0] * 9), 2048, 3),
        (tries(8192, [1, 1, 1]), 16384, 3),
        (lost_at(32768), 32768, 0),
    ],
)
def test_the_step_is_the_lowest_tile_that_is_not_usually_made(goes, goal, to_make):
    step = step_after(goes)
    assert (step.goal, step.to_make) == (goal, to_make)


def test_a_step_that_was_climbed_is_kept_until_five_misses_in_a_row():
    climbed = lost_at(256, 512, 512, 512)
    goals = [step_after(climbed + lost_at(256) * misses).goal for misses in range(7)]
    assert goals == [1024] * 5 + [512] * 2


def test_making_the_tile_as_often_as_it_says_moves_the_player_up_and_no_sooner():
    rng = random.Random(0)
    for _ in range(200):
        goes = lost_at(*rng.choices([128, 256, 512, 1024], k=rng.randrange(12)))
        step = step_after(goes)
        more = tries(step.goal, [1] * step.to_make)
        assert step_after(goes + more[1:]).goal == step.goal < step_after(goes + more).goal


@pytest.mark.parametrize(("share", "least", "most"), [(0.1, 0, 0.15), (0.7, 0.9, 1)])
def test_luck_seldom_holds_a_player_on_the_wrong_step(share, least, most):
    rng = random.Random(share)
    goes = lost_at(*(512 if rng.random() < share else 256 for _ in range(300)))
    above = [step_after(goes[:count]).goal > 512 for count in range(5, 300)]
    assert least <= sum(above) / len(above) <= most
