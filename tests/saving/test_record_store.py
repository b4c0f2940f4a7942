"""Storage that is damaged, newer or full."""

import json
import re

import pytest

from tests.games import SAMPLES, AppTab, MemoryStore
from tests.saving.devices import stocked
from twenty48.app import backup, bringing
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import GAME
from twenty48.saving.vault import RESERVE


def test_a_field_that_this_release_does_not_know_survives_every_write():
    tab = stocked(games=2)
    tab.do(InProgress.new_game)
    keys = [GAME.key(tab.attempt.result.id), "slot:own=5", "best:5", "settings"]
    for key in keys:
        text = tab.store.data[key].replace('"play":{', '"play":{"later":[2],')
        tab.store.data[key] = text.replace("{", '{"later":1,', 1)
    before, tab = dict(tab.store.data), tab.reloaded().play(150)
    tab.library.change_settings(tab.library.settings()._replace(theme="dark"))
    for key in keys:
        assert tab.store.data[key] != before[key]
        assert json.loads(tab.store.data[key])["later"] == 1
    assert json.loads(tab.store.data[keys[0]])["play"]["later"] == [2]


@pytest.mark.parametrize("kind", ["game", "slot", "best", "settings"])
@pytest.mark.parametrize("damage", [lambda text: text[:-4], lambda _: "[]", lambda _: '{"v":1}'])
def test_a_damaged_value_is_set_aside_and_the_rest_loads(kind, damage):
    old = stocked()
    names = {"game": GAME.key(old.attempt.result.id), "slot": "slot:own=5", "best": "best:5"}
    store, key = old.store, names.get(kind, kind)
    store.data[key] = damaged = damage(store.data[key])
    tab = AppTab(store)
    tab.run(AppTab.choose_size, 5)
    assert tab.told.count("set aside") == len(tab.notices) == 1
    assert [store.data[key] for key in store.keys("set-aside:")] == [damaged]
    assert tab.screen.stored.best == old.screen.stored.best
    assert (tab.attempt == old.attempt) == (kind != "game")
    assert not tab.reloaded().notices


def test_a_damaged_game_larger_than_the_free_space_does_not_stop_saving():
    old = stocked()
    old.store.data[GAME.key(old.attempt.result.id)] = damaged = "x" * 50_000
    old.store.room = old.store.used() + 2000
    tab = AppTab(old.store).play(5)
    assert tab.saving
    assert tab.reloaded().history.cursor == 5
    assert damaged in tab.store.data.values()


def test_with_no_room_at_all_a_damaged_game_keeps_all_but_its_tail():
    old = stocked()
    old.store.data[GAME.key(old.attempt.result.id)] = "x" * 5000
    old.store.room = old.store.used()
    AppTab(old.store)
    assert [len(text) > 4950 for text in old.store.items("set-aside:").values()] == [True]


def test_a_tab_that_has_stopped_saving_keeps_its_own_game():
    tab = stocked()
    tab.store.data["best:5"] = '{"v":9}'
    tab.play(5).follow_other_tab(GAME.key(tab.attempt.result.id))
    assert tab.history.cursor == 35


@pytest.mark.parametrize("prefix", ["game", "slot", "best", "settings"])
def test_a_newer_value_stops_all_saving_and_exporting(prefix):
    store = stocked().store
    for key in store.keys(prefix):
        store.data[key] = '{"v":9}'
    before = dict(store.data)
    tab = AppTab(store).play(5)
    tab.do(InProgress.new_game)
    assert [label for notice in tab.notices.values() for label in notice.buttons] == ["Reload"]
    assert tab.run(backup.exported) is None
    assert re.search("exported.*newer version", tab.told)
    tab.run(bringing.bring, (SAMPLES / "export-v1.json").read_bytes())
    assert "not imported. A newer version" in tab.told
    assert store.data == before


def test_not_saved_is_told_each_time_and_for_as_long_as_it_is_true():
    tab = AppTab(MemoryStore(room=0))
    for _ in range(2):
        tab.play(20)
        assert not tab.saving
        assert tab.told.count("nothing is being saved") == 1
        tab.store.room = 10**6
        tab.play(1)
        assert tab.saving
        assert tab.told == ""
        reloaded = tab.reloaded()
        assert reloaded.attempt == tab.attempt
        assert reloaded.screen.stored.best == tab.screen.stored.best
        del tab.store.data[RESERVE]
        tab.store.room = tab.store.used()


def test_what_waits_to_be_saved_never_overwrites_another_tabs_later_moves():
    tab = stocked()
    del tab.store.data[RESERVE]
    tab.store.room = tab.store.used()
    assert not tab.play(3).saving
    tab.store.room = 10**6
    other = AppTab(tab.store).play(9)
    tab.follow_other_tab(GAME.key(other.attempt.result.id))
    tab.library.change_settings(tab.library.settings()._replace(theme="dark"))
    assert tab.reloaded().history == other.history
