"""Best is never lower than a stored game."""

import json

from tests.games import SAMPLES, AppTab, MemoryStore
from tests.saving.devices import stocked
from twenty48.game.records.totals import Best
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import BEST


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
