"""The one message that the page shows."""

from itertools import permutations
from typing import get_args

from tests.games import AppTab, MemoryStore, figures
from tools import pupils
from twenty48.app.app import App
from twenty48.app.screens.play import Play
from twenty48.app.view import Message, MessageKind
from twenty48.saving.in_progress import InProgress


def kind(tab):
    return tab.shown().message.kind


def test_of_two_messages_the_same_one_shows_whichever_came_first_and_with_its_own_marks():
    silent, kinds = AppTab().view._replace(message=None), get_args(MessageKind)
    for pair in permutations(range(len(kinds)), 2):
        view = silent
        for rank in pair:
            view = view.saying(Message(kinds[rank], "Words"), rings=(rank,))
        assert (view.message.kind, view.rings) == (kinds[min(pair)], (min(pair),))
    assert silent.saying(Message("warning")).message is None


def test_a_toast_gives_way_to_a_hint_and_only_one_that_was_asked_for_covers_it(ask):
    tab = AppTab().play(3)
    tab.run(App.offer_update)
    assert kind(tab) == "update"
    tab.run(App.mention, "Ready")
    assert kind(tab) == "toast"
    tab.run(App.ask_coach, Play)
    tab.work(ask)
    assert kind(tab) == "hint"
    tab.run(App.mention, "Ready")
    assert kind(tab) == "hint"
    tab.run(App.cheer, "Copied")
    assert kind(tab) == "toast"


def test_each_notice_shows_when_it_comes_and_until_dismissed_waits_only_for_what_is_asked(ask):
    tab = AppTab(fragment="bad").play(3)
    tab.run(App.offer_update)
    tab.run(App.mention, "Ready")
    assert "not opened" in tab.shown().message.detail
    tab.run(App.ask_coach, Play)
    tab.work(ask)
    assert kind(tab) == "hint"
    tab.run(App.cheer, "Copied")
    tab.run(App.tell, "data", "Damaged")
    assert tab.shown().message.detail == "Damaged"
    tab.run(App.cheer, "Copied")
    assert kind(tab) == "toast"
    tab.run(App.cheer, "")
    for told in ("Damaged", "not opened"):
        assert told in tab.shown().message.detail
        tab.run(App.answer_notice, "")
    assert kind(tab) == "hint"
    assert kind(tab.play(1)) == "update"


def test_a_notice_that_a_lesson_has_covered_is_back_in_play():
    tab = AppTab(MemoryStore({"settings": "{"}), "lesson=1")
    assert kind(tab) == "notice"
    tab.follow("lesson=2")
    assert kind(tab) == "task"
    tab.follow("")
    assert "set aside" in tab.shown().message.detail


def test_a_cheer_ends_with_its_game():
    tab = AppTab()
    for leave in (lambda: tab.do(InProgress.new_game), lambda: tab.follow("daily")):
        tab.play(3).run(App.cheer, "Well done")
        tab.run(App.move, tab.history.game.legal_moves[0])
        assert kind(tab) == "toast"
        leave()
        assert kind(tab) != "toast"


def test_each_first_large_tile_is_cheered_but_a_win_is_said_only_by_its_card():
    games = (pupils.played(pupils.pupil(), f"game {number}") for number in range(9))
    win = next(game for game in games if game.game.won)
    tab, cheers = AppTab(fragment=f"seed={win.start.seed}"), []
    while not tab.shown().banner:
        tab.run(App.move, win.move_at(tab.history.cursor))
        cheers += figures(tab.toast)
        tab.cheer("")
    assert cheers == [256, 512, 1024]
