"""The review of a game: the coach's verdict on every move, and on second tries."""

from twenty48.app import panels
from twenty48.app.app import App, Outcome
from twenty48.app.jobs import Ask, Job
from twenty48.coach.review import Judgement, Review
from twenty48.game.history import History
from twenty48.game.rules import Direction

_BATCH = 25  # moves a question: progress shows, and Cancel is prompt


def review_job(review: panels.Review) -> Job | None:
    if not review.done:
        return _judge_more, review.history, len(review.judgements)
    return (
        (_judge_try, review.position, review.tried) if review.tried and not review.verdict else None
    )


async def _judge_more(ask: Ask, history: History, judged: int) -> Outcome:
    moves = [
        history.move_at(index) for index in range(judged, min(judged + _BATCH, history.cursor))
    ]
    more = await _judge(ask, history.seek(judged), moves)

    def add(app: App) -> None:
        app.act_on_panel(panels.Review, lambda r: r._replace(judgements=r.judgements + more))
        if isinstance(panel := app.panel, panels.Review) and panel.done:
            review = Review(panel.judgements)
            worst = max(review.key_moments, key=lambda index: review.moves[index].cost, default=0)
            app.panel = panel.choose(worst)
            record_accuracy(app, history, review.accuracy)

    return add


async def _judge_try(ask: Ask, position: History, move: Direction) -> Outcome:
    (verdict,) = await _judge(ask, position, [move])
    return lambda app: app.act_on_panel(panels.Review, lambda r: r._replace(verdict=verdict))


async def _judge(ask: Ask, position: History, moves: list[Direction]) -> tuple[Judgement, ...]:
    game, turns = position.game, []
    for move in moves:
        turns.append((game.rows, move, (game := game.play(move)).rows))
    return tuple(Judgement(**fields) for fields in await ask("judge", turns))


def record_accuracy(app: App, reviewed: History, accuracy: float) -> None:
    """Keep the figure, as it is shown, with the stored game that it is about."""
    app.note_assistance(reviewed)
    for saved in app.library.tries(reviewed.start.size, reviewed.start.seed):
        if saved.history and saved.history.moves == reviewed.played:
            app.library.save(saved._replace(result=saved.result._replace(accuracy=round(accuracy))))
    app.refresh()
