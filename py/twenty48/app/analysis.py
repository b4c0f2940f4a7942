"""All that the coach has said in this tab. An answer belongs to its question, not to a screen."""

from typing import TYPE_CHECKING, Any, NamedTuple

from twenty48.app.jobs import Ask, Job
from twenty48.game.history import History
from twenty48.game.rules import Game
from twenty48.saving.library import Library

if TYPE_CHECKING:
    from twenty48.app.grading import Grading
    from twenty48.coach.questions import Answer, HintFor, Question
    from twenty48.plan import Home
    from twenty48.plan.homing import Homes

_MOST_ANSWERS, _MOST_GAMES = 200, 4


class Analysis:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._answers: dict[Question[Any], Any] = {}
        self._gradings: dict[str, Grading] = {}
        self._homes: dict[Game, Homes] = {}  # by the start of their game
        self.pending: list[Job] = []  # the most urgent first
        self.failed: list[Job] = []  # these wait for a retry
        self.waking: float | None = None  # how far the coach has got, from 0 to 1

    def answer(self, question: "Question[Answer] | None") -> "Answer | None":
        return self._answers.get(question) if question else None

    def jobs_for(self, *questions: "Question[Any] | None") -> list[Job]:
        """One for each of these that has no answer yet."""
        return [_Asking(self, each) for each in questions if each and each not in self._answers]

    def home(self, game: History, cursor: int | None = None) -> "Home | None":
        """The player's at the game's cursor, or at this one. Other sizes than 4×4 have none."""
        from twenty48.app.path import Path
        from twenty48.plan import SIZE
        from twenty48.plan.homing import Homes

        if (start := game.start).size != SIZE:
            return None
        if start not in self._homes:
            _add(self._homes, start, Homes(Path(self._library).first_home(start)), _MOST_GAMES)
        return self._homes[start].at(game, game.cursor if cursor is None else cursor)

    def hint_question(self, game: History, goal: int | None = None) -> "HintFor":
        from twenty48.coach.questions import HintFor

        return HintFor(game.game.cells, goal, self.home(game))

    def grading(self, game: History, goal: int) -> "Grading":
        """The review of this game, as far as it has got."""
        from twenty48.app.grading import Grading, grading_name

        name = grading_name(game, goal, self.home(game, 0))
        if name not in self._gradings:
            grading = Grading(name, game, goal, self.home, self._library.vault)
            _add(self._gradings, name, grading, _MOST_GAMES)
        return self._gradings[name]

    def want(self, jobs: list[Job]) -> None:
        """A job that failed gets another try if it is dropped and then wanted again."""
        self.failed = [job for job in self.failed if job in jobs]
        self.pending = [job for job in jobs if job not in self.failed]

    def wake(self, done: float | None) -> None:
        self.waking = done

    def remember(self, question: "Question[Answer]", answer: "Answer") -> None:
        _add(self._answers, question, answer, _MOST_ANSWERS)


class _Asking(NamedTuple):
    analysis: Analysis
    question: "Question[Any]"
    needs_coach: bool = True

    async def run(self, ask: Ask) -> None:
        self.analysis.remember(self.question, await ask(self.question))


def _add(recent: dict[Any, Any], key: object, value: object, most: int) -> None:
    """The oldest makes way."""
    recent[key] = value
    if len(recent) > most:
        del recent[next(iter(recent))]
