import re
import subprocess
import sys
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.games import AppTab, link_to, played
from tools.site.node import ROOT
from twenty48.app import navigation
from twenty48.app.app import App
from twenty48.app.screens import opening
from twenty48.app.screens.opening import Opening
from twenty48.app.screens.study.state import Study
from twenty48.app.swipes import swipe
from twenty48.game.formats.replay_code import Recording
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.saving.in_progress import InProgress
from twenty48.words import sharing


def test_an_entry_is_added_only_where_back_would_lead_elsewhere():
    tab = AppTab()
    entries = [tab.entry]
    for target in (
        None,
        Place("challenge", 4, "kiwi"),
        Place("challenge", 4, "kiwi"),
        Recording.of(played(3)),
    ):
        tab.go(target)
        entries.append(tab.entry)
    assert [entries.index(entry) for entry in entries] == [0, 0, 2, 2, 4]


def test_a_long_replay_opens_a_part_at_a_time(monkeypatch):
    monkeypatch.setattr(opening, "MOVES_A_TURN", 100)
    history = played(350, size=6)
    tab = AppTab(fragment=link_to(history))
    assert isinstance(tab.screen, Opening)
    assert tab.screen.so_far.cursor == 100
    tab.work()
    assert tab.history == history.seek(0)
    tab.do(Study.seek, 222)
    again = tab.reloaded()
    again.work()
    assert again.screen == tab.screen


@pytest.mark.parametrize("sound_moves", [0, 250])
def test_a_replay_with_an_impossible_move_leads_home(monkeypatch, sound_moves):
    monkeypatch.setattr(opening, "MOVES_A_TURN", 100)
    history = played(sound_moves, size=6)
    tab = AppTab(
        fragment=link_to(replace(history, moves=history.moves + "l" * 99, cursor=sound_moves + 99))
    )
    tab.work()
    assert "is not possible" in tab.told
    assert tab.screen.stored.place.kind == "own"


def test_an_ambiguous_seed_opens_as_written_and_its_other_reading_in_one_press():
    tab = AppTab(fragment="seed=kiwi.")
    assert tab.screen.stored.place.seed == "kiwi."
    assert next(iter(tab.notices["link"].buttons)) == "Open “kiwi”"
    assert not tab.reloaded().notices
    tab.answer_notice("Open “kiwi”")
    assert tab.screen.stored.place.seed == "kiwi"
    assert tab.notices == {}


def test_a_dailys_replay_is_shared_as_the_daily():
    tab = AppTab(fragment="daily=2027-01-31").play(3)
    tab.run(navigation.watch, tab.history)
    assert sharing.challenge(tab.history)[1] == "daily=2027-01-31"


def test_no_command_reaches_the_players_game_from_a_replay():
    tab = AppTab().play(5)
    attempt = tab.attempt
    tab.run(navigation.watch, played(9))
    for direction in ("right", "right", "down", "left"):
        tab.run(App.move, direction)
    tab.do(InProgress.new_game)
    assert tab.history.cursor > 1
    assert AppTab(tab.store).attempt == attempt


@pytest.mark.parametrize(
    ("path", "direction", "at"),
    [
        ([(0, -24), (0, -80)], "up", 0),
        ([(6, 24), (20, 80)], "down", 0),
        ([(9, -26), (130, -40)], "right", 1),
        ([(-40, 25), (-80, 50), (-80, 50)], "left", 2),
        ([(11, 0)], None, None),
        ([(30, 30), (60, 61)], None, None),
    ],
)
def test_a_swipe_moves_as_soon_as_its_direction_is_plain(path, direction, at):
    moves = [swipe(*point, lifted=index == len(path) - 1) for index, point in enumerate(path)]
    first = next(((move, index) for index, move in enumerate(moves) if move), (None, None))
    assert first == (direction, at)


@pytest.mark.parametrize("link", ["daily", "seed=kiwi&size=5", "race=512", ""])
def test_my_game_returns_to_the_game_that_was_left_even_after_a_reload(link):
    tab = AppTab(fragment=link).play(3)
    left = tab.attempt
    tab.run(navigation.watch, tab.history)
    tab.run(navigation.set_up, tab.history)
    tab = tab.reloaded()
    tab.run(navigation.go_to_my_game)
    assert tab.attempt == left
    tab.run(navigation.go_to_my_game)
    assert tab.screen.stored.place.kind == "own"


@pytest.mark.parametrize("look", [navigation.set_up, navigation.watch, navigation.review])
def test_my_game_is_never_a_practice_game(look):
    tab = AppTab().play(5)
    own = tab.attempt
    tab.run(navigation.watch, played(9))
    tab.run(navigation.practise, tab.history.game)
    tab.play(2).run(look, tab.history)
    tab.run(navigation.go_to_my_game)
    assert tab.attempt == own


def test_back_returns_to_the_size_that_was_left():
    tab = AppTab().play(3)
    left, first = tab.attempt, tab.bookmark
    tab.run(navigation.set_up, tab.history)
    second = tab.bookmark
    tab.choose_size(5)
    tab.back_to(second)
    tab.run(navigation.go_to_my_game)
    assert tab.attempt == left
    tab.choose_size(6)
    tab.back_to(first)
    assert tab.attempt == left
    assert tab.reloaded().attempt == left


@pytest.mark.parametrize("days", [-1, 1])
def test_play_again_on_another_days_daily_gives_todays(days):
    tab = AppTab(fragment=f"daily={dates.today() + timedelta(days)}").play(2000)
    tab.run(navigation.play_again)
    assert tab.screen.stored.place == Place.daily(dates.today())
    assert not tab.attempt.result.assisted


def test_play_again_on_todays_daily_is_a_second_try():
    tab = AppTab(fragment="daily").play(2000)
    place = tab.screen.stored.place
    tab.run(navigation.play_again)
    assert tab.screen.stored.place == place
    assert tab.history.cursor == 0


def test_start_up_loads_no_screen_but_play():
    script = "import sys, twenty48.app.navigation; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT / "py", text=True)
    assert re.findall(r"twenty48\.(?:coach|app\.screens\.\w+)", loaded) == [
        "twenty48.app.screens.play"
    ]
