"""Every figure shown is true, and the same wherever it is shown."""

from datetime import date

import pytest
from twenty48.app.play import Play
from twenty48.app.reviewing import record_report

from tests.games import AppTab, MemoryStore
from twenty48.app import menu
from twenty48.game.records.attempt import Ending
from twenty48.game.records.totals import batches, totals_for
from twenty48.saving.data import from_text, to_text
from twenty48.words import games


def finished_twice():
    """A game that was finished, undone, and then finished with less."""
    tab = AppTab(fragment="seed=kiwi&size=3").play(500)
    first = tab.attempt.result.end
    for undone in range(10, first.moves):
        trial = AppTab(MemoryStore(tab.store.data), "seed=kiwi&size=3")
        trial.do(Play.step, -undone)
        if trial.play(500).history.game.score < first.score:
            return trial, first
    raise AssertionError("no line ended with less")


def test_averages_are_of_finished_games_and_others_are_counted_apart():
    tab = AppTab().play(2000)
    score = tab.history.game.score
    tab.do(Play.new_game)
    records = tab.play(2).records()
    assert (len(records.finished), records.unfinished, records.average) == (1, 1, score)
    assert "1 unfinished game" in games.records_note(records.unfinished)


def test_a_game_that_was_won_is_finished_though_moves_are_left():
    result = AppTab().play(2).attempt.result
    records = totals_for(4, [result._replace(end=Ending(20_000, 2048, 950, over=False))])
    assert (records.wins, records.unfinished, records.average) == (1, 0, 20_000)


def test_each_figure_is_of_one_ending_and_best_keeps_the_highest():
    tab, first = finished_twice()
    game, moves, (result,) = tab.history.game, tab.history.cursor, tab.results()
    assert result.end == (game.score, max(game.cells), moves, True)
    about = games.about(result, date(2027, 1, 1), has_moves=True)
    assert f"{moves} moves · finished · assisted · reached {first.score} " in about
    assert f"{game.score} points in {moves} moves" in menu.result(tab)[0]
    records = tab.records(3)
    assert (records.average, records.tiles) == (game.score, [(max(game.cells), 1)])
    assert records.best == records.best_unassisted == tab.screen.best.score == first.score


def test_undo_alone_changes_no_figure():
    tab = AppTab().play(2000)
    end = tab.attempt.result.end
    tab.do(Play.step, -30)
    assert [result.end for result in tab.records().finished] == [end]


def test_a_game_stored_without_its_ending_gets_it_from_its_moves():
    tab, _ = finished_twice()
    tab.do(Play.step, -3)
    key = f"game:{tab.attempt.result.id}"
    data = from_text(tab.store.data[key])
    del data["end"]
    tab.store.data[key] = to_text(data | {"over": False})
    assert tab.reloaded().attempt == tab.attempt


def test_accuracy_is_kept_as_it_is_shown_with_the_game_that_was_reviewed():
    tab = AppTab().play(10)
    record_report(tab.library, tab.history.seek(5).without_undone(), 10.0, {})
    assert tab.results()[0].report is None
    record_report(tab.library, tab.history, 15.47, {})
    tab.do(Play.step, -3)
    assert "accuracy 15 " in games.about(tab.results()[0], date(2027, 1, 1), has_moves=True)
    assert tab.play(1).results()[0].report is None


def test_an_accuracy_of_the_earlier_grading_is_kept_apart_from_a_new_one():
    tab = AppTab().play(10)
    tab.library.save(tab.attempt._replace(result=tab.attempt.result._replace(accuracy=61)))
    record_report(tab.library, tab.history, 15, {})
    about = games.about(tab.results()[0], date(2027, 1, 1), has_moves=True)
    assert "· accuracy 15 · accuracy 61 by the earlier grading ·" in about


@pytest.mark.parametrize("count", [0, 1, 60, 61, 10_000])
def test_batches_cover_everything_once(count):
    runs = batches(count, 60)
    assert len(runs) <= 60
    assert [index for run in runs for index in run] == list(range(count))
