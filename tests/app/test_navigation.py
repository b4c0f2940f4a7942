from dataclasses import replace

import pytest

from tests.games import AppTab, link_to, played
from twenty48.app import jobs, menu, opening
from twenty48.app.app import App
from twenty48.app.opening import Opening
from twenty48.app.play import Play
from twenty48.app.study import Study
from twenty48.app.swipes import swipe
from twenty48.game.formats.replay_code import Recording
from twenty48.game.place import Place


def test_a_step_is_added_only_where_back_would_lead_elsewhere():
    tab = AppTab()
    steps = [tab.step]
    for target in (
        None,
        Place("challenge", 4, "kiwi"),
        Place("challenge", 4, "kiwi"),
        Recording.of(played(3)),
    ):
        tab.go(target)
        steps.append(tab.step)
    assert [steps.index(step) for step in steps] == [0, 0, 2, 2, 4]


def test_a_long_replay_opens_a_part_at_a_time(monkeypatch):
    monkeypatch.setattr(opening, "MOVES_A_TURN", 100)
    history = played(350, size=6)
    tab = AppTab(fragment=link_to(history))
    assert (type(tab.screen), tab.screen.so_far.cursor) == (Opening, 100)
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
    assert tab.screen.place.kind == "own"


def test_an_ambiguous_seed_opens_as_written_and_its_other_reading_in_one_press():
    tab = AppTab(fragment="seed=kiwi.")
    assert (tab.screen.place.seed, tab.notices["link"].label) == ("kiwi.", "Open “kiwi”")
    assert not tab.reloaded().notices
    tab.answer_notice("act", "link")
    assert (tab.screen.place.seed, tab.notices) == ("kiwi", {})


def test_a_dailys_replay_is_shared_as_the_daily():
    tab = AppTab(fragment="daily=2027-01-31").play(3)
    menu.watch(tab, tab.history)
    assert menu.challenge(tab)[1] == "daily=2027-01-31"


def test_no_command_reaches_the_players_game_from_a_replay():
    tab = AppTab().play(5)
    stored = dict(tab.store.data)
    menu.watch(tab, played(9))
    for direction in ("right", "right", "down", "left"):
        tab.run(App.move, direction)
    tab.act(Play, Play.new_game)
    assert (tab.history.cursor > 1, tab.store.data) == (True, stored)


def test_a_failure_of_the_coach_is_told_until_it_answers():
    async def fail(*_):
        raise jobs.NoAnswerError("silent")

    async def answer(*_):
        return ["up", 512, {"up": 0.5}]

    tab = AppTab()
    tab.do(Play.ask_hint)
    tab.work(fail)
    assert ("stopped answering" in tab.told, jobs.wanted(tab)) == (True, None)
    tab.do(Play.ask_hint)
    tab.work(answer)
    assert (tab.told, tab.screen.hint.move) == ("", "up")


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
