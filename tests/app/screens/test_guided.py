"""A try at a step: what is dealt, when the coach speaks, and what the try counts for."""

import random

import pytest

from tests.games import (
    CORNERED,
    CROWDED,
    NEARLY_256,
    AppTab,
    figures,
    guided_at,
    opened_sample,
    with_games,
)
from tools import pupils
from twenty48 import Game, plan
from twenty48.app import backup, navigation
from twenty48.app.app import App
from twenty48.app.screens.play import Play
from twenty48.coach.questions import HintFor, Watch
from twenty48.game.formats.links import Topic
from twenty48.game.place import GUIDED, Place
from twenty48.game.records.ladder import practice_rates
from twenty48.game.records.totals import Best
from twenty48.plan.starts import practice_start
from twenty48.saving.in_progress import InProgress
from twenty48.words import homes

# Up lifts a tile too small to matter.
OPENING = "0,0,0,0/0,0,0,0/0,2,0,0/8,4,2,0"
# Up lifts the whole row, this early at no cost.
AVOID_UP = "4,0,0,0/4,2,0,0/16,0,0,0/64,8,4,0"
# Left leaves a full board that no new tile can save, and down opens it up.
LAST_CHANCE = "8,16,8,16/16,32,64,32/64,128,16,16/512,256,128,16"


def at(board, habit, home="down left", goal=2048, store=None):
    seed = f"seed {len(store.data)}" if store else "kiwi"
    store = guided_at(board, habit, home, seed, store, goal)
    return AppTab(store, "guided", entry="reloaded")


def advising(coach, move):
    """A coach whose hint is this move, and who finds no fault with it."""

    class Biased:
        def hint(self, *given, **named):
            hint = coach.hint(*given, **named)
            return hint._replace(move=move, chances=dict.fromkeys(hint.chances, 0.5))

        def judge(self, *given, home):
            return coach.judge(*given, home=home)._replace(label="best")

    async def ask(question):
        return question.put_to(Biased()) if isinstance(question, HintFor | Watch) else True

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


@pytest.mark.parametrize("home", plan.HOMES[::3], ids=str)
def test_a_hint_is_never_warned_of_and_is_the_advice_after_take_it_back(home, ask):
    """A careless player, who follows every other hint."""
    rng, warnings = random.Random(str(home)), 0
    cells = home.turn_board(Game.from_text("0,0,0,0/2,0,0,0/8,4,2,0/128,32,16,0").cells)
    tab = at(",".join(map(str, cells)), rng.choice(plan.HABITS), home.name)
    while tab.history.cursor < 40 and not tab.screen.has_ended:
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
            assert move != hint.move
            tab.do(InProgress.seek_by, -1)
            assert tab.said("hint").move == hint.move
            tab.run(App.move, hint.move)
    assert warnings


@pytest.mark.parametrize("home", plan.HOMES[1::3], ids=str)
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


def test_a_plain_break_of_the_idea_is_warned_of_though_it_costs_nothing_yet(ask):
    tab = at(AVOID_UP, "corner")
    tab.run(App.move, "up")
    assert tab.said("warning") is None
    tab.work(ask)
    assert tab.said("warning").habit == "corner"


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


def test_past_2048_the_coachs_own_choice_is_never_warned_of_whatever_the_idea(coach, ask):
    for seed in range(4):
        start = practice_start(8192, "free", plan.STANDARD, random.Random(seed))
        tab = at(",".join(map(str, start)), "", goal=8192)
        for _ in range(8):
            tab.run(App.move, coach.hint(tab.history.game.rows, home=plan.STANDARD).move)
            tab.work(ask)
            assert tab.said("warning") is None


def test_retry_wakes_the_coach_and_gives_no_hint_that_would_spoil_the_try(ask, silent):
    tab = at(CORNERED, "corner")
    tab.work(silent)
    tab.run(App.answer_notice, *tab.notices["coach"].buttons)
    tab.work(ask)
    assert not (tab.told or tab.said("hint") or tab.attempt.result.assisted)


def test_a_try_on_a_habit_of_a_later_release_opens_on_its_steps_own():
    assert at(CORNERED, "juggling", goal=512).screen.idea == "row"


def test_a_costly_move_is_warned_of_whatever_the_idea(ask):
    tab = at(CROWDED, "corner", goal=4096)
    tab.run(App.move, "left")
    tab.work(ask)
    assert "right" in tab.said("warning").detail


def test_the_move_that_loses_the_game_is_offered_back(ask):
    tab = at(LAST_CHANCE, "corner")
    tab.run(App.move, "left")
    tab.work(ask)
    assert tab.view.state == "over"
    assert tab.said("warning").habit == "room"


def test_a_player_who_insists_is_not_asked_twice(ask):
    tab = at(CORNERED, "corner")
    tab.run(App.move, "up")
    tab.do(InProgress.seek_by, -1)
    tab.run(App.move, "up")
    tab.work(ask)
    assert tab.said("warning") is None
    assert tab.reloaded().said("warning") is None


def test_a_warning_survives_a_reload():
    tab = at(CORNERED, "corner")
    tab.run(App.move, "up")
    assert tab.said("warning")
    assert tab.reloaded().said("warning") == tab.said("warning")


def test_a_player_who_plays_on_is_then_left_in_peace(ask):
    tab = at(CORNERED, "merge", goal=512)
    warnings, _ = play_out(tab, pupils.masher, ask, takes_back=False)
    assert 0 < warnings < 0.13 * tab.history.cursor


