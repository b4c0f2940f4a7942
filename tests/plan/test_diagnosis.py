"""Naming the habit to work on."""

from functools import cache
from itertools import islice

import pytest

from tests.plan.boards import games_of
from tools.games import round_and_round, with_given_tiles
from tools.players import at_random
from tools.pupils import careless, cousin, grabber, masher, played, pupil, slider, without
from twenty48 import Game, plan
from twenty48.game.history import History
from twenty48.plan.tallies import MEASURES


def ending(won, player, games, home=plan.STANDARD):
    """The player's first few games that made 2048, or that did not."""
    every = (played(player, f"test-{number}", home) for number in range(30))
    return list(islice((history for history in every if history.game.won == won), games))


@cache
def wins_without_a_row():
    return ending(True, pupil(without("row")), 3)


def tally_with(**counts):
    perfect = dict.fromkeys(MEASURES, (100, 100))
    measured = {measure: plan.Count(*pair) for measure, pair in (perfect | counts).items()}
    return plan.Tally(plan.STANDARD, 100, 512, measured)


@pytest.mark.parametrize(
    ("player", "habit", "home"),
    [
        (careless(cousin(), "up", 0.03), "corner", plan.HOMES[1]),
        (masher, "row", plan.HOMES[2]),
        (slider(pupil(), 0.1), "row", plan.HOMES[3]),
        (grabber, "merge", plan.HOMES[4]),
        (pupil(without("order")), "order", plan.HOMES[5]),
        (pupil(without("ahead")), "ahead", plan.HOMES[6]),
        (pupil(without("room")), "room", plan.HOMES[7]),
    ],
)
def test_a_planted_weakness_is_named_in_the_players_own_home(player, habit, home):
    diagnosis = plan.diagnose(ending(False, player, 3, home))
    assert diagnosis.stage == "learning"
    assert diagnosis.habit == habit
    assert diagnosis.evidence.verdict == "lacking"
    assert diagnosis.home == home


def test_the_earliest_lack_is_named_and_the_later_ones_show_on_the_path():
    diagnosis = plan.diagnose(games_of(at_random))
    assert diagnosis.habit == "corner"
    assert tuple(diagnosis.standings) == plan.HABITS
    assert diagnosis.standings["room"].verdict == "lacking"


@pytest.mark.parametrize("player", [pupil(), cousin()], ids=["the plan", "ranked differently"])
def test_a_player_with_every_habit_is_told_of_none(player):
    diagnosis = plan.diagnose(ending(False, player, 2))
    assert diagnosis.stage == "keeps-all"
    assert diagnosis.habit == ""


@pytest.mark.parametrize(("wins", "losses"), [(1, 0), (3, 1), (3, 2)])
def test_a_player_who_makes_2048_is_not_sent_back_to_the_basics(wins, losses):
    diagnosis = plan.diagnose(wins_without_a_row()[:wins] + games_of(masher, losses))
    assert diagnosis.standings["row"].verdict == "lacking"
    assert (diagnosis.stage, diagnosis.goal, diagnosis.idea) == ("wins", 4096, "feed")
    assert diagnosis.habit == ""


def test_the_goal_is_the_lowest_tile_that_whole_games_do_not_usually_make():
    set_up = History.begin(Game.from_text("0,0,0,0/0,0,0,0/0,0,0,2/8192,0,0,0"))
    assert plan.diagnose([]).goal == plan.diagnose([set_up]).goal == 256
    assert plan.diagnose(ending(False, pupil(), 3)).goal in (1024, 2048)


def test_a_result_excuses_the_finer_points_of_the_row_and_not_its_neglect():
    def verdict(tile, **counts):
        return plan.standings([tally_with(**counts)._replace(tile=tile)])["row"].verdict

    assert [verdict(tile, row=(30, 100)) for tile in (512, 1024)] == ["lacking", "kept"]
    assert verdict(2048, neglect=(85, 100)) == "lacking"


def test_only_a_row_that_is_passed_over_twice_running_is_neglected():
    def putting_off(moves):
        def player(game, rng):
            safe = plan.preferred(game.cells, habits=["room", "corner"])
            others = set(safe).difference(plan.preferred(game.cells, habits=["row"], among=safe))
            player.run = player.run + 1 if others and player.run < moves else 0
            return min(others) if player.run else pupil()(game, rng)

        player.run = 0
        return plan.tally(played(player, "test")).counts["neglect"]

    assert putting_off(1).broken == 0
    assert putting_off(3).share < 0.965


def test_one_lucky_win_does_not_end_the_lessons():
    assert plan.diagnose(games_of(masher, 2) + wins_without_a_row()[:1]).habit == "row"


def test_a_narrow_lead_leaves_a_late_habit_to_learn_and_a_clear_one_does_not():
    player = pupil(without("order"))
    lost, won = ending(False, player, 1), ending(True, player, 3)
    assert plan.diagnose(lost + won[:2]).habit == "order"
    assert plan.diagnose(lost + won).stage == "wins"


def test_other_sizes_short_games_and_games_begun_at_2048_say_nothing():
    (game,) = games_of(masher, 1)
    begun_won = History.begin(Game.from_rows([[2048, 0, 0, 0]] + [[0] * 4] * 3, "test"))
    for move in ["left", "up", "right", "down"] * 15:
        begun_won = begun_won.play(move)
    assert begun_won.cursor >= 50
    diagnosis = plan.diagnose([round_and_round(200, size=5), game.seek(20), begun_won])
    assert diagnosis.stage == "too-few-games"
    assert diagnosis.habit == ""


def test_the_diagnosis_moves_on_once_the_habit_is_kept():
    before, since = games_of(at_random), games_of(pupil(["corner"]))
    assert plan.diagnose(before + since[:1]).habit == "corner"
    assert plan.diagnose(before + since).habit == "row"


def test_a_habit_near_its_limit_keeps_its_last_verdict():
    poor, middling = [tally_with(merge=(50, 100))] * 3, [tally_with(merge=(82, 100))] * 3
    assert plan.standings(middling)["merge"].verdict == "kept"
    assert plan.standings(poor + middling)["merge"].verdict == "lacking"


@pytest.mark.parametrize("seldom", [(0, 0), (1, 2)])
def test_a_habit_that_seldom_came_up_is_not_judged(seldom):
    assert plan.standings([tally_with(order=seldom)])["order"].verdict == "untested"


def test_a_corner_lost_to_the_odd_slide_is_blamed_on_the_row():
    standings = plan.standings([tally_with(corner=(20, 100), slide=(90, 100))])
    assert standings["corner"].verdict == "kept"
    assert standings["row"].verdict == "lacking"
    cornerless = plan.standings([tally_with(corner=(20, 100), slide=(50, 100))])
    assert cornerless["corner"].verdict == "lacking"


def test_a_tally_counts_the_moves_that_stand_whatever_gave_the_tiles():
    (game,) = games_of(masher, 1)
    assert plan.tally(game.seek(60)).moves == 60
    assert plan.tally(game.seek(0)).counts["corner"].tested == 0
    assert plan.tally(with_given_tiles(game)) == plan.tally(game)


def test_a_tally_stops_at_2048():
    won = longer = wins_without_a_row()[0]
    for move in ["up", "right"] * 3:
        longer = longer.play(move)
    assert longer.cursor > won.cursor
    assert plan.tally(longer) == plan.tally(won)
    assert plan.tally(longer).tile == 2048


def test_a_tally_is_for_4_by_4():
    with pytest.raises(ValueError, match="4×4"):
        plan.tally(round_and_round(5, size=3))
