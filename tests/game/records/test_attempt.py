"""Every figure shown is true, and the same wherever it is shown."""

from datetime import date

import pytest

from tests.games import AppTab, MemoryStore, opened_sample
from tools.games import storage_with
from twenty48 import Game
from twenty48.app import backup
from twenty48.app.screens.review.results import record_report
from twenty48.game.history import History
from twenty48.game.records.attempt import Ending
from twenty48.game.records.totals import batches, totals_for
from twenty48.saving.fields import from_text, to_text
from twenty48.saving.in_progress import InProgress
from twenty48.words import endings, games


def finished_twice():
    """A game that was finished, undone, and then finished with less."""
    tab = AppTab(fragment="seed=kiwi&size=3").play(500)
    first = tab.attempt.result.end
    for undone in range(10, first.moves):
        trial = AppTab(MemoryStore(tab.store.data), "seed=kiwi&size=3")
        trial.do(InProgress.seek_by, -undone)
        if trial.play(500).history.game.score < first.score:
            return trial, first
    raise AssertionError("no line ended with less")


def winner():
    """The player's own game, just won by its first move."""
    history = History.begin(Game((1024, 1024) + (0,) * 14, "kiwi", dealt=2))
    tab = AppTab(MemoryStore(storage_with(history)))
    tab.run(AppTab.move, "left")
    return tab


def unwon():
    tab = winner()
    tab.do(InProgress.keep_going)
    tab.do(InProgress.seek_by, -1)
    tab.run(AppTab.move, "down")
    return tab


def unlost():
    tab = AppTab(fragment="seed=kiwi").play(2000)
    tab.do(InProgress.seek_by, -30)
    return tab.play(1)


def row(tab):
    return games.about(tab.results()[0], date(2027, 1, 1), has_moves=True)


def test_averages_are_of_finished_games_and_others_are_counted_apart():
    tab = AppTab().play(2000)
    score = tab.history.game.score
    tab.do(InProgress.new_game)
    records = tab.play(2).records()
    assert len(records.finished) == 1
    assert records.unfinished == 1
    assert records.average == score
    assert "1 unfinished game" in games.records_note(records)


def test_a_game_that_was_won_is_finished_though_moves_are_left():
    records = winner().records()
    assert records.wins == 1
    assert records.unfinished == 0


def test_a_win_stays_a_win_after_an_undo_and_another_move():
    tab = unwon()
    assert tab.attempt.result.end.tile == 1024
    records = tab.reloaded().records()
    assert records.wins == 1
    assert records.tiles == [(2048, 1)]
    assert " won " in row(tab)
    assert "🏆 2048 before an undo" in endings.shared_result(tab.attempt.result, days=0)


def test_a_game_that_was_won_and_later_lost_reads_won():
    tab = winner().play(5000)
    assert tab.history.game.over
    assert " won " in row(tab)


def test_a_loss_stays_counted_after_an_undo_and_another_move():
    tab = unlost()
    assert not tab.attempt.result.end.over
    assert len(tab.reloaded().records().finished) == 1
    assert tab.records().average == tab.screen.stored.best.score


@pytest.mark.parametrize("undone", [unwon, unlost])
def test_what_was_reached_before_an_undo_comes_along_in_an_export(undone):
    here, there = undone(), AppTab()
    there.run(backup.import_file, backup.exported(here).encode())
    assert len(there.records().finished) == 1
    assert there.records().wins == here.records().wins


def test_a_loss_here_stays_when_a_later_copy_that_knows_of_none_is_imported():
    here = AppTab(fragment="seed=kiwi").play(2000)
    result, history = here.attempt.result, here.history.seek(20).without_undone()
    later = result._replace(updated=2**45, carried=result.updated, end=Ending.of(history))
    there = AppTab()
    there.library.save(here.attempt._replace(result=later, history=history))
    here.run(backup.import_file, backup.exported(there).encode())
    assert [result.end.moves for result in here.results()] == [20]
    assert len(here.records().finished) == 1


def test_a_game_continued_on_two_devices_counts_for_what_either_reached():
    won = winner().attempt.result
    further = won._replace(id=f"{won.id}.1", score=10**5, tile=1024, lost_before=True)
    assert totals_for(4, [won, further]).wins == 1


def test_a_game_finished_twice_counts_at_its_highest_and_its_row_gives_both_endings():
    tab, first = finished_twice()
    game, moves = tab.history.game, tab.history.cursor
    assert tab.attempt.result.end == Ending(game.score, max(game.cells), moves, over=True)
    assert f"{moves} moves · finished · assisted · reached {first.score} " in row(tab)
    assert f"{game.score} points · {moves} moves" in endings.shared_result(
        tab.attempt.result, days=0
    )
    records = tab.records(3)
    assert records.average == first.score
    assert records.tiles == [(first.tile, 1)]
    assert records.best == records.best_unassisted == tab.screen.stored.best.score == first.score


def test_undo_alone_changes_no_figure():
    tab = AppTab().play(2000)
    end = tab.attempt.result.end
    tab.do(InProgress.seek_by, -30)
    assert [result.end for result in tab.records().finished] == [end]


def test_a_game_stored_without_its_ending_gets_it_from_its_moves():
    tab, _ = finished_twice()
    tab.do(InProgress.seek_by, -3)
    key = f"game:{tab.attempt.result.id}"
    data = from_text(tab.store.data[key])
    del data["end"]
    tab.store.data[key] = to_text(data | {"over": False})
    assert tab.reloaded().attempt == tab.attempt


def test_accuracy_is_kept_as_it_is_shown_with_the_game_that_was_reviewed():
    tab = AppTab().play(10)
    record_report(tab.library, tab.history.seek(5).without_undone(), 10.0)
    assert tab.results()[0].report is None
    record_report(tab.library, tab.history, 15.47)
    tab.do(InProgress.seek_by, -3)
    assert "accuracy 15 " in row(tab)
    assert tab.play(1).results()[0].report is None


def test_an_accuracy_of_the_earlier_grading_is_kept_apart_from_a_new_one():
    tab = AppTab().play(10)
    tab.library.save(tab.attempt._replace(result=tab.attempt.result._replace(accuracy=61)))
    record_report(tab.library, tab.history, 15)
    assert "· accuracy 15 · accuracy 61 by the earlier grading ·" in row(tab)


@pytest.mark.parametrize("count", [0, 1, 60, 61, 10_000])
def test_batches_cover_everything_once(count):
    runs = batches(count, 60)
    assert len(runs) <= 60
    assert [index for run in runs for index in run] == list(range(count))


@pytest.mark.parametrize(("top_row", "is_won"), [("1024,1024", True), ("2048,2", False)])
def test_practice_is_won_if_it_said_so(top_row, is_won):
    tab = AppTab(fragment=f"board=0,0,{top_row}" + "/0,0,0,0" * 3)
    tab.run(AppTab.move, "left")
    assert bool(tab.view.banner) == (" won " in row(tab)) == is_won


def test_so_is_practice_that_an_earlier_release_stored():
    assert " won " in row(opened_sample("storage-medal.json"))
