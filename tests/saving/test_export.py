"""The file that an export is."""

import json
from zlib import crc32

import pytest
from hypothesis import given, settings

from tests.games import SAMPLES, AppTab, MemoryStore, figures, mutations
from tests.saving.devices import carry, device
from twenty48.app import backup, bringing, navigation
from twenty48.saving.export import MAX_FILE_BYTES, read_file
from twenty48.saving.fields import SaveError
from twenty48.saving.kinds import Settings

SAMPLE = (SAMPLES / "export-v1.json").read_bytes()


def test_an_export_of_format_1_opens_whole_on_a_new_device():
    tab = AppTab()
    tab.run(bringing.bring, SAMPLE)
    assert figures(tab.toast) == [6]
    assert tab.library.settings() == Settings(5, "dark", "fast")
    assert tab.history.cursor == 149
    assert len(tab.history.moves) == 150
    assert tab.history.game.score == 1504
    assert tab.screen.stored.best.score == 2364
    assert len(tab.library.games()) == 6


def test_an_export_has_every_field_that_format_1_had():
    tab = AppTab(MemoryStore(json.loads((SAMPLES / "storage-v1.json").read_bytes()))).play(1)
    old, new = json.loads(SAMPLE), json.loads(backup.exported(tab))
    assert new["v"] == 1
    assert new.keys() == old.keys()
    assert new["content"].keys() - {"others"} == old["content"].keys()
    assert all(game.keys() >= old["content"]["games"][0].keys() for game in new["content"]["games"])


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
        (SAMPLE.replace(b'"v":1', b'"v":9'), "newer version"),
        (SAMPLE.ljust(MAX_FILE_BYTES + 1), "limit of 20 MB"),
        (b"[" + b"{}," * 6_000_000 + b"{}]", "over 50,000 games"),
        (b"[" + b'"ab",' * 3_000_000 + b"0]", "over 50,000 games"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_cause(file, cause):
    with pytest.raises(SaveError, match=cause):
        read_file(file)


def test_a_forged_file_with_a_right_checksum_is_refused_or_harmless():
    outcomes = []

    @settings(max_examples=200)
    @given(mutations(json.loads(SAMPLE)["content"]))
    def bring(content):
        check = f"{crc32(json.dumps(content, sort_keys=True).encode()):08x}"
        tab = AppTab().play(3)
        mine, stored = tab.attempt, dict(tab.store.data)
        file = {"v": 1, "app": "twenty48", "check": check, "content": content}
        tab.run(bringing.bring, json.dumps(file).encode())
        outcomes.append(bool(tab.toast))
        assert tab.toast or (tab.store.data == stored and "not imported" in tab.told)
        assert tab.attempt == mine
        for result in tab.results():
            tab.run(navigation.open_stored, "resume", result.id)
            tab.play(1)

    bring()
    assert min(outcomes.count(True), outcomes.count(False)) > 20


def test_fields_and_kinds_that_this_release_does_not_know_are_carried():
    here, there = device(5), device()
    key = f"game:{here.attempt.result.id}"
    here.store.data[key] = here.store.data[key].replace("{", '{"later":1,', 1)
    here.store.data["lesson:3"] = '{"v":1,"passed":true}'
    carry(here, there)
    assert json.loads(there.store.data[key])["later"] == 1
    assert there.store.data["lesson:3"] == here.store.data["lesson:3"]


def test_a_damaged_best_race_is_counted_again_and_does_not_spoil_its_export():
    data = json.loads((SAMPLES / "export-guided-race.json").read_bytes())
    data["content"]["others"]["race:512"]["splits"] = "45"
    data["check"] = f"{crc32(json.dumps(data['content'], sort_keys=True).encode()):08x}"
    tab = AppTab()
    tab.run(backup.import_file, json.dumps(data).encode())
    assert tab.library.best_race(512).time == 2814
