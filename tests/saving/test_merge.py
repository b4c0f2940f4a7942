"""Merging another device's records into ours."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import SAMPLES, AppTab, figures, played
from tests.saving.devices import carry, device
from twenty48.app import backup, bringing
from twenty48.game.place import Place
from twenty48.game.records.attempt import Attempt, Report
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import Settings
from twenty48.saving.merge import ROOM_TO_PLAY
from twenty48.saving.stored_game import Saved
from twenty48.words import notices

SAMPLE = (SAMPLES / "export-v1.json").read_bytes()


def with_past_games(count, since):
    tab, history = AppTab(), played(200, size=5)
    for number in range(count):
        attempt = Attempt.begin(Place("own", 5, "kiwi"), since + number)
        tab.library.save(attempt.moved_to(history, since + number))
    return tab


def lines(tab):
    return {saved.history.moves for saved in tab.library.games() if saved.result.moves}


def test_a_game_in_progress_stays_and_the_other_joins_the_recent_games():
    here, there = device(10), device(80)
    mine = here.attempt
    assert carry(there, here) == notices.imported(1)
    assert here.attempt == mine
    assert lines(here) == {mine.history.moves, there.history.moves}
    assert here.screen.stored.best == there.screen.stored.best
    carry(device(3), here)
    assert here.screen.stored.best == there.screen.stored.best


def test_a_best_that_is_too_low_in_a_file_is_mended_as_it_comes_in():
    here, there = device(3), device(80)
    highest = there.history.game.score
    there.do(InProgress.new_game)
    there.store.data["best:6"] = '{"v":1,"score":0,"recounted":true}'
    carry(there, here)
    assert json.loads(here.store.data["best:6"])["score"] == highest


def test_an_import_brings_the_theme_once_and_does_not_switch_away_from_a_game():
    tab = AppTab().play(3)
    tab.run(bringing.bring, SAMPLE)
    assert tab.library.settings() == Settings(4, "dark", "fast")
    tab.library.change_settings(tab.library.settings()._replace(theme="system", motion="normal"))
    tab.run(bringing.bring, SAMPLE)
    assert tab.library.settings() == Settings(4, "system", "normal")


@pytest.mark.parametrize("undone", [0, 7])
def test_a_game_carried_to_another_device_and_back_is_one_game(undone):
    here, there = device(20), device()
    for _ in range(2):
        old_file = backup.exported(here).encode()
        carry(here, there)
        there.do(InProgress.seek_by, -undone)
        there.play(30)
        carry(there, here)
        assert here.history == there.history
        assert len(here.results()) == 1
        there.run(bringing.bring, old_file)
        assert there.history == here.history
        assert len(there.results()) == 1
        here.play(5)


def test_a_game_continued_on_both_devices_keeps_both_branches_and_counts_once():
    here, there = device(20), device()
    carry(here, there)
    for tab, choice in ((here, 0), (there, 1)):
        tab.move(tab.history.game.legal_moves[choice])
    mine = here.attempt
    carry(there.play(60), here)
    assert here.attempt == mine
    assert lines(here) == {mine.history.moves, there.history.moves}
    assert here.records(6).unfinished == 1
    assert here.records(6).best == there.screen.stored.best.score


@pytest.mark.parametrize("review", [{"accuracy": 61}, {"report": Report(70, 20, "row:2")}])
def test_a_review_on_another_device_comes_along_unless_the_game_has_gone_on(review):
    here, there, further = device(20), device(), device()
    carry(here, there)
    carry(here, further)
    there.library.save(there.attempt._replace(result=there.attempt.result._replace(**review)))
    carry(there, here)
    carry(there, further.play(1))
    ((name, value),) = review.items()
    assert [getattr(tab.attempt.result, name) for tab in (here, further)] == [value, None]


def test_a_copy_without_moves_never_takes_ours():
    here, there = device(20), device()
    carry(here, there)
    there.library.save(Saved(there.play(30).attempt.result))
    mine = here.history
    carry(there, here)
    assert here.history == mine
    assert here.records(6).best == there.screen.stored.best.score


@pytest.mark.parametrize("free", [0, 500, ROOM_TO_PLAY + 15_000])
def test_an_import_whose_results_do_not_fit_changes_nothing(free):
    here, there = with_past_games(20, since=9000), with_past_games(150, since=1000)
    here.library.free_room()
    here.store.room = here.store.used() + free
    before = dict(here.store.data)
    assert "kB too full" in carry(there, here)
    assert here.store.data == before
    assert here.saving


def test_an_import_takes_only_free_room_says_what_it_left_out_and_brings_that_later():
    here, there = with_past_games(20, since=9000), with_past_games(150, since=1000)
    here.library.free_room()
    here.store.room = here.store.used() + ROOM_TO_PLAY + 55_000
    own = {key: text for key, text in here.store.data.items() if key.startswith("game:")}
    told = carry(there, here)
    kept = [bool(saved.history) for saved in here.library.games() if saved.result.moves]
    assert len(kept) == 170
    assert kept == sorted(kept, reverse=True)
    assert 0 < (left_out := kept.count(False)) < 150
    assert figures(told) == [150, left_out]
    assert own.items() <= here.store.data.items()
    assert here.store.room - here.store.used() >= ROOM_TO_PLAY

    before = dict(here.store.data)
    assert carry(there, here) == f"{notices.imported(0)} {notices.moves_left_out(left_out)}"
    assert here.store.data == before
    here.store.room = 10**9
    assert carry(there, here) == notices.imported(left_out)
    assert all(saved.history for saved in here.library.games())


def test_a_nearly_full_device_with_no_games_still_takes_the_results_and_the_game_in_progress():
    here, there = AppTab(), with_past_games(20, since=1000).play(9)
    here.store.room = here.store.used() + 9000
    assert "no room for the moves of 20 games" in carry(there, here)
    assert here.history == there.history
    assert len(here.results()) == 21


def test_short_of_room_a_past_game_that_went_further_keeps_its_moves():
    here, there = device(20), device()
    carry(here, there)
    further = there.play(600).history
    for tab in (here, there):
        tab.do(InProgress.new_game)
        tab.play(12).do(InProgress.new_game)
    here.store.room = here.store.used() + ROOM_TO_PLAY + 700
    carry(there, here)
    assert [bool(saved.history) for saved in here.library.games()].count(False) <= 1
    assert further.moves[:20] in {
        saved.history and saved.history.moves[:20] for saved in here.library.games()
    }


def test_an_import_takes_neither_a_standing_offer_nor_a_past_game_for_one_in_progress():
    here, there = device(20), device(30)
    here.do(InProgress.new_game)
    slot = here.screen.stored.slot
    carry(there, here)
    assert here.screen.stored.slot == slot

    there.do(InProgress.new_game)
    carry(there, new := device())
    assert new.history.moves == ""
    assert len(new.results()) == 1


def test_another_tab_that_watches_an_import_follows_it_to_the_game():
    here, there = device(), device(30)
    watcher, put = AppTab(here.store), here.store.put
    here.store.put = lambda *item: (put(*item), watcher.follow_other_tab(item[0]))[0]
    carry(there, here)
    assert here.history == watcher.history == there.history


@pytest.mark.parametrize("replayed", [0, 1])
def test_an_undo_on_the_other_device_comes_back_too(replayed):
    here, there = device(20), device()
    carry(here, there)
    there.do(InProgress.seek_by, -5)
    for _ in range(replayed):
        there.move(there.history.move_at(there.history.cursor))
    carry(there, here)
    assert here.history == there.history
    assert len(here.results()) == 1


def test_of_two_copies_with_the_same_moves_the_later_one_stands():
    here, there = device(20), device()
    carry(here, there)
    here.do(InProgress.seek_by, -1)
    there.do(InProgress.seek_by, -5)
    carry(there, here)
    assert here.history.cursor == 15


def test_a_branch_gets_its_own_moves_back_though_the_trunk_is_newer():
    here, there = device(20), device()
    carry(here, there)
    there.move(there.history.game.legal_moves[0])
    here.move(here.history.game.legal_moves[1])
    carry(there, here)
    here.do(InProgress.new_game)
    for saved in here.library.games():
        if saved.result.moves:
            here.library.save(Saved(saved.result))
    carry(there, here)
    assert [s.history for s in here.library.games() if s.result.moves] == [None, there.history]


STEPS = {
    "play": lambda tab: tab.play(7),
    "turn": lambda tab: tab.move(tab.history.game.legal_moves[-1]),
    "undo": lambda tab: tab.do(InProgress.seek_by, -3),
    "hint": lambda tab: tab.do(InProgress.with_assistance),
    "new": lambda tab: tab.do(InProgress.new_game),
}


@settings(max_examples=200)
@given(
    st.lists(
        st.tuples(st.booleans(), st.sampled_from([*STEPS, "carry", "carry"])),
        min_size=6,
        max_size=20,
    )
)
def test_import_loses_nothing_and_changes_nothing_the_second_time(steps):
    devices = [device(2), device()]
    for side, step in [(True, "carry"), *steps, (True, "carry"), (False, "carry")]:
        here, there = devices[side], devices[not side]
        if step != "carry":
            STEPS[step](here)
            continue
        before = here.library.games() + there.library.games()
        carry(there, here)
        after = here.library.games()
        for old in (saved for saved in before if saved.result.moves):
            copies = [new for new in after if new.result.trunk == old.result.trunk]
            assert max(new.result.score for new in copies) >= old.result.score
            assert max(new.result.unassisted_score for new in copies) >= old.result.unassisted_score
            # Moves go only where the player undid them, in a later copy.
            assert any(
                new.history.moves.startswith(old.history.moves)
                or (new.result.assisted and new.result.updated > old.result.updated)
                for new in copies
            )
        stored = dict(here.store.data)
        assert carry(there, here) == notices.imported(0)
        assert here.store.data == stored
