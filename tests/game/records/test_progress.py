import random
from itertools import groupby

import pytest

from tests.games import SAMPLES, AppTab
from twenty48.app import backup, bringing
from twenty48.game.records.attempt import Ending, Report, Result
from twenty48.game.records.progress import FEWEST_REPORTS, Aim, next_aim, recent_reports, trends
from twenty48.words import progress
from twenty48.words.plan import HABITS


def ended_with(*tiles):
    return [
        Result("id", "own", 4, "kiwi", 0, 0, Ending(0, tile, 1, True), tile=tile) for tile in tiles
    ]


def report(rates, chance):
    """A game on a good day or a bad one, so that games differ by far more than moves would."""
    moves = chance.randint(100, 900)
    faults = {habit: rate * moves * chance.lognormvariate(0, 0.5) for habit, rate in rates.items()}
    return Report(50, moves, {habit: int(count) for habit, count in faults.items()})


def shown_after_each_review(reports):
    (game,) = ended_with(512)
    games = [game._replace(report=report) for report in reports]
    looks = [recent_reports(games[:count]) for count in range(1, len(games) + 1)]
    return [trends(look, HABITS) for look, _ in groupby(looks)]


@pytest.mark.parametrize(
    ("size", "tiles", "aim"),
    [
        (4, [], Aim(512, reached=0, games=0)),
        (3, [32, 64], Aim(128, reached=0, games=2)),
        (5, [512], Aim(2048, reached=0, games=1)),
        (4, [256, 2048], Aim(4096, reached=0, games=2)),
        (4, [256, 512, 1024], Aim(1024, reached=1, games=3)),
        (4, [4096] + [256] * 10, Aim(4096, reached=0, games=10)),
    ],
)
def test_the_aim_is_never_below_the_players_highest_tile(size, tiles, aim):
    assert next_aim(size, ended_with(*tiles), max(tiles, default=0)) == aim


def test_the_aim_is_past_a_tile_that_the_game_in_progress_has_made():
    assert next_aim(4, ended_with(256, 256), highest_tile=1024).tile == 2048


def test_a_handful_of_games_shows_no_trend_and_says_how_many_more_are_needed():
    reports = [
        Report(50, 100, {"row": 30 if game < 6 else 0}) for game in range(FEWEST_REPORTS - 1)
    ]
    assert trends(reports, HABITS) == []
    assert "review 1 more game to" in progress.trends_note(len(reports), [])
    reports.insert(0, reports[0])
    assert trends(reports, HABITS) == [("row", 30, 0)]


@pytest.mark.parametrize("rate", [0.002, 0.03])
def test_one_unchanging_player_in_twenty_at_most_is_ever_shown_a_trend(rate):
    chance, rates = random.Random(0), dict.fromkeys(HABITS, rate)
    players = [[report(rates, chance) for _ in range(40)] for _ in range(300)]
    misled = sum(any(shown_after_each_review(reports)) for reports in players)
    assert misled <= 0.05 * len(players)


def test_most_players_who_halve_a_habit_are_shown_it():
    chance, before = random.Random(0), dict.fromkeys(HABITS, 0.03)
    rates = [before] * 20 + [before | {"row": 0.015}] * 20
    players = [[report(rate, chance) for rate in rates] for _ in range(50)]
    found = [shown_after_each_review(reports)[-1] for reports in players]
    assert sum(any(trend.habit == "row" for trend in last) for last in found) > 35


def test_after_the_fortieth_review_trends_move_on_ten_at_a_time():
    (game,) = ended_with(512)
    games = [game._replace(report=Report(50, moves, {})) for moves in range(1, 60)]
    assert [report.moves for report in recent_reports(games)] == list(range(11, 51))


def test_a_real_change_is_found_each_way_and_an_unknown_habit_is_passed_over():
    chance = random.Random(1)
    before = {"corner": 0.06, "row": 0.02, "room": 0.03, "later": 0.1}
    now = {"corner": 0.02, "row": 0.06, "room": 0.03}
    found = trends([report(rates, chance) for rates in [before] * 15 + [now] * 15], HABITS)
    assert [(trend.habit, progress.trend(trend).split()[0]) for trend in found] == [
        ("corner", "Fewer"),
        ("row", "More"),
    ]


def imported(sample):
    tab = AppTab()
    tab.run(bringing.bring, (SAMPLES / sample).read_bytes())
    return tab


def test_no_trend_spans_a_change_in_what_the_habits_mean():
    (old,) = imported("export-v1-learning.json").results()
    new = old._replace(report=Report(65, 506, {"room": 15, "merge": 16, "order": 1}))
    assert recent_reports([old] * 7 + [new] * 7) == [new.report] * 7
    assert old.report.accuracy == 65


@pytest.mark.parametrize(
    ("sample", "grading"), [("export-v1-learning.json", 1), ("export-v1-graded.json", 2)]
)
def test_a_report_keeps_its_grading_through_an_export(sample, grading):
    there = AppTab()
    there.run(bringing.bring, backup.exported(imported(sample)).encode())
    (result,) = there.results()
    assert result.report.grading == grading
    assert "grading" not in result.report.faults
