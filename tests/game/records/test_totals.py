"""Best and the daily streak."""

from datetime import datetime

import pytest

from tests.games import AppTab, MemoryStore, with_best
from twenty48.app import backup, bringing
from twenty48.game.records import dates
from twenty48.game.records.totals import Best
from twenty48.saving.fields import to_text
from twenty48.words import sharing


@pytest.fixture
def set_clock(monkeypatch):
    def set_clock(day, hour=12):
        now = int(datetime(2027, 1, day, hour).timestamp() * 1000)
        monkeypatch.setattr(dates, "now", lambda: now)

    return set_clock


def finish_daily(store, day):
    return AppTab(store, f"daily=2027-01-{day:02}").play(2000)


def shared(tab):
    result = tab.attempt.result
    return sharing.result(result, tab.library.streak_with(result)).text


def days_counted(store):
    return sorted(day.day for day in AppTab(store).library.dailies())


def streak(store):
    return len(AppTab(store).library.streak())


def test_an_import_brings_the_highest_tile():
    here = with_best("", size=4, score=3000, tile=256, holder="here")
    there = with_best("", size=4, score=2900, tile=512, holder="there")
    here.run(bringing.bring, backup.exported(there).encode())
    assert here.screen.stored.best == Best(score=3000, tile=512, holder="here")


def test_a_streak_grows_a_day_at_a_time_and_stands_until_a_day_is_missed(set_clock):
    store = MemoryStore()
    for day in (1, 2, 3):
        set_clock(day)
        AppTab(store, "daily").play(3)
        assert streak(store) == day - 1
        tab = finish_daily(store, day)
        assert streak(store) == day
    assert "3-day streak" in tab.view.banner.detail
    assert shared(tab).endswith("\n🔥 3-day streak")
    set_clock(5)
    assert streak(store) == 0


def test_a_daily_may_run_past_midnight_but_an_old_one_fills_no_gap(set_clock):
    store = MemoryStore()
    set_clock(2, hour=23)
    AppTab(store, "daily").play(3)
    set_clock(3, hour=0)
    for day in (1, 2, 3):
        finish_daily(store, day)
    assert days_counted(store) == [2, 3]


def test_tomorrows_daily_from_a_friend_counts_for_its_day_but_next_weeks_does_not(set_clock):
    store = MemoryStore()
    set_clock(1)
    for day in (1, 2, 8):
        finish_daily(store, day)
    assert days_counted(store) == [1, 2]
    set_clock(3)
    assert streak(store) == 2


@pytest.mark.parametrize(("moves_on_its_day", "finished_on"), [(0, 2), (0, 11), (1, 11)])
def test_a_daily_that_is_opened_and_left_fills_no_gap_later(
    set_clock, moves_on_its_day, finished_on
):
    store = MemoryStore()
    set_clock(1)
    AppTab(store, "daily").play(moves_on_its_day)
    set_clock(finished_on)
    finish_daily(store, 1).library.games()
    assert 1 not in days_counted(store)


@pytest.mark.parametrize("fragment", ["", "study=1200000000000000"])
def test_dailies_that_were_never_counted_join_the_days_that_were(set_clock, fragment):
    store = MemoryStore()
    for day in (2, 3):
        set_clock(day)
        finish_daily(store, day)
    store.data["dailies"] = to_text({"v": 1, "days": "2027-01-01"})
    store.data["best:4"] = to_text({"v": 1, "score": 9000})
    assert sorted(day.day for day in AppTab(store, fragment).library.dailies()) == [1, 2, 3]


def test_days_played_on_two_devices_make_one_streak(set_clock):
    stores = MemoryStore(), MemoryStore()
    for day in (1, 2, 3):
        set_clock(day)
        finish_daily(stores[day % 2], day)
    AppTab(stores[0]).run(bringing.bring, backup.exported(AppTab(stores[1])).encode())
    assert streak(stores[0]) == 3


def test_a_damaged_streak_is_set_aside_and_recounted(set_clock):
    set_clock(1)
    store = MemoryStore({"dailies": '{"v":1,"days":"soon"}'})
    assert "daily streak was set aside" in AppTab(store).told
    finish_daily(store, 1)
    assert streak(store) == 1
    store.data["dailies"] = "?"
    assert streak(store) == 1
