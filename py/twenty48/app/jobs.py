"""Work that takes time. The screen says which jobs it wants, and any other is cancelled."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:
    from twenty48.coach.questions import Answer, Question

Cause = Literal[
    "not loaded",  # a file did not arrive, or the worker did not start
    "silent",  # the worker died, or took too long over a question
    "outdated",  # the host has replaced this page's release, and the coach's files with it
    "refused",  # the question raised an exception, as it would again
]


class NoAnswerError(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


class Ask(Protocol):
    async def __call__(self, question: "Question[Answer]") -> "Answer":
        """Raises NoAnswerError."""


class Job(Protocol):
    """A job that equals one that is running is that job, and is not started again."""

    @property
    def needs_coach(self) -> bool: ...
    async def run(self, ask: Ask) -> None: ...


@dataclass(frozen=True)
class Timer:
    """Timers for the same thing are one job. As with any job, the page is drawn when it ends."""

    subject: object
    seconds: float = field(compare=False)
    then: Callable[[], object] = field(compare=False, default=lambda: None)
    needs_coach = False

    async def run(self, ask: Ask) -> None:
        await asyncio.sleep(self.seconds)
        self.then()


class Scheduler:
    """The coach does one job at a time, so the most urgent has it. Other jobs run beside that."""

    def __init__(self, ask: Ask, on_end: Callable[[Job, Cause | None], None]) -> None:
        """`on_end` is told of each job that was not cancelled, with the cause if it failed."""
        self._ask, self._on_end = ask, on_end
        self.running: list[tuple[Job, asyncio.Future[None]]] = []

    def follow(self, wanted: Sequence[Job]) -> None:
        """The jobs come most urgent first."""
        for_coach = [job for job in wanted if job.needs_coach]
        due = for_coach[:1] + [job for job in wanted if not job.needs_coach]
        for job, task in self.running:
            if job not in due:
                task.cancel()
        self.running = [(job, task) for job, task in self.running if job in due]
        started = [job for job, _ in self.running]
        for job in due:
            if job not in started:
                self.running.append((job, asyncio.ensure_future(self._run(job))))

    async def _run(self, job: Job) -> None:
        cause = None
        try:
            await job.run(self._ask)
        except NoAnswerError as error:
            cause = error.cause
        self.running = [(other, task) for other, task in self.running if other is not job]
        self._on_end(job, cause)
