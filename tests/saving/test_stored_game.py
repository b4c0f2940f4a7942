"""The stored form of a game."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import SAMPLES, AppTab, MemoryStore, histories, json_values, mutations, played
from tests.saving.devices import stocked
from twenty48.game.place import Place
from twenty48.game.records.attempt import Attempt, Report
from twenty48.saving.fields import SaveError, from_text, overlaid, to_text
from twenty48.saving.kinds import GAME, Settings
from twenty48.saving.stored_game import Saved


def saved_at(history):
    place = Place("challenge", history.start.size, history.start.seed)
    return Saved(*Attempt.begin(place, now=1).moved_to(history.to_end(), 2).moved_to(history, 3))


def read(text):
    saved = GAME.decode(from_text(text)).value
    GAME.check(saved)
    return saved


@given(histories, st.integers(0, 300))
def test_save_then_load_is_the_identity(history, cursor):
    saved = saved_at(history.seek(cursor))
    for game in (saved, Saved(saved.result)):
        assert read(to_text(GAME.encode(game, {}))) == game


@given(st.text() | st.binary() | json_values.map(json.dumps))
def test_text_that_is_no_save_is_refused(text):
    with pytest.raises(SaveError):
        read(text)


def test_a_save_with_any_value_changed_is_refused_or_can_be_played_on():
    outcomes = []

    @settings(max_examples=300)
    @given(mutations(GAME.encode(saved_at(played(9)), {})))
    def load(data):
        try:
            saved = read(json.dumps(data))
        except SaveError:
            outcomes.append("refused")
        else:
            history = saved.history
            assert history.seek(0).to_end().seek(history.cursor) == history
            assert read(to_text(GAME.encode(saved, data))) == saved
            outcomes.append("read")

    load()
    assert min(outcomes.count("read"), outcomes.count("refused")) > 20


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"kind": "daily"}, "seed"),
        ({"kind": "outside"}, "kind"),
        ({"play": {"cursor": 10}}, "cursor"),
        ({"play": {"moves": "l" * 128}}, "checkpoints"),
        ({"play": {"now": "0:" + "00" * 16}}, "empty"),
        ({"play": {"tiles": "02" * 10}}, "tiles"),
        ({"report": []}, "report"),
        ({"report": {"accuracy": 101, "moves": 9, "faults": ""}}, "accuracy"),
        ({"report": {"accuracy": 50, "moves": 9, "faults": "row:-1"}}, "faults"),
    ],
)
def test_a_game_whose_parts_disagree_is_refused(change, cause):
    with pytest.raises(SaveError, match=cause):
        GAME.decode(overlaid(GAME.encode(saved_at(played(9)), {}), change))


def test_a_report_replaces_the_last_one_whole_and_lapses_if_an_older_release_plays_on():
    saved, data = saved_at(played(9)), {}
    for faults in ("grading:2 row:2 a-later-habit:1", "corner:3", ""):
        saved = saved._replace(result=saved.result._replace(report=Report(70, 9, faults)))
        data = GAME.encode(saved, data)
        assert read(to_text(data)) == saved
        assert data["v"] == 1
    longer = GAME.encode(saved_at(played(10)), {}) | {"report": data["report"]}
    assert read(to_text(longer)).result.report is None


def test_a_game_whose_moves_do_not_lead_to_its_board_is_set_aside():
    tab = stocked()
    key, moves = GAME.key(tab.attempt.result.id), tab.history.moves
    tab.store.data[key] = tab.store.data[key].replace(moves, "u" * len(moves))
    assert "do not lead" in tab.reloaded().told


def test_storage_of_format_1_opens_whole():
    before = json.loads((SAMPLES / "storage-v1.json").read_bytes())
    tab = AppTab(MemoryStore(before))
    assert tab.library.settings() == Settings(5, "dark", "fast")
    assert tab.history.cursor == 149
    assert len(tab.history.moves) == 150
    assert tab.history.game.score == 1504
    assert tab.screen.stored.best.score == 2364
    kinds = [tab.library.attempt(result.id).result.kind for result in tab.results()]
    assert sorted(kinds) == ["challenge", "daily", "own", "own", "own", "practice"]
    assert tab.records().average == 2936
    assert tab.records(5).unfinished == 3
    for link in ("seed=kiwi%20fruit&size=5", "daily=2027-01-31", "board=2,2,0/0,0,0/0,0,4"):
        assert AppTab(tab.store, link, entry="reloaded").history.cursor == 6
    assert tab.told == ""
    changed = [key for key, text in tab.store.data.items() if text != before.get(key)]
    assert sorted(changed) == ["best:3", "best:4", "best:5", "ladder"]  # they are recounted
    assert [tab.library.best(size).score for size in (3, 4, 5)] == [0, 2936, 2364]
