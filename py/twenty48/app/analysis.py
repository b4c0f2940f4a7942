"""All that the coach has said in this tab. An answer belongs to its question, not to a screen."""

from typing import TYPE_CHECKING, Any, NamedTuple

from twenty48.app.jobs import Ask, Job
from twenty48.game.history import History
from twenty48.saving.vault import Vault

if TYPE_CHECKING:
    from twenty48.app.grading import Grading
    from twenty48.coach.questions import Answer, Question

_MOST_ANSWERS, _MOST_GRADINGS = 200, 4


class Analysis:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._answers: dict[Question[Any], Any] = {}
        self._gradings: dict[str, Grading] = {}
        self.pending: list[Job] = []  # the most urgent first
        self.failed: list[Job] = []  # these wait for a retry
        self.waking: float | None = None  # how far the coach has got, from 0 to 1

    def answer(self, question: "Question[Answer] | None") -> "Answer | None":
        return self._answers.get(question) if question else None

    def jobs_for(self, *questions: "Question[Any] | None") -> list[Job]:
        """One for each of these that has no answer yet."""
        return [_Asking(self, each) for each in questions if each and each not in self._answers]

    def grading(self, game: History, goal: int) -> "Grading":
        """The review of this game, as far as it has got."""
        from twenty48.app.grading import Grading, grading_name

        name = grading_name(game, goal)
        if name not in self._gradings:
            _add(self._gradings, name, Grading(game, goal, self._vault), _MOST_GRADINGS)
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
