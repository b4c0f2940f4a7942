"""A full store: packing, the reserve, and moves that go only when the player asks."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import AppTab, MemoryStore, given_game, histories, opened_sample, played
from tools.games import saved_at
from twenty48.app import backup
from twenty48.game.place import Place
from twenty48.saving import kept
from twenty48.saving.fields import from_text, to_text
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import GAME
from twenty48.saving.stored_game import packed
from twenty48.saving.vault import RESERVE, RESERVE_LENGTH, Vault
from twenty48.words import notices

LONG = played(1000, size=6)


def with_past_games(count):
    tab = AppTab()
    tab.choose_size(8)
    tab.play(5)
    for number in range(count):
        tab.library.save(saved_at(LONG, when=number))
    return tab


def fill(tab):
    """As another app on the origin might."""
    tab.store.room = tab.store.used()
    return tab


def past(tab):
    """Oldest first."""
    return [saved for saved in reversed(tab.library.games()) if saved.result.size == 6]


def short_of_room(games):
    tab = with_past_games(games)
    tab.library.free_room()
    return fill(tab).play(5)


def packed_keys(store):
    return [key for key, text in store.items("game:").items() if "packed" in json.loads(text)]


@given(histories, st.integers(0, 300))
def test_a_packed_game_opens_as_it_was(history, cursor):
    saved = saved_at(history.seek(cursor), when=1)
    data = GAME.encode(saved, {})
    text = to_text(GAME.encode(packed(saved, data), data))
    assert GAME.decode(from_text(text)).value.attempt == saved.attempt


def test_a_packed_game_of_a_thousand_moves_takes_under_700_characters():
    saved = saved_at(LONG, when=1_800_000_000_000)
    assert len(to_text(GAME.encode(packed(saved, GAME.encode(saved, {})), {}))) < 700


def test_a_game_with_given_tiles_packs_too():
    saved = saved_at(given_game(100), when=1)
    assert packed(saved, GAME.encode(saved, {})).history == saved.history


def test_a_game_with_a_field_that_packing_would_lose_is_left_as_it_is():
    saved = saved_at(LONG, when=1)
    assert packed(saved, GAME.encode(saved, {"play": {"later": 1}})) is None


def test_a_full_store_packs_past_games_and_loses_nothing():
    tab = with_past_games(20)
    before = [saved.attempt for saved in past(tab)]
    fill(tab).play(30)
    assert len(packed_keys(tab.store)) == 20
    assert [saved.attempt for saved in past(tab.reloaded())] == before
    assert tab.told == ""
    assert not tab.library.is_short_of_room
    assert len(tab.store.data[RESERVE]) == RESERVE_LENGTH


def test_a_packed_game_can_be_resumed_and_played_on():
    tab = with_past_games(1)
    tab.library.free_room()
    (saved,) = past(tab)
    tab.choose_size(6)
    assert tab.attempt == saved.attempt
    assert tab.play(1).reloaded().history.cursor == 1001
    assert packed_keys(tab.store) == []


def test_a_damaged_packed_game_is_set_aside_when_it_is_opened():
    tab = with_past_games(1)
    tab.library.free_room()
    (key,) = packed_keys(tab.store)
    tab.store.data[key] = tab.store.data[key].replace('"replay":"1.', '"replay":"1.A')
    tab.run(AppTab.choose_size, 6)
    assert "set aside" in tab.told


def test_the_game_in_progress_is_saved_in_a_store_that_others_keep_full():
    tab = short_of_room(games=4)
    for _ in range(3):
        fill(tab).play(100)
        tab.do(InProgress.new_game)
    assert fill(tab).play(7).reloaded().attempt == tab.attempt
    assert tab.library.is_short_of_room
    assert [saved.has_moves for saved in past(tab)] == [True] * 4


def test_while_room_is_short_moves_read_no_old_games():
    tab = short_of_room(games=4)
    tab.store.full_reads = 0
    tab.play(50)
    assert tab.store.full_reads == 0


def test_with_even_the_reserve_gone_nothing_is_deleted_unasked():
    tab = short_of_room(games=40)
    del tab.store.data[RESERVE]
    fill(tab).play(20)
    assert not tab.saving
    assert tab.library.is_short_of_room
    assert all(saved.has_moves for saved in past(tab))
    tab.run(AppTab.make_room)
    assert tab.reloaded().attempt == tab.attempt


def test_making_room_takes_the_moves_of_the_older_half_and_no_result():
    tab = short_of_room(games=6)
    results = tab.results()
    tab.run(AppTab.make_room)
    assert [saved.has_moves for saved in past(tab)] == [False] * 3 + [True] * 3
    assert tab.results() == results
    assert "3 old replays" in tab.toast
    assert not tab.library.is_short_of_room


def test_the_player_is_offered_an_export_and_then_still_has_the_choice():
    tab = short_of_room(games=6)
    assert "nearly full" in tab.told
    exported = tab.run(AppTab.answer_notice, "Export")
    assert exported.count('"id"') == len(tab.library.games())
    assert all(saved.has_moves for saved in past(tab))
    tab.run(AppTab.answer_notice, "Make room")
    assert not all(saved.has_moves for saved in past(tab))
    assert tab.told == ""


def test_making_room_spares_every_game_that_is_in_progress_or_on_offer():
    tab = AppTab()
    tab.choose_size(3)
    last_board = tab.play(500).attempt
    tab.choose_size(5)
    on_offer = tab.play(20).attempt
    tab.do(InProgress.new_game)
    tab.go(Place("challenge", 3, "kiwi"))
    on_screen = tab.play(500).attempt
    tab.run(AppTab.make_room)
    assert "no old replays" in tab.told
    for spared in (last_board, on_offer, on_screen):
        assert tab.library.attempt(spared.result.id) == spared


def test_room_that_comes_free_ends_the_shortage():
    tab = short_of_room(games=1)
    assert tab.library.is_short_of_room
    tab.store.room = 10**9
    assert not tab.play(1).library.is_short_of_room


def test_blocked_storage_is_no_shortage():
    assert not AppTab(MemoryStore(room=0)).play(5).library.is_short_of_room


def test_the_reserve_waits_for_the_first_move_and_is_never_exported():
    tab = AppTab()
    assert tab.store.used() < 1000
    assert RESERVE in tab.play(1).store.data
    assert len(backup.exported(tab)) < 1500


def test_an_import_that_fits_only_when_packed_brings_every_move():
    there, here = with_past_games(40), AppTab()
    here.store.room = there.store.used() - RESERVE_LENGTH
    here.run(backup.import_file, backup.exported(there).encode())
    assert [saved.history for saved in past(here)] == [LONG] * 40
    here.run(backup.import_file, backup.exported(there).encode())
    assert here.toast == notices.imported(0)


@pytest.mark.parametrize("sample", ["storage-packed.json", "export-packed.json"])
def test_a_sample_with_a_packed_game_opens_whole(sample):
    tab = opened_sample(sample)
    (result,) = tab.records().finished
    assert result.lost_before
    history = tab.library.attempt(result.id).history
    assert history.start.seed == "kiwi"
    assert len(history.moves) == result.end.moves > 50
    assert history.to_end().game.score == result.end.score


def test_a_review_of_any_length_is_kept_if_there_is_room(monkeypatch):
    monkeypatch.setattr(kept, "MOST_KEPT", 100)
    vault, review = Vault(MemoryStore()), list(range(999))
    kept.keep(vault, "first", review, now=1)
    assert kept.recall(vault, "first") == review
    kept.keep(vault, "second", review, now=2)
    assert kept.recall(vault, "first") is None
