"""What a finished review leaves in the player's records: a report, and puzzles."""

from twenty48.coach.review import Review
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.records import dates
from twenty48.game.records.attempt import Report
from twenty48.game.records.puzzles import Puzzle
from twenty48.saving.kinds import LEARNING
from twenty48.saving.library import Library
from twenty48.words.reasons import KINDS

_CLEAR = 0.04  # the chance that a key move must have lost to make a puzzle


def store_results(library: Library, game: History, review: Review) -> None:
    """Only a game that the player played makes puzzles, even if its last moves were undone."""
    faults = {habit: len(moves) for habit, moves in review.habits.items()}
    record_report(library, game, review.accuracy, faults)
    for saved in library.tries(game.start.size, game.start.seed):
        if saved.result.kind != "outside" and saved.history and saved.history.holds(game):
            _add_puzzles(library, game, review)


def record_report(library: Library, game: History, accuracy: float, faults: dict[str, int]) -> None:
    """With the stored game that it is about, if there is one."""
    report = Report(round(accuracy), len(game.moves), faults)
    for saved in library.tries(game.start.size, game.start.seed):
        if saved.history and Recording.of(saved.history) == Recording.of(game):
            library.save(saved._replace(result=saved.result._replace(report=report)))


def _add_puzzles(library: Library, game: History, review: Review) -> None:
    """The clear key moves, and the worst case of the takeaway, which leads to its puzzles."""
    cases = review.habits.get(review.takeaway, [])
    worst = sorted(cases, key=lambda index: review.moves[index].chance_lost)[-1:]
    puzzles = [
        Puzzle(game.seek(index).game.cells, move.goal, KINDS[move.fault].habit, dates.now())
        for index in review.key_moments + worst
        if (move := review.moves[index]).fault and move.chance_lost >= _CLEAR
    ]
    if (learning := library.learning().with_puzzles(puzzles)) != library.learning():
        library.write(LEARNING, "", learning)
