import contextlib
import json
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import MemoryStore, json_values, open_session, play
from twenty48.game.records import records_for
from twenty48.game.saves import SaveError
from twenty48.game.transfer import MAX_FILE_BYTES, export_file, merge, read_file

SAMPLE = (Path(__file__).parent / "samples/export-v1.json").read_bytes()


def device(moves=0):
    store = MemoryStore()
    session = open_session(store)
    session.choose_size(6)
    play(session, moves)
    return store, session


def carry(source, target):
    changed = merge(target.library, read_file(export_file(source.library).encode()))
    target.open(None)
    return changed


def records(session):
    return records_for(6, [result for result, _ in session.library.entries()])


def test_an_export_of_format_1_opens_whole_on_a_new_device():
    session = open_session(MemoryStore())
    assert merge(session.library, read_file(SAMPLE)) == 6
    session.open(None)
    assert session.library.settings() == (5, "dark", "fast")
    assert (session.shown.cursor, len(session.shown.moves)) == (149, 150)
    assert (session.shown.game.score, session.best) == (1504, 2364)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding):
    text = json.dumps(json.loads(SAMPLE), indent=2, sort_keys=True).replace("\n", "\r\n") + "\r\n"
    assert read_file(text.encode(encoding)) == read_file(SAMPLE)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "cut short"),
        (SAMPLE[:-40], "cut short"),
        (b'["]\\"]",' * 100_000, "not twenty48 data"),
        (b'{"name": "something else"}', "not twenty48 data"),
        (b'{"v": 1}', "not a twenty48 export"),
        (SAMPLE.replace(b'"score":', b'"score":9', 1), "altered"),
        (SAMPLE.replace(b'"v":1', b'"v":2'), "newer version"),
        (SAMPLE.ljust(MAX_FILE_BYTES + 1), "limit of 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause(file, cause):
    with pytest.raises(SaveError, match=cause):
        read_file(file)


@given(st.data(), json_values)
def test_a_forged_file_with_a_right_checksum_is_refused_or_harmless(data, value):
    file = json.loads(SAMPLE)
    content = file["content"]
    game = data.draw(st.sampled_from(content["games"]))
    part = data.draw(
        st.sampled_from([content, content["best"], content["settings"], game, game["play"]])
    )
    part[data.draw(st.sampled_from(sorted(part)))] = value
    file["check"] = f"{crc32(json.dumps(content, sort_keys=True).encode()):08x}"
    with contextlib.suppress(SaveError):
        backup = read_file(json.dumps(file).encode())
        session = open_session(MemoryStore(), notices=[])
        merge(session.library, backup)
        session.open(None)
        play(session, 2)


def test_a_game_in_progress_stays_and_the_other_joins_the_recent_games():
    (_, here), (_, there) = device(10), device(80)
    mine = here.attempt
    assert carry(there, here) == 1
    assert here.attempt == mine
    assert here.library.attempt(there.slot.current) == there.attempt
    assert here.best == there.best


def test_an_import_brings_the_theme_but_does_not_switch_away_from_a_game():
    session = open_session(MemoryStore())
    play(session, 3)
    merge(session.library, read_file(SAMPLE))
    assert session.library.settings() == (4, "dark", "fast")


def test_a_game_continued_on_both_devices_keeps_both_branches_and_counts_once():
    (_, here), (_, there) = device(20), device()
    carry(here, there)
    assert there.attempt == here.attempt
    play(there, 60)
    mine = here.attempt
    carry(there, here)
    assert here.attempt == mine
    kept = {
        here.library.attempt(result.id).history
        for result, _ in here.library.entries()
        if result.moves
    }
    assert kept == {mine.history, there.shown}
    assert [result.score for result in records(here).results] == [there.best]


def test_a_past_game_that_went_further_elsewhere_is_brought_up_to_date():
    (_, here), (_, there) = device(5), device()
    carry(here, there)
    play(there, 20)
    here.new_game()
    play(here, 40)
    carry(there, here)
    assert here.library.attempt(there.slot.current) == there.attempt


@given(
    st.lists(
        st.tuples(st.booleans(), st.sampled_from(["play", "undo", "new", "carry"])), max_size=14
    )
)
def test_import_lowers_nothing_and_changes_nothing_the_second_time(steps):
    devices = [device(), device()]
    for side, step in [*steps, (True, "carry"), (False, "carry")]:
        (store, here), (_, there) = devices[side], devices[not side]
        if step == "carry":
            before, playing = [records(here), records(there)], here.shown
            carry(there, here)
            scores = {result.trunk: result.score for result in records(here).results}
            assert all(scores[r.trunk] >= r.score for old in before for r in old.results)
            assert records(here).best_unassisted == max(old.best_unassisted for old in before)
            assert here.shown == playing or not playing.moves
            stored = dict(store.data)
            assert carry(there, here) == 0
            assert store.data == stored
        else:
            {
                "play": lambda s: play(s, 7),
                "undo": lambda s: s.step(-3),
                "new": type(here).new_game,
            }[step](here)
