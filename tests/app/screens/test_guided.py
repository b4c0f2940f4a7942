"""The guided game: when it speaks, what it leaves stored, and how it ends."""

import random

import pytest

from tests.games import CORNERED, AppTab, guided_at, with_games
from tools import pupils
from twenty48 import plan
from twenty48.app import backup, navigation, path
from twenty48.app.app import App
from twenty48.app.screens.play import Play
from twenty48.coach.questions import ChancesOn
from twenty48.game.formats.links import Topic
from twenty48.game.place import GUIDED
from twenty48.game.records.totals import Best
from twenty48.game.rules import DIRECTIONS
from twenty48.saving.in_progress import InProgress

# Up lifts a tile too small to matter.
OPENING = "0,0,0,0/0,0,0,0/0,2,0,0/8,4,2,0"
# Right slides the row, whose tiles are too small for that to be grave.
OPEN_ROW = "0,0,2,0/4,2,0,0/16,8,4,0/64,32,16,0"
# Left leaves a full board that no new tile can save, and down opens it up.
LAST_CHANCE = "8,16,8,16/16,32,64,32/64,128,16,16/512,256,128,16"


def at(board, habit, home="down left"):
    return AppTab(guided_at(board, habit, home), "guided", entry="reloaded")


def rating(**chances):
    """A coach that rates the moves so."""

    async def ask(question):
        return chances if isinstance(question, ChancesOn) else True

    return ask


def play_out(tab, player, ask, takes_back):
    """Returns how many warnings and how much praise there was."""
    rng, warnings, praise = random.Random(1), 0, 0
    while not tab.screen.has_ended:
        tab.toast = ""
        tab.run(App.move, tab.view.best_move or player(tab.history.game, rng))
        tab.work(ask)
        warnings, praise = warnings + bool(tab.view.caution), praise + bool(tab.toast)
        if tab.view.caution and takes_back:
            tab.do(InProgress.seek_by, -1)
    return warnings, praise


def test_a_grave_slip_is_offered_back_before_the_coach_is_awake():
    tab = at(CORNERED, "corner")
    before = tab.history.game
    tab.run(App.move, "up")
    assert tab.view.caution.habit == "corner"
    assert "256 out of its corner" in tab.view.caution.text
    assert [tab.history.game.cells[cell] for cell in tab.view.rings] == [256]
    tab.do(InProgress.seek_by, -1)
    assert tab.history.game == before
    assert tab.view.caution is None
    assert tab.view.best_move in plan.moves(before.rows)
    assert tab.view.rings == (12,)
    assert tab.attempt.result.guide.taken_back == 1


@pytest.mark.parametrize("home", plan.HOMES)
def test_it_guards_whichever_corner_the_player_uses(home, ask):
    cells = home.turn_board(at(CORNERED, "corner").history.game.cells)
    tab = at(",".join(map(str, cells)), "corner", " ".join(home))
    tab.run(App.move, home.away)
    tab.work(ask)
    assert tab.view.caution.habit == "corner"
    tab.do(InProgress.seek_by, -1)
    tab.run(App.move, tab.view.best_move)
    tab.work(ask)
    assert tab.view.caution is None
    assert tab.history.game.cells[home.corner] == 256


def test_the_corner_follows_a_player_who_builds_in_another():
    tab = at("4,16,64,256/0,2,4,8/0,0,2,0/0,0,0,0", "corner")
    tab.run(App.move, "right")
    assert tab.view.home == plan.Home("up", "right")
    assert tab.view.caution is None
    assert "top right" in tab.view.advice
    assert tab.reloaded().view.home == plan.Home("up", "right")


def test_a_slip_that_costs_nothing_passes_in_silence(ask):
    tab = at(OPENING, "corner")
    assert plan.find_slip(tab.history.game.cells, "up")
    tab.run(App.move, "up")
    tab.work(ask)
    assert tab.view.caution is None


def test_a_lesser_slip_waits_for_the_coach_to_agree():
    tab = at(OPEN_ROW, "row")
    tab.run(App.move, "right")
    assert tab.view.caution is None
    tab.work(rating(up=0.5, right=0.5, down=0.9, left=0.9))
    assert tab.view.caution.habit in plan.up_to("row")


def test_it_never_speaks_against_a_move_that_the_coach_rates_better():
    tab, ask = at(CORNERED, "corner"), rating(up=0.61, right=0.6, down=0.6, left=0.6)
    tab.work(ask)
    tab.run(App.move, "up")
    assert tab.view.caution is None
    tab.work(ask)
    assert tab.view.caution is None


def test_a_coach_that_falls_silent_leaves_the_grave_warnings(ask, silent):
    tab = at(CORNERED, "corner")
    tab.work(ask)
    tab.run(App.move, "up")
    tab.work(silent)
    assert tab.view.caution.habit == "corner"


