import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import MemoryStore, histories, json_values, open_session, play, played
from twenty48.game import saves
from twenty48.game.attempt import Attempt
from twenty48.game.place import Place
from twenty48.game.saves import SaveError


def attempt_at(history):
    place = Place("challenge", history.start.size, history.start.seed)
    return Attempt.begin(place, now=1).moved_to(history, now=2)


def stocked_store(games=1, moves=30):
    store = MemoryStore()
    session = open_session(store)
    session.choose_size(5)
    for _ in range(games):
        session.new_game()
        play(session, moves)
    return store, session


@given(histories, st.integers(0, 300))
def test_save_then_load_is_the_identity(history, cursor):
    attempt = attempt_at(history.seek(cursor))
    text = saves.to_text(saves.write_attempt(attempt))
    assert saves.read_checked_attempt(saves.from_text(text)) == attempt


@given(st.text() | st.binary() | json_values.map(json.dumps))
def test_no_text_raises_anything_but_a_save_error(text):
    with pytest.raises(SaveError):
        saves.read_checked_attempt(saves.from_text(text))


@given(st.data(), json_values)
def test_nor_does_any_value_in_any_field(data, value):
    saved = saves.write_attempt(attempt_at(played(9)))
    part = data.draw(st.sampled_from([saved, saved["play"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = value
    with contextlib.suppress(SaveError):
        assert saves.read_checked_attempt(saved).history.game == played(9).game


def test_moves_that_do_not_lead_to_the_board_are_refused():
    saved = saves.write_attempt(attempt_at(played(9)))
    saved["play"]["moves"] = "u" * 9
    with pytest.raises(SaveError, match="do not lead"):
        saves.read_checked_attempt(saved)


def test_storage_of_format_1_opens_whole():
    store = MemoryStore(
        json.loads((Path(__file__).parent / "samples/storage-v1.json").read_bytes())
    )
    before = dict(store.data)
    session = open_session(store)
    assert session.library.settings() == (5, "dark", "fast")
    assert (session.shown.cursor, len(session.shown.moves)) == (149, 150)
    assert (session.shown.game.score, session.best) == (1504, 2364)
    assert store.data == before
    kinds = [
        session.library.attempt(result.id).result.kind for result, _ in session.library.entries()
    ]
    assert sorted(kinds) == ["challenge", "daily", "own", "own", "own", "practice"]


@pytest.mark.parametrize("kind", ["game", "slot", "best", "settings"])
@pytest.mark.parametrize("damage", [lambda text: text[:-4], lambda _: "[]", lambda _: '{"v":1}'])
def test_a_damaged_value_is_set_aside_and_the_rest_loads(kind, damage):
    store, old = stocked_store()
    key = {"game": f"game:{old.slot.current}", "slot": "slot:own=5", "best": "best:5"}.get(
        kind, kind
    )
    store.data[key] = damaged = damage(store.data[key])
    notices = []
    session = open_session(store, notices)
    session.choose_size(5)
    assert len(notices) == 1
    assert "set aside" in notices[0].text
    assert [store.data[key] for key in store.keys("set-aside:")] == [damaged]
    assert session.best == old.best
    assert (session.attempt == old.attempt) == (kind != "game")


@pytest.mark.parametrize("prefix", ["game", "slot", "best", "settings"])
def test_a_newer_value_stops_all_saving(prefix):
    store, _ = stocked_store()
    for key in store.keys(prefix):
        store.data[key] = '{"v":2}'
    before, notices = dict(store.data), []
    session = open_session(store, notices)
    play(session, 5)
    session.new_game()
    assert store.data == before
    assert {notice.offers_reload for notice in notices} == {True}


def test_a_damaged_value_stays_if_there_is_no_room_for_its_copy():
    store, old = stocked_store()
    store.data[f"game:{old.slot.current}"] += "x"
    store.room = store.used()
    before = dict(store.data)
    play(open_session(store, []), 3)
    assert store.data == before


def test_with_no_storage_play_goes_on_and_is_saved_once_there_is_some():
    store, notices = MemoryStore(room=0), []
    session = open_session(store, notices)
    play(session, 20)
    assert session.shown.cursor == 20
    assert ["nothing is being saved" in notice.text for notice in notices] == [True]
    store.room = 10**6
    play(session, 1)
    reloaded = open_session(store)
    assert (reloaded.attempt, reloaded.best) == (session.attempt, session.best)


def test_short_of_room_the_oldest_moves_go_and_no_result_or_game_in_progress():
    store, notices = MemoryStore(), []
    session = open_session(store, notices)
    play(session, 20)
    oldest = session.attempt
    session.choose_size(6)
    for _ in range(8):
        session.new_game()
        play(session, 30)
    results = {
        result for result, _ in session.library.entries() if result != session.attempt.result
    }
    store.room = store.used()
    play(session, 300)
    entries = open_session(store).library.entries()
    assert results < {result for result, _ in entries}
    kept = [has_moves for _, has_moves in entries[:-1]]
    assert kept == sorted(kept, reverse=True)
    assert kept[2]
    assert not kept[-1]
    assert session.library.attempt(oldest.result.id) == oldest
    assert all("can no longer be replayed" in notice.text for notice in notices)
    assert open_session(store).shown.cursor == 330


def test_making_room_spares_the_game_on_screen_and_the_one_being_resumed():
    store = MemoryStore()
    session = open_session(store, [])
    session.open(Place("challenge", 3, "kiwi"))
    play(session, 500)
    finished = session.attempt
    assert finished.result.over
    store.room = store.used()
    session.library.save_settings(saves.Settings(theme="dark"))
    assert session.library.attempt(finished.result.id) == finished

    store, session = stocked_store(games=12, moves=60)
    oldest = session.library.attempt(session.library.entries()[11].result.id)
    store.room = store.used()
    session = open_session(store, [])
    session.resume(oldest)
    assert open_session(store).attempt == oldest


def test_a_tab_that_watches_an_erase_brings_nothing_back():
    store, session = stocked_store(games=2)
    watcher, put = open_session(store), store.put

    def put_and_tell(key, text):
        stored = put(key, text)
        if text is None:
            watcher.refresh()
        return stored

    store.put = put_and_tell
    session.erase()
    assert not session.library.best(5)
    assert not any(result.moves for result, _ in session.library.entries())


def test_start_up_and_moves_read_no_old_results():
    store, _ = stocked_store(games=3)
    store.full_reads = 0
    session = open_session(store)
    play(session, 5)
    session.new_game()
    session.open(Place("challenge", 5, "kiwi"))
    assert store.full_reads == 0
