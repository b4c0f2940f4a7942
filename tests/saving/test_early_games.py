"""A game that the starter stored becomes an ordinary one."""

import json
from datetime import date

import pytest

from tests.games import SAMPLES, MemoryStore, played
from twenty48.game.place import Place
from twenty48.saving.assistance import Assistance
from twenty48.saving.early_games import adopt_stored
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import SLOT
from twenty48.saving.library import Library

SAMPLE = json.loads((SAMPLES / "storage-early.json").read_bytes())
KIWI, KEY = Place("challenge", 4, "kiwi"), "probe:early:seed=kiwi"
OWN, OWN_KEY = Place("own", 4), "probe:early:own=4"


def record(key=KEY, **changes):
    return json.dumps(json.loads(SAMPLE[key]) | changes)


def adopting(store, key=KEY, **changes):
    """The library of a tab that starts after the starter has stored this."""
    store.put(key, record(key, **changes))
    library = Library(store)
    adopt_stored(library)
    return library


@pytest.mark.parametrize(
    ("place", "score", "moves"),
    [
        (KIWI, 28, 11),
        (OWN, 20, 11),
        (Place.daily(date(2026, 12, 31)), 16, 9),
        (Place("challenge", 5, "a b"), 28, 11),
    ],
)
def test_what_the_starter_stored_opens_at_its_place(place, score, moves):
    store = MemoryStore(SAMPLE)
    library = Library(store)
    adopt_stored(library)
    game = InProgress.at(library, place)
    stored = json.loads(SAMPLE[f"probe:early:{place.name}"])
    assert game.history.game.score == score
    assert game.history.cursor == moves
    assert game.best.score == 28
    assert game.attempt.result.started == stored["started"]
    assert game.attempt.result.updated == stored["updated"]
    assert game.attempt.result.unassisted_score == score
    assert not Assistance(library).has_seen_ahead(game.attempt)
    assert not game.slot.previous
    assert len(library.games()) == len(SAMPLE)
    assert not store.keys("probe:early")


def test_later_moves_from_a_tab_that_is_still_early_extend_the_same_game():
    store = MemoryStore()
    for moves in (0, 5, 5, 40):
        library = adopting(store, moves=played(moves).moves)
    assert InProgress.at(library, KIWI).history == played(40)
    assert len(library.games()) == 1


def test_a_game_that_has_gone_further_never_goes_back():
    store = MemoryStore()
    adopting(store, moves=played(40).moves)
    assert InProgress.at(adopting(store, moves=played(5).moves), KIWI).history == played(40)


def test_of_two_ways_on_from_the_same_moves_both_are_kept():
    store = MemoryStore()
    InProgress.at(adopting(store, moves="ld"), KIWI).move("up").move("right").move("down")
    adopting(store, moves="ldr")
    library = adopting(store, moves="ldru")
    game = InProgress.at(library, KIWI)
    assert game.history.moves == "ldru"
    assert not Assistance(library).has_seen_ahead(game.attempt)
    assert game.take_back().history.moves == "ldurd"
    assert len(library.games()) == 2


def test_another_game_in_progress_gives_way_only_to_one_with_moves_and_is_then_on_offer():
    store = MemoryStore()
    other = InProgress.at(Library(store), OWN).move("left").move("right").history
    assert InProgress.at(adopting(store, OWN_KEY, moves=""), OWN).history == other
    game = InProgress.at(adopting(store, OWN_KEY), OWN)
    assert game.history.cursor == 11
    assert game.take_back().history == other


def test_it_stays_stored_until_the_ordinary_game_is():
    store = MemoryStore(room=len(KEY + SAMPLE[KEY]) + 20)
    assert InProgress.at(adopting(store), KIWI).history.cursor == 11
    assert store.get(KEY) == SAMPLE[KEY]


def test_it_goes_once_there_is_room_for_the_ordinary_game_and_never_displaces_that():
    store = MemoryStore(room=len(KEY + SAMPLE[KEY]) + 20)
    game = InProgress.at(adopting(store), KIWI).seek_by(-1)
    assert store.get(KEY) == SAMPLE[KEY]
    store.room = 10**6
    game = game.new_game().move("left")
    assert store.get(KEY) is None
    library = Library(store)
    adopt_stored(library)
    assert InProgress.at(library, KIWI).history == game.history


def test_a_tab_that_only_follows_shows_the_moves_and_stores_nothing():
    store = MemoryStore({KEY: SAMPLE[KEY]})
    library = Library(store)
    with library.vault.following(KEY):
        adopt_stored(library)
        assert InProgress.at(library, KIWI).history.cursor == 11
    assert store.data == {KEY: SAMPLE[KEY]}


@pytest.mark.parametrize(
    "damage",
    [{"moves": "l" * 99}, {"moves": 3}, {"size": 9}, {"seed": " "}, {"kind": "daily"}, {"id": "."}],
)
def test_a_damaged_one_is_set_aside_and_the_player_is_told(damage):
    store = MemoryStore()
    library = adopting(store, **damage)
    assert len(library.news) == 1
    assert list(store.items("set-aside:").values()) == [record(**damage)]
    assert not library.games()


def test_it_is_never_taken_for_a_record_or_exported():
    store = MemoryStore(SAMPLE)
    assert Library(store).everything() == {}
    assert store.data == SAMPLE


def test_two_tabs_that_adopt_at_once_agree_however_far_the_other_has_got():
    writes = []

    class Watched(MemoryStore):
        def put(self, key, text):
            writes.append((key, text))
            return super().put(key, text)

    adopted = InProgress.at(adopting(Watched()), KIWI).attempt
    assert len(writes) > 3
    for count in range(1, len(writes)):
        store = MemoryStore()
        for key, text in writes[:count]:
            store.put(key, text)
        follower = Library(MemoryStore(store.data))
        if slot := follower.read(SLOT, KIWI.name):
            assert slot.current == adopted.result.id
        library = Library(store)
        adopt_stored(library)
        assert InProgress.at(library, KIWI).attempt == adopted
