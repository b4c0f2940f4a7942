"""The guided game: when it speaks, what it leaves stored, and how it ends."""

import random

import pytest

from tests.games import CORNERED, AppTab, guided_at, with_games
from tools import pupils
from twenty48 import Game, plan
from twenty48.app import backup, navigation
from twenty48.app.app import App
from twenty48.app.path import Path
from twenty48.app.screens.play import Play
from twenty48.coach.questions import HintFor
from twenty48.game.formats.links import Topic
from twenty48.game.place import GUIDED
from twenty48.game.records.totals import Best
from twenty48.game.rules import DIRECTIONS
from twenty48.saving.in_progress import InProgress
from twenty48.words import homes
from twenty48.words import path as words

# Up lifts a tile too small to matter.
OPENING = "0,0,0,0/0,0,0,0/0,2,0,0/8,4,2,0"
# Right slides the row, whose tiles are too small for that to be grave.
OPEN_ROW = "0,0,2,0/4,2,0,0/16,8,4,0/64,32,16,0"
# Left leaves a full board that no new tile can save, and down opens it up.
LAST_CHANCE = "8,16,8,16/16,32,64,32/64,128,16,16/512,256,128,16"


def at(board, habit, home="down left"):
    return AppTab(guided_at(board, habit, home), "guided", entry="reloaded")


def advising(coach, move, lead=0.0):
    """A coach whose hint is this move, by so much."""

    async def ask(question):
        if not isinstance(question, HintFor):
            return True
        hint = question.put_to(coach)
        return hint._replace(move=move, chances=dict.fromkeys(DIRECTIONS, 0.5) | {move: 0.5 + lead})

    return ask


def home_of(tab):
    return tab.screen.marked_home(tab)


def play_out(tab, player, ask, takes_back):
    """Returns how many warnings and how much praise there was."""
    rng, warnings, praise = random.Random(1), 0, 0
    while not tab.screen.has_ended:
        tab.toast = ""
        tab.run(
            App.move, tab.said("hint").move if tab.said("hint") else player(tab.history.game, rng)
        )
        tab.work(ask)
        warnings, praise = warnings + bool(tab.said("warning")), praise + bool(tab.toast)
        if tab.said("warning") and takes_back:
            tab.do(InProgress.seek_by, -1)
    return warnings, praise


def test_a_grave_slip_is_offered_back_before_the_coach_is_awake(ask):
    tab = at(CORNERED, "corner")
    before = tab.history.game
    tab.run(App.move, "up")
    assert tab.said("warning").habit == "corner"
    assert "256" in tab.said("warning").detail
    assert [tab.history.game.cells[cell] for cell in tab.view.rings] == [256]
    tab.do(InProgress.seek_by, -1)
    assert tab.history.game == before
    assert tab.said("warning") is None
    tab.work(ask)
    assert tab.said("hint").move in plan.moves(before.rows)
    assert tab.attempt.result.guide.taken_back == 1


@pytest.mark.parametrize("home", plan.HOMES)
def test_it_guards_whichever_corner_the_player_uses(home, ask):
    cells = home.turn_board(at(CORNERED, "corner").history.game.cells)
    tab = at(",".join(map(str, cells)), "corner", " ".join(home))
    tab.run(App.move, home.away)
    tab.work(ask)
    assert tab.said("warning").habit == "corner"
    tab.do(InProgress.seek_by, -1)
    tab.run(App.move, tab.said("hint").move)
    tab.work(ask)
    assert tab.said("warning") is None
    assert tab.history.game.cells[home.corner] == 256


@pytest.mark.parametrize("home", [plan.Home("up", "right"), plan.Home("left", "down")], ids=str)
def test_the_corner_goes_once_to_the_one_that_the_player_keeps_and_says_so(home):
    tab, rng, said = at(OPENING, "corner"), random.Random(1), []
    for _ in range(120):
        seen, tab.toast = Game(home.unturn_board(tab.history.game.cells), "decoy"), ""
        before = home_of(tab)
        tab.run(App.move, home.turn_move(pupils.pupil()(seen, rng)))
        if home_of(tab) != before:
            said.append((tab.toast, tab.said("warning")))
    assert said == [(homes.moved(home), None)]
    assert homes.corner_name(home) in tab.said("advice").detail
    assert home_of(tab.reloaded()) == home


