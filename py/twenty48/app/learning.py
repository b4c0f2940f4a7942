"""Choosing lessons and puzzles, having their moves judged, and keeping the player's progress."""

from twenty48.app import panels
from twenty48.app.app import App, Outcome
from twenty48.app.exercise import Exercise, Round
from twenty48.app.jobs import Ask, Job
from twenty48.app.reviewing import judged
from twenty48.app.study import Study
from twenty48.game.formats.links import LinkError, Topic
from twenty48.game.history import History
from twenty48.game.records import dates
from twenty48.game.records.puzzles import Learning
from twenty48.saving.kinds import LEARNING
from twenty48.saving.library import Library
from twenty48.words import learning as words
from twenty48.words.lessons import LESSONS


def exercise_on(library: Library, topic: Topic) -> Exercise | None:
    """None if no puzzle is waiting. Raises LinkError."""
    if topic.lesson is None:
        return _puzzle(library, Round(dates.now()))
    if topic.lesson not in LESSONS:
        raise LinkError(words.no_such_lesson(len(LESSONS)))
    task = LESSONS[topic.lesson].task
    return Exercise(task, History.begin(task.start), topic.lesson)


def _puzzle(library: Library, turn: Round) -> Exercise | None:
    for puzzle in library.learning().waiting(turn.habit):
        if not puzzle.tries or puzzle.seen < turn.began:
            return Exercise.of_puzzle(puzzle, turn)
    return None


def following(library: Library, exercise: Exercise) -> Exercise | None:
    if exercise.puzzle:
        return _puzzle(library, exercise.round)
    number = exercise.lesson + 1
    return exercise_on(library, Topic(number)) if number in LESSONS else None


def go_on(app: App) -> None:
    if isinstance(app.screen, Exercise):
        _show_or_list(app, following(app.library, app.screen))


def solve_puzzles(app: App) -> None:
    """From a review, those of its takeaway come first."""
    _show_or_list(app, _puzzle(app.library, Round(dates.now(), _takeaway(app))))


def take_lesson(app: App) -> None:
    """The first on the review's takeaway."""
    numbers = [number for number, lesson in LESSONS.items() if lesson.habit == _takeaway(app)]
    app.go(Topic(min(numbers, default=1)))


def _takeaway(app: App) -> str:
    review = app.screen.review if isinstance(app.screen, Study) else None
    return review.takeaway if review else ""


def _show_or_list(app: App, exercise: Exercise | None) -> None:
    if exercise:
        app.show(exercise)
    else:
        app.open(panels.Learn())


def exercise_job(exercise: Exercise, coach_tried: bool) -> Job | None:
    if exercise.judged < exercise.history.cursor:
        played = exercise.history.seek(exercise.judged + 1).without_undone()
        return _judge_next, played.seek(exercise.judged), exercise.task.goal
    return None if coach_tried else (_wake,)


async def _wake(ask: Ask) -> Outcome:
    """While the player reads, so that the first move is answered at once."""
    await ask("judge", [[], 0])
    return lambda app: None


async def _judge_next(ask: Ask, history: History, goal: int) -> Outcome:
    (judgement,) = await judged(ask, history, goal, 1)

    def answer(app: App) -> None:
        app.act(Exercise, lambda exercise: exercise.answered(judgement))
        if isinstance(app.screen, Exercise) and app.screen.result != "open":
            _record(app.library, app.screen)

    return answer


def _record(library: Library, exercise: Exercise) -> None:
    """A puzzle's first answer counts: a second has as many tries, so `with_puzzles` drops it."""
    before, passed = library.learning(), exercise.result == "passed"
    if exercise.puzzle:
        tried = exercise.puzzle.tried(passed and not exercise.helped, dates.now())
        after = before.with_puzzles([tried])
    else:
        after = before.merged(Learning(frozenset([exercise.lesson] * passed)))
    if after != before:
        library.write(LEARNING, "", after)
