"""What a finished review leaves in the player's records: a report, and puzzles."""

from twenty48.coach.review import Review
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.records import dates
from twenty48.game.records.attempt import Report
from twenty48.game.records.puzzles import Learning, Puzzle
from twenty48.saving.library import Library

_NO_HABIT = "other"  # a stored puzzle always names one


def store_results(library: Library, game: History, review: Review, habit: str) -> None:
    """Only a game that the player played makes puzzles, of the moves shown for this habit."""
    record_report(library, game, review.accuracy)
    if any(result.kind != "outside" for result in library.results_with(game)):
        _add_puzzles(library, game, review, habit)


def record_report(library: Library, game: History, accuracy: float) -> None:
    """With the stored game that it is about, if there is one."""
    report = Report(round(accuracy), len(game.moves))
    for saved in library.tries(game.start.size, game.start.seed):
        if saved.history and Recording.of(saved.history) == Recording.of(game):
            library.save(saved._replace(result=saved.result._replace(report=report)))


def _add_puzzles(library: Library, game: History, review: Review, habit: str) -> None:
    moves = {index: review.moves[index] for index in review.puzzles(habit)}
    puzzles = [
        Puzzle(game.seek(index).game.cells, move.goal, move.habit or _NO_HABIT, dates.now())
        for index, move in moves.items()
    ]
    library.add_learning(Learning(puzzles=tuple(puzzles)))
