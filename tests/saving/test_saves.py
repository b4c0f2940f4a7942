import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import SAMPLES, AppTab, MemoryStore, histories, json_values, mutations, played
from twenty48.app import backup, bringing, navigation
from twenty48.game.place import Place
from twenty48.game.records.attempt import Attempt, Report
from twenty48.game.records.totals import Best
from twenty48.saving.fields import SaveError, from_text, overlaid, to_text
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import BEST, GAME, Settings
from twenty48.saving.merge import ROOM_TO_PLAY
from twenty48.saving.stored_game import Saved
from twenty48.saving.vault import RESERVE


def saved_at(history):
    place = Place("challenge", history.start.size, history.start.seed)
    return Saved(*Attempt.begin(place, now=1).moved_to(history.to_end(), 2).moved_to(history, 3))


def read(text):
    saved = GAME.decode(from_text(text)).value
    GAME.check(saved)
    return saved


def stocked(games=1, moves=30):
    tab = AppTab()
    tab.choose_size(5)
    for _ in range(games):
        tab.do(InProgress.new_game)
        tab.play(moves)
    return tab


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
    for faults in ({"row": 2, "a-later-habit": 1}, {"corner": 3}, {}):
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
    assert sorted(changed) == ["best:3", "best:4", "best:5"]  # each is marked as recounted
    assert [tab.library.best(size).score for size in (3, 4, 5)] == [0, 2936, 2364]


def test_a_best_that_is_too_low_is_mended_at_the_first_start_and_no_other_reads_old_games():
    store = MemoryStore(json.loads((SAMPLES / "storage-v1.json").read_bytes()))
    store.data["best:5"] = '{"v":1,"score":0,"tile":0,"holder":""}'
    assert AppTab(store).screen.stored.best.score == 2364  # of a game that is not on screen
    store.full_reads = 0
    AppTab(store).play(5)
    assert store.full_reads == 0


def test_a_best_that_falls_later_is_mended_by_the_game_on_screen_and_by_any_list():
    tab = stocked(games=1, moves=90)
    highest = tab.history.game.score
    tab.do(InProgress.new_game)
    tab.play(9).library.write(BEST, 5, Best())
    assert tab.reloaded().screen.stored.best.score == tab.history.game.score
    tab.library.games()
    assert tab.reloaded().screen.stored.best.score == highest


def test_asking_for_the_best_of_an_unplayed_size_stores_nothing_and_reads_old_games_once():
    tab = stocked()
    before, tab.store.full_reads = dict(tab.store.data), 0
    for _ in range(3):
        assert tab.library.best(7) == Best()
    assert tab.store.data == before
    assert tab.store.full_reads == 1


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
    assert "Nothing was exported. A newer version" in tab.told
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


def test_an_erase_is_taken_back_whole_after_a_reload_and_a_second_erase():
    tab = stocked(games=3)
    tab.store.data["set-aside:game:x"] = "?"
    before = dict(tab.store.data)
    tab.run(backup.erase)
    tab.run(backup.erase)
    assert not tab.results()
    tab = tab.reloaded()
    tab.run(backup.bring_back)
    assert tab.store.data == before
    assert tab.tab_store.keys("erased:") == []


def test_taking_back_an_erase_keeps_what_was_played_since():
    tab = stocked(games=3)
    old, best = {result.id for result in tab.results()}, tab.screen.stored.best
    tab.run(backup.erase)
    since = tab.play(4).attempt
    tab.answer_notice("data", "Bring it back")
    assert {result.id for result in tab.results()} == old | {since.result.id}
    assert tab.attempt == since
    assert tab.library.read(BEST, 5) == best


def test_what_an_erase_could_not_bring_back_for_want_of_room_can_still_be():
    tab = stocked(games=12, moves=60)
    tab.run(backup.erase)
    tab.play(4)
    tab.store.room = tab.store.used() + ROOM_TO_PLAY + 5000
    tab.run(backup.bring_back)
    assert "no room for the moves" in tab.told
    tab.store.room = 10**9
    tab.run(backup.bring_back)
    assert all(saved.history for saved in tab.library.games())


def test_erased_data_that_the_store_has_no_room_for_can_still_be_brought_back_after_a_reload():
    tab = stocked(games=3)
    results = tab.results()
    tab.run(backup.erase)
    tab.store.room = 1000
    tab.run(backup.bring_back)
    tab.store.room = 10**9
    tab = tab.reloaded()
    tab.run(backup.bring_back)
    assert tab.results() == results


def test_an_erase_that_a_reload_would_make_final_says_so():
    for room, until in [(10**9, "you close"), (500, "you reload or close")]:
        tab = stocked(games=3)
        tab.run(navigation.watch, tab.history)
        tab.settle()
        tab.tab_store.room = room
        tab.run(backup.erase)
        assert until in tab.told
        assert tab.tab.keys("step:") == [f"step:{tab.entry}"]  # stored, or waiting for room
