"""The review of a studied game: having its moves judged, and keeping what comes of that."""

from itertools import islice, takewhile
from zlib import crc32

from twenty48.app.app import App, Outcome
from twenty48.app.jobs import Ask, Job, in_turn
from twenty48.app.study import Study
from twenty48.coach.review import Judgement, Review
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.records import dates
from twenty48.game.records.attempt import Report
from twenty48.game.records.puzzles import Puzzle
from twenty48.saving import kept
from twenty48.saving.kinds import LEARNING
from twenty48.saving.library import Library
from twenty48.words.reasons import KINDS

_GRADING = 1  # raise it when the coach judges differently, so that no kept review is recalled
_FIRST_BATCH, _LARGEST_BATCH = 25, 200  # moves a question: other questions don't wait long
_CLEAR = 0.04  # the chance that a key moment must have lost to make a puzzle


def review_job(study: Study) -> Job | None:
    if study.judgements is None:
        return in_turn, _recall, study.goal
    history, is_try = study.history, study.is_varied and not (study.placing or study.by_coach)
    if is_try and not study.judgement:
        before = history.seek(history.cursor - 1)
        if max(before.game.cells) < study.goal:
            return _judge_try, history, study.goal
    if not study.summary:
        return _judge_more, study.line.seek(0), study.goal, len(study.judgements)
    return None


async def judged(ask: Ask, history: History, goal: int, most: int) -> tuple[Judgement, ...]:
    """The moves from the cursor on, until the goal is made."""
    turns = takewhile(lambda turn: max(map(max, turn[0])) < goal, islice(history.turns(), most))
    return tuple(Judgement(*fields) for fields in await ask("judge", [list(turns), goal]))


def _recall(app: App) -> None:
    if isinstance(study := app.screen, Study):
        rows = kept.recall(app.library.vault, _name(study)) or ()
        app.screen = study._replace(judgements=tuple(Judgement(*fields) for fields in rows))
        if rows:
            _finish(app, app.screen)


async def _judge_more(ask: Ask, line: History, goal: int, done: int) -> Outcome:
    batch = min(max(done // 8, _FIRST_BATCH), _LARGEST_BATCH)
    more = await judged(ask, line.seek(done), goal, batch)

    def add(app: App) -> None:
        if isinstance(study := app.screen, Study):
            app.screen = study = study._replace(judgements=(study.judgements or ()) + more)
            if len(more) < batch or done + batch == len(line.moves):
                _finish(app, study)
                kept.keep(app.library.vault, _name(study), study.judgements, dates.now())

    return add


async def _judge_try(ask: Ask, after: History, goal: int) -> Outcome:
    (judgement,) = await judged(ask, after.seek(after.cursor - 1), goal, 1)
    return lambda app: app.act(Study, lambda study: study._replace(tried=(after.game, judgement)))


def _name(study: Study) -> str:
    game = f"{len(study.line.moves)}-{crc32(study.fragment.encode()):x}"
    return f"review{_GRADING}-{study.goal}-{game}"


def _finish(app: App, study: Study) -> None:
    review = Review(study.judgements or ())
    app.screen = study = study._replace(summary=review)
    if review.moments and study.waiting and not study.branch:
        app.screen = study.seek(review.moments[0].cursor)
    if study.goal == study.chosen_goal:
        faults = {habit: len(moves) for habit, moves in review.habits.items()}
        record_report(app.library, study.line, review.accuracy, faults)
        _add_puzzles(app.library, study.line, review)


def record_report(library: Library, line: History, accuracy: float, faults: dict[str, int]) -> None:
    """With the stored game that it is about, if there is one."""
    report = Report(round(accuracy), len(line.moves), faults)
    for saved in library.tries(line.start.size, line.start.seed):
        if saved.history and Recording.of(saved.history) == Recording.of(line):
            library.save(saved._replace(result=saved.result._replace(report=report)))


def _add_puzzles(library: Library, line: History, review: Review) -> None:
    """The clear key moments, and the worst case of the takeaway, which leads to its puzzles."""
    cases = review.habits.get(review.takeaway, [])
    worst = sorted(cases, key=lambda index: review.moves[index].chance_lost)[-1:]
    puzzles = [
        Puzzle(line.seek(index).game.cells, move.goal, KINDS[move.fault].habit, dates.now())
        for index in review.key_moments + worst
        if (move := review.moves[index]).fault and move.chance_lost >= _CLEAR
    ]
    if (learning := library.learning().with_puzzles(puzzles)) != library.learning():
        library.write(LEARNING, "", learning)