def test_past_2048_a_player_who_keeps_to_their_own_way_soon_hears_no_more_of_the_idea(ask):
    start = practice_start(4096, "feed", plan.STANDARD, random.Random(0))
    tab, rng, slips = at(",".join(map(str, start)), "", goal=4096), random.Random(0), 0
    while tab.history.cursor < 110 and not tab.screen.has_ended:
        tab.run(App.move, pupils.pupil()(tab.history.game, rng))
        tab.work(ask)
        slips += bool(tab.said("warning")) and tab.said("warning").habit == "feed"
    assert 1 <= slips <= 2


def test_a_pupil_is_praised_now_and_then(ask):
    tab = at(CORNERED, "row", goal=512)
    _, praise = play_out(tab, pupils.pupil(), ask, takes_back=False)
    assert 0 < praise <= tab.history.cursor // 30


def ending(tab):
    return f"{tab.view.banner.detail} {tab.said('advice').detail}"


def made_256(store=None, help=lambda tab: None):
    tab = at(NEARLY_256, "corner", goal=256, store=store)
    tab.run(navigation.switch_coach)
    help(tab)
    tab.run(App.move, "left")
    tab.work()
    return tab


def test_a_try_ends_at_its_tile_and_never_counts_toward_best():
    tab = made_256()
    assert (tab.view.state, figures(tab.view.banner.title)) == ("won", [256])
    tab.run(App.move, "up")
    assert tab.refused
    assert tab.library.best(4) == Best()
    assert figures(ending(tab)) == [1, 1, 256, 2]


def test_three_tries_alone_move_the_player_up_and_play_again_deals_the_next_step():
    tab = made_256(made_256(made_256().store).store)
    assert figures(ending(tab)) == [3, 3, 512]
    assert tab.said("advice").link == Topic(2)
    assert tab.library.goal() == 512
    tab.run(navigation.play_again)
    assert (max(tab.history.game.cells), tab.view.offer) == (256, "")


def test_a_try_with_an_undo_or_a_hint_is_counted_apart_and_moves_nobody_up(ask):
    def undo(tab):
        tab.run(App.move, "up")
        tab.do(InProgress.seek_by, -1)

    def hint(tab):
        tab.run(App.ask_coach, Play)
        tab.work(ask)

    tab = made_256(made_256(made_256(help=undo).store, hint).store)
    assert figures(ending(tab)) == [2, 2, 1, 1, 256, 2]
    assert tab.library.goal() == 256


def test_how_a_try_alone_ended_stands_whatever_is_undone_or_reviewed_afterwards(ask):
    made = made_256()
    made.do(InProgress.seek_by, -1)
    missed = at(LAST_CHANCE, "room", goal=1024)
    missed.run(App.move, "left")
    missed.do(InProgress.seek_by, -1)
    missed.run(App.move, "down")
    assert [tab.attempt.result.guide.alone for tab in (made, missed)] == ["made", "missed"]


def test_the_link_deals_for_the_players_own_step_habit_and_corner():
    home = plan.Home("up", "right")
    player = pupils.pupil(["corner", "row"])
    games = [pupils.played(player, f"game {number}", home) for number in range(3)]
    tab, goal = AppTab(with_games(games), "Guided."), plan.diagnose(games).goal
    assert (tab.screen.idea, home_of(tab), tab.screen.fragment) == ("merge", home, "guided")
    assert tab.history.game.cells[home.corner] == goal // 2 > 128


@pytest.mark.parametrize("goal", [256, 4096, 32768])
def test_a_link_to_any_step_deals_afresh_at_each_try_and_keeps_one_under_way(goal):
    tab = AppTab(fragment=f"guided={goal}")
    first = tab.history.game
    assert (max(first.cells), tab.view.state) == (goal // 2, "playing")
    tab.run(App.move, first.legal_moves[0])
    assert tab.reloaded().history == AppTab(tab.store, f"guided={goal}").history == tab.history
    tab.do(InProgress.new_game)
    assert tab.history.game != first
    tab.do(InProgress.take_back)
    assert tab.history.start == first
    assert len(tab.library.games()) == 1
    assert tab.attempt.place == Place.guided(goal)


def test_a_link_to_no_step_is_refused():
    tab = AppTab(fragment="guided=300")
    assert "256 to 32768" in tab.told
    assert type(tab.screen) is Play


def test_a_try_leaves_the_players_own_game_alone():
    tab = AppTab().play(5)
    own = tab.history
    tab.follow("guided")
    tab.run(App.move, tab.history.game.legal_moves[0])
    tab.run(navigation.go_to_my_game)
    assert tab.history == own
    assert not tab.attempt.result.assisted


def test_an_export_carries_it_to_another_device():
    tab = at(CORNERED, "row")
    tab.run(App.move, "up")
    tab.do(InProgress.seek_by, -1)
    other = AppTab()
    other.run(backup.import_file, backup.exported(tab).encode())
    other.go(GUIDED)
    assert other.attempt.result.guide == tab.attempt.result.guide
    assert other.history == tab.history


def test_a_sample_with_tries_opens_whole():
    tab = opened_sample("storage-ladder.json")
    tab.go(GUIDED, afresh=True)
    assert (tab.told, tab.library.goal(), tab.history.cursor) == ("", 512, 3)
    assert practice_rates(tab.results(), 256) == ((1, 1), (3, 4))
