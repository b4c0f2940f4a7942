"""Best, endings and the daily streak."""

from datetime import datetime

import pytest

from tests.games import AppTab, MemoryStore, link_to, played
from twenty48.app import backup, bringing
from twenty48.game.records import dates
from twenty48.game.records.attempt import Ending
from twenty48.game.records.totals import Best, highest_tile_within, standing_streak
from twenty48.saving.fields import to_text
from twenty48.saving.in_progress import InProgress
from twenty48.words import endings, sharing

LONG = "seed=kiwi&size=3"  # as AppTab plays it, it makes a 64


def with_best(fragment, size=3, **best):
    return AppTab(MemoryStore({f"best:{size}": to_text({"v": 1} | best)}), fragment)


def marks(tab):
    """Play to the end, reloading at every move. Gives what was marked, with the score then."""
    found = []
    while not tab.history.game.over:
        tab = tab.reloaded()
        before = tab.view.best
        if feat := endings.feats(before, tab.play(1).view.best, tab.history.game.size):
            found.append((feat, tab.history.game.score))
    return found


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
    return standing_streak(AppTab(store).library.dailies(), dates.today())


def test_a_first_game_has_no_best_to_beat_and_marks_only_a_large_tile_and_only_once():
    tab = AppTab(fragment=LONG)
    tab.store.full_reads = 0
    assert [feat for feat, _ in marks(tab)] == ["Your first 64!"]
    assert tab.store.full_reads == 0
    tab.do(InProgress.new_game)
    assert marks(tab) == []


def test_a_new_best_is_marked_once_even_if_the_old_one_was_equalled_on_the_way():
    tab = AppTab(fragment=LONG)
    while tab.history.game.score < 200:
        tab.play(1)
    equalled = tab.history.game.score
    ((feat, score),) = marks(with_best(LONG, score=equalled, tile=64, holder="old"))
    assert feat == endings.NEW_BEST
    assert score > equalled


def test_a_best_stored_without_its_tile_never_makes_an_old_tile_the_first():
    assert marks(with_best(LONG, score=10_000)) == []
    assert [highest_tile_within(score) for score in (0, 255, 256, 18_432)] == [4, 32, 64, 2048]


def test_an_import_brings_the_highest_tile():
    here = with_best("", size=4, score=3000, tile=256, holder="here")
    there = with_best("", size=4, score=2900, tile=512, holder="there")
    here.run(bringing.bring, backup.exported(there).encode())
    assert here.screen.stored.best == Best(score=3000, tile=512, holder="here")


def test_the_end_says_how_the_game_went_against_best():
    first = AppTab(fragment="seed=kiwi").play(2000)
    nearly = with_best("seed=kiwi", size=4, score=first.history.game.score + 1).play(2000)
    assert nearly.view.banner.detail == "99% of your best"
    practice = with_best("board=2,2,0/0,0,0/0,0,0", score=10_000).play(500)
    assert practice.view.banner.detail == "No moves left"


def test_a_streak_grows_a_day_at_a_time_and_stands_until_a_day_is_missed(set_clock):
    store = MemoryStore()
    for day in (1, 2, 3):
        set_clock(day)
        AppTab(store, "daily").play(3)
        assert streak(store) == day - 1
        tab = finish_daily(store, day)
        assert streak(store) == day
    assert "3-day\xa0streak" in tab.view.notes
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
    assert days_counted(store) == []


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


@pytest.mark.parametrize(
    ("tile", "ladder", "medal"),
    [
        (4, "⬜" * 8, []),
        (512, "🟦🟦🟩🟩🟨🟧⬜⬜", ["🥉 Bronze medal"]),
        (4096, "🟦🟦🟩🟩🟨🟧🟥🏆", ["🥇 Gold medal"]),
    ],
)
def test_a_shared_result_holds_only_figures_a_ladder_and_a_medal(tile, ladder, medal):
    attempt = AppTab(fragment="daily=2027-01-31").attempt
    result = attempt.result._replace(end=Ending(7356, tile, 520, True), tile=tile)
    assert endings.shared_result(result, days=1).splitlines() == [
        "twenty48 Daily, 31 Jan 2027",
        f"{ladder} {tile}",
        *medal,
        "7,356 points · 520 moves",
    ]


def test_a_review_leaves_out_undone_moves_but_not_the_rest_of_a_replay():
    tab = AppTab().play(9)
    tab.do(InProgress.seek_by, -4)
    for each, moves in [(tab, 5), (AppTab(fragment=link_to(played(20))), 20)]:
        each.review()
        assert len(each.screen.study.line.moves) == moves
        assert each.screen.name == "review"
