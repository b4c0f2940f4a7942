"""What is said of a new best, a first tile and a game's end."""

from tests.games import AppTab, figures, with_best
from twenty48.game.records.totals import highest_tile_within
from twenty48.saving.in_progress import InProgress
from twenty48.words import endings

LONG = "seed=kiwi&size=3"  # as AppTab plays it, it makes a 64


def marks(tab):
    """Play to the end, reloading at every move. Gives what was marked, with the score then."""
    found = []
    while not tab.history.game.over:
        tab = tab.reloaded()
        before = tab.view.best
        if feat := endings.feats(before, tab.play(1).view.best, tab.history.game.size):
            found.append((feat, tab.history.game.score))
    return found


def test_a_first_game_has_no_best_to_beat_and_marks_only_a_large_tile_and_only_once():
    tab = AppTab(fragment=LONG)
    tab.store.full_reads = 0
    assert [figures(feat) for feat, _ in marks(tab)] == [[64]]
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


def test_the_end_says_how_the_game_went_against_best():
    first = AppTab(fragment="seed=kiwi").play(2000)
    nearly = with_best("seed=kiwi", size=4, score=first.history.game.score + 1).play(2000)
    assert figures(nearly.view.banner.detail) == [99]
    practice = with_best("board=2,2,0/0,0,0/0,0,0", score=10_000).play(500)
    assert practice.view.banner.detail == ""