@pytest.mark.parametrize("home", plan.HOMES, ids=str)
def test_a_hint_is_never_warned_of_and_is_the_advice_after_take_it_back(home, ask):
    """A careless player, who follows every other hint."""
    rng, warnings = random.Random(str(home)), 0
    cells = home.turn_board(Game.from_text("0,0,0,0/2,0,0,0/8,4,2,0/128,32,16,0").cells)
    tab = at(",".join(map(str, cells)), rng.choice(["", *plan.HABITS]), home.name)
    while tab.history.cursor < 90 and not tab.screen.has_ended:
        tab.run(App.ask_coach, Play)
        tab.work(ask)
        hint = tab.said("hint")
        move = rng.choice([hint.move, rng.choice(tab.history.game.legal_moves)])
        tab.run(App.move, move)
        if move == hint.move:
            assert not (tab.said("warning") or tab.reloaded().said("warning"))
        tab.work(ask)
        if tab.said("warning"):
            warnings += 1
            assert move != hint.move == tab.screen.warning.reason.better
            tab.do(InProgress.seek_by, -1)
            assert tab.said("hint") == hint
            tab.run(App.move, hint.move)
    assert warnings


@pytest.mark.parametrize("home", plan.HOMES, ids=str)
def test_hints_lead_to_the_gold_corner_and_it_stays_put(home, ask):
    tab = at("0,0,0,0/0,2,0,0/0,0,2,0/0,0,0,0", "corner", home.name)
    for _ in range(60):
        tab.run(App.ask_coach, Play)
        tab.work(ask)
        tab.run(App.move, tab.said("hint").move)
        assert home_of(tab) == home
    assert tab.history.game.cells[home.corner] == max(tab.history.game.cells)


def test_a_hint_that_gives_up_the_corner_is_not_warned_of_after_a_reload(coach):
    tab = at(CORNERED, "corner")
    tab.run(App.ask_coach, Play)
    tab.work(advising(coach, "up"))
    tab.run(App.move, "up")
    assert not (tab.said("warning") or tab.reloaded().said("warning"))


def test_a_slip_that_costs_nothing_passes_in_silence(ask):
    tab = at(OPENING, "corner")
    assert plan.find_slip(tab.history.game.cells, "up")
    tab.run(App.move, "up")
    tab.work(ask)
    assert tab.said("warning") is None


def test_a_lesser_slip_waits_for_the_coach_to_agree(coach):
    tab = at(OPEN_ROW, "row")
    tab.run(App.move, "right")
    assert tab.said("warning") is None
    tab.work(advising(coach, "down", lead=0.4))
    assert tab.said("warning").habit in plan.up_to("row")


def test_it_never_speaks_against_a_move_that_the_coach_rates_better(coach):
    tab, ask = at(CORNERED, "corner"), advising(coach, "up")
    tab.work(ask)
    tab.run(App.move, "up")
    assert tab.said("warning") is None
    tab.work(ask)
    assert tab.said("warning") is None


def test_a_coach_that_falls_silent_leaves_the_grave_warnings(ask, silent):
    tab = at(CORNERED, "corner")
    tab.work(ask)
    tab.run(App.move, "up")
    tab.work(silent)
    assert tab.said("warning").habit == "corner"


@pytest.mark.parametrize(("habit", "warned"), [("corner", None), ("room", "room"), ("", "room")])
def test_only_a_habit_that_has_been_reached_is_warned_of(habit, warned, ask):
    tab = at(LAST_CHANCE, habit)
    tab.run(App.move, "left")
    tab.work(ask)
    assert tab.view.state == "over"
    assert (tab.said("warning") and tab.said("warning").habit) == warned


def test_a_player_who_insists_is_not_asked_twice(ask):
    tab = at(CORNERED, "corner")
    tab.run(App.move, "up")
    tab.do(InProgress.seek_by, -1)
    tab.run(App.move, "up")
    tab.work(ask)
    assert tab.said("warning") is None
    assert tab.reloaded().said("warning") is None


