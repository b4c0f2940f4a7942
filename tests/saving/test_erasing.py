"""Erasing everything, and taking it back."""

from tests.games import AppTab
from tests.saving.devices import stocked
from twenty48.app import backup, navigation
from twenty48.saving.kinds import BEST
from twenty48.saving.merge import ROOM_TO_PLAY


def test_an_erase_is_taken_back_whole_after_a_reload_and_a_second_erase():
    tab = stocked(games=3)
    tab.store.data["set-aside:game:x"] = "?"
    before = dict(tab.store.data)
    tab.run(backup.erase)
    tab.run(backup.erase)
    assert not tab.results()
    tab = tab.reloaded()
    tab.run(backup.bring_back)
    assert tab.store.data == before
    assert tab.tab_store.keys("erased:") == []


def test_taking_back_an_erase_keeps_what_was_played_since():
    tab = stocked(games=3)
    old, best = {result.id for result in tab.results()}, tab.screen.stored.best
    tab.run(backup.erase)
    since = tab.play(4).attempt
    tab.answer_notice("Bring it back")
    assert {result.id for result in tab.results()} == old | {since.result.id}
    assert tab.attempt == since
    assert tab.library.read(BEST, 5) == best


def test_what_an_erase_could_not_bring_back_for_want_of_room_can_still_be():
    tab = stocked(games=12, moves=60)
    tab.run(backup.erase)
    tab.play(4)
    tab.store.room = tab.store.used() + ROOM_TO_PLAY + 5000
    tab.run(backup.bring_back)
    assert "no room for the moves" in tab.told
    tab.store.room = 10**9
    tab.run(backup.bring_back)
    assert all(saved.history for saved in tab.library.games())


def test_erased_data_that_the_store_has_no_room_for_can_still_be_brought_back_after_a_reload():
    tab = stocked(games=3)
    results = tab.results()
    tab.run(backup.erase)
    tab.store.room = 1000
    tab.run(backup.bring_back)
    tab.store.room = 10**9
    tab = tab.reloaded()
    tab.run(backup.bring_back)
    assert tab.results() == results


def test_an_erase_that_a_reload_would_make_final_says_so():
    for room, until in [(10**9, "you close"), (500, "you reload or close")]:
        tab = stocked(games=3)
        tab.run(navigation.watch, tab.history)
        tab.settle()
        tab.tab_store.room = room
        tab.run(backup.erase)
        assert until in tab.told
        assert tab.tab.keys("step:") == [f"step:{tab.entry}"]  # stored, or waiting for room


def test_a_tab_that_had_nothing_left_to_erase_offers_nothing_back():
    first = stocked(games=3)
    second, results = AppTab(first.store), first.results()
    for tab in (first, second):
        tab.run(backup.erase)
    assert not second.notices["data"].buttons
    assert not second.tab.keys("erased:")
    first.run(backup.bring_back)
    assert second.results() == results
