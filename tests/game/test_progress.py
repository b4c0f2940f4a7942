import random

import pytest

from twenty48.game.records.attempt import Ending, Report, Result
from twenty48.game.records.progress import FEWEST_REPORTS, next_aim, trends
from twenty48.words import progress
from twenty48.words.habits import HABITS


def ended_with(*tiles):
    return [Result("id", "own", 4, "kiwi", 0, 0, Ending(0, tile, 1, True)) for tile in tiles]


def report(rates, chance):
    """A game on a good day or a bad one, so that games differ by far more than moves would."""
    moves = chance.randint(100, 900)
    faults = {habit: rate * moves * chance.lognormvariate(0, 0.5) for habit, rate in rates.items()}
    return Report(50, moves, {habit: int(count) for habit, count in faults.items()})


@pytest.mark.parametrize(
    ("size", "tiles", "aim"),
    [
        (4, [], (512, 0, 0)),
        (3, [64, 128], (128, 1, 2)),
        (5, [512], (2048, 0, 1)),
        (4, [256, 512, 1024], (1024, 1, 3)),
        (4, [4096] * 30 + [2048] * 3 + [1024] * 7, (2048, 3, 10)),
    ],
)
def test_the_aim_is_the_first_tile_that_most_recent_games_miss(size, tiles, aim):
    assert next_aim(size, ended_with(*tiles)) == aim


def test_a_handful_of_games_shows_no_trend_and_says_how_many_more_are_needed():
    reports = [Report(50, 100, {"row": 30 * (game < 5)}) for game in range(FEWEST_REPORTS - 1)]
    assert trends(reports, HABITS) == []
    assert "review 1 more game to" in progress.trends_note(len(reports), [])
    reports.insert(0, reports[0])
    assert trends(reports, HABITS) == [("row", 30, 0)]


@pytest.mark.parametrize("games", [FEWEST_REPORTS, 25, 40])
@pytest.mark.parametrize("rate", [0.002, 0.03])
def test_a_player_who_has_not_changed_is_seldom_shown_a_trend(games, rate):
    chance, rates = random.Random(games), dict.fromkeys(HABITS, rate)
    players = [[report(rates, chance) for _ in range(games)] for _ in range(300)]
    assert sum(bool(trends(reports, HABITS)) for reports in players) <= 0.07 * len(players)


def test_a_real_change_is_found_each_way_and_an_unknown_habit_is_passed_over():
    chance = random.Random(1)
    before = {"corner": 0.06, "row": 0.02, "room": 0.03, "later": 0.1}
    now = {"corner": 0.02, "row": 0.06, "room": 0.03}
    found = trends([report(rates, chance) for rates in [before] * 15 + [now] * 15], HABITS)
    assert [(trend.habit, progress.trend(trend).split()[0]) for trend in found] == [
        ("corner", "Fewer"),
        ("row", "More"),
    ]