def test_undo_and_redo_of_one_move_take_back_one_move():
    tab = at(CORNERED, "corner")
    tab.run(App.move, "up")
    for moves in (-1, 1, -1, 1):
        tab.do(InProgress.seek_by, moves)
    assert tab.attempt.result.guide.taken_back == 1


def test_a_warning_survives_a_reload():
    tab = at(CORNERED, "corner")
    tab.run(App.move, "up")
    assert tab.said("warning")
    assert tab.reloaded().said("warning") == tab.said("warning")


def test_a_player_who_plays_on_is_then_left_in_peace(ask):
    tab = at(OPENING, "merge")
    warnings, _ = play_out(tab, pupils.greedy, ask, takes_back=False)
    assert 0 < warnings < 0.08 * tab.history.cursor


def test_moves_taken_back_are_counted_and_the_game_is_not(ask):
    helped = at(OPENING, "merge")
    warnings, _ = play_out(helped, pupils.greedy, ask, takes_back=True)
    assert words.taken_back(warnings) in helped.said("advice").detail
    assert helped.library.best(4) == Best()
    assert not any(result.counts for result in helped.results())


def test_a_pupil_is_praised_now_and_then_and_never_warned(ask):
    tab = at(OPENING, "row")
    warnings, praise = play_out(tab, pupils.pupil(), ask, takes_back=False)
    assert warnings == 0
    assert 0 < praise <= tab.history.cursor // 30
    assert tab.said("advice").detail
    assert tab.attempt.result.guide.was_kept


def test_the_ending_says_how_the_habit_was_kept_and_leads_on(ask):
    tab = at(OPENING, "corner")
    play_out(tab, pupils.greedy, ask, takes_back=False)
    assert "%" in tab.said("advice").detail
    assert not tab.attempt.result.guide.was_kept
    assert tab.said("advice").link == Topic(1)
    tab.run(navigation.take_next_step)
    assert tab.screen.fragment == "lesson=1"


def test_a_habit_that_was_kept_gives_way_to_the_next(ask):
    tab = at(OPENING, "corner")
    play_out(tab, pupils.pupil(["corner", "row"]), ask, takes_back=False)
    assert tab.said("advice").detail.endswith(words.what_comes_next("corner", True, "merge"))
    tab.go(GUIDED, afresh=True)
    assert tab.screen.guide.habit == "merge"
    assert tab.history.cursor == 0


def test_a_player_who_lapses_moves_on_once_the_habit_is_kept_in_two_guided_games():
    """They leave each game before its card has come."""
    store = with_games(pupils.played(pupils.greedy, f"game {number}") for number in range(3))
    for seed, habit in [("kiwi", "corner"), ("plum", "row")]:
        tab = AppTab(guided_at(OPENING, "corner", seed=seed, store=store), "guided", "reloaded")
        rng, player = random.Random(1), pupils.pupil(["corner"])
        while not tab.screen.has_ended:
            tab.run(App.move, player(tab.history.game, rng))
        tab.do(InProgress.new_game)
        assert Path(tab.library).diagnosis.habit == habit


def test_the_link_opens_a_game_on_the_players_own_habit_and_corner():
    home = plan.Home("up", "right")
    player = pupils.pupil(["corner", "row"])
    store = with_games(pupils.played(player, f"game {number}", home) for number in range(3))
    tab = AppTab(store, "Guided.")
    assert tab.screen.guide.habit == "merge"
    assert home_of(tab) == home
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
    assert Path(tab.library).diagnosis.stage == "too-few-games"


def test_an_export_carries_it_to_another_device():
    tab = at(CORNERED, "row")
    tab.run(App.move, "up")
    tab.do(InProgress.seek_by, -1)
    other = AppTab()
    other.run(backup.import_file, backup.exported(tab).encode())
    other.go(GUIDED)
    assert other.attempt.result.guide == tab.attempt.result.guide
    assert other.history == tab.history