@pytest.mark.parametrize(("habit", "warned"), [("corner", None), ("room", "room"), ("", "room")])
def test_only_a_habit_that_has_been_reached_is_warned_of(habit, warned, ask):
    tab = at(LAST_CHANCE, habit)
    tab.run(App.move, "left")
    tab.work(ask)
    assert tab.view.state == "over"
    assert (tab.view.caution and tab.view.caution.habit) == warned


def test_a_player_who_insists_is_not_asked_twice(ask):
    tab = at(CORNERED, "corner")
    tab.run(App.move, "up")
    tab.do(InProgress.seek_by, -1)
    tab.run(App.move, "up")
    tab.work(ask)
    assert tab.view.caution is None
    assert tab.reloaded().view.caution is None


def test_undo_and_redo_of_one_move_take_back_one_move():
    tab = at(CORNERED, "corner")
    tab.run(App.move, "up")
    for moves in (-1, 1, -1, 1):
        tab.do(InProgress.seek_by, moves)
    assert tab.attempt.result.guide.taken_back == 1


def test_a_warning_survives_a_reload():
    tab = at(CORNERED, "corner")
    tab.run(App.move, "up")
    assert tab.view.caution
    assert tab.reloaded().view.caution == tab.view.caution


def test_a_player_who_plays_on_is_then_left_in_peace(ask):
    tab = at(OPENING, "merge")
    warnings, _ = play_out(tab, pupils.greedy, ask, takes_back=False)
    assert 0 < warnings < 0.08 * tab.history.cursor


def test_moves_taken_back_are_counted_and_the_game_is_not(ask):
    helped = at(OPENING, "merge")
    warnings, _ = play_out(helped, pupils.greedy, ask, takes_back=True)
    assert f"You took back {warnings} moves." in helped.view.card.text
    assert helped.library.best(4) == Best()
    assert not any(result.counts for result in helped.results())


def test_a_pupil_is_praised_now_and_then_and_never_warned(ask):
    tab = at(OPENING, "row")
    warnings, praise = play_out(tab, pupils.pupil(), ask, takes_back=False)
    assert warnings == 0
    assert 0 < praise <= tab.history.cursor // 30
    assert tab.view.card.text.startswith("You kept this habit.")


def test_the_ending_says_how_the_habit_was_kept_and_leads_on(ask):
    tab = at(OPENING, "corner")
    play_out(tab, pupils.greedy, ask, takes_back=False)
    assert tab.view.card.text.startswith("This habit needs more practice. Your largest tile was")
    assert tab.view.card.step.link == Topic(1)
    tab.run(navigation.take_next_step)
    assert tab.screen.fragment == "lesson=1"


def test_a_habit_that_was_kept_gives_way_to_the_next(ask):
    tab = at(OPENING, "corner")
    play_out(tab, pupils.pupil(["corner", "row"]), ask, takes_back=False)
    assert tab.view.card.text.endswith("Next habit: Line up your merges.")
    tab.go(GUIDED, afresh=True)
    assert tab.screen.habit == "merge"
    assert tab.history.cursor == 0


def test_a_player_who_lapses_moves_on_once_the_habit_is_kept_in_two_guided_games():
    store = with_games(pupils.played(pupils.greedy, f"game {number}") for number in range(3))
    for seed, habit in [("kiwi", "corner"), ("plum", "row")]:
        tab = AppTab(guided_at(OPENING, "corner", seed=seed, store=store), "guided", "reloaded")
        play_out(tab, pupils.pupil(["corner"]), rating(**dict.fromkeys(DIRECTIONS, 0.5)), False)
        assert tab.view.card.text.startswith("You kept this habit.")
        assert tab.view.card.text.endswith("once more to move on.") == (habit == "corner")
        assert path.diagnose(tab.library).habit == habit


def test_the_link_opens_a_game_on_the_players_own_habit_and_corner():
    home = plan.Home("up", "right")
    player = pupils.pupil(["corner", "row"])
    store = with_games(pupils.played(player, f"game {number}", home) for number in range(3))
    tab = AppTab(store, "Guided.")
    assert tab.screen.habit == "merge"
    assert tab.view.home == home
    assert tab.screen.fragment == "guided"


def test_a_game_under_way_goes_on_and_leaves_the_players_own_alone():
    tab = AppTab(guided_at(OPENING, "corner")).play(5)
    own = tab.history
    tab.follow("guided")
    guided = tab.play(60).history
    tab.run(navigation.go_to_my_game)
    assert type(tab.screen) is Play
    assert tab.history == own
    assert not tab.attempt.result.assisted
    tab.follow("guided")
    assert tab.history == guided
    assert path.diagnose(tab.library).stage == "too-few-games"


def test_an_export_carries_it_to_another_device():
    tab = at(CORNERED, "row")
    tab.run(App.move, "up")
    tab.do(InProgress.seek_by, -1)
    other = AppTab()
    other.run(backup.import_file, backup.exported(tab).encode())
    other.go(GUIDED)
    assert other.attempt.result.guide == tab.attempt.result.guide
    assert other.history == tab.history
