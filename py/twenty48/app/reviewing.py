"""The review of a studied game: the coach's judgement of every move, and of other tries."""

from itertools import islice

from twenty48.app.app import App, Outcome
from twenty48.app.jobs import Ask, Job
from twenty48.app.study import Study
from twenty48.coach.review import Judgement, Review
from twenty48.game.attempt import Report
from twenty48.game.history import History
from twenty48.game.replay_code import Recording

_BATCH = 25  # moves a question: progress shows, and other questions don't wait long


def review_job(study: Study) -> Job | None:
    if not study.summary:
        return _judge_more, study.line.seek(0), len(study.judgements)
    if study.is_varied and not (study.placing or study.judgement):
        return _judge_try, study.history
    return None


async def _judge_more(ask: Ask, line: History, judged: int) -> Outcome:
    more = await _judge(ask, line.seek(judged), _BATCH)

    def add(app: App) -> None:
        app.act(Study, lambda study: study._replace(judgements=study.judgements + more))
        if isinstance(study := app.screen, Study) and len(study.judgements) == len(line.moves):
            review = Review(study.judgements)
            app.screen = _at_worst_moment(study._replace(summary=review), review)
            record_accuracy(app, line, review.accuracy)

    return add


async def _judge_try(ask: Ask, after: History) -> Outcome:
    (judgement,) = await _judge(ask, after.seek(after.cursor - 1), 1)
    return lambda app: app.act(Study, lambda study: study._replace(tried=(after.game, judgement)))


async def _judge(ask: Ask, history: History, most: int) -> tuple[Judgement, ...]:
    turns = list(islice(history.turns(), most))
    return tuple(Judgement(**fields) for fields in await ask("judge", turns))


def _at_worst_moment(study: Study, review: Review) -> Study:
    """Unless the player is already looking at a move."""
    if study.branch or not (study.line.cursor == 0 or study.line.at_end):
        return study
    return study.seek(max(review.key_moments, key=lambda at: review.moves[at].cost, default=0))


def record_accuracy(app: App, line: History, accuracy: float) -> None:
    """Keep the figure, as it is shown, with the stored game that it is about."""
    report = Report(round(accuracy), len(line.moves), {})
    for saved in app.library.tries(line.start.size, line.start.seed):
        if saved.history and Recording.of(saved.history) == Recording.of(line):
            app.library.save(saved._replace(result=saved.result._replace(report=report)))
