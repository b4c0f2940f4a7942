"""The page's line to the coach's worker, py/worker.py, which starts on first use."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Any, TypeVar

from pyodide.ffi import JsException, create_proxy
from pyscript import create_named_worker, window

from twenty48.app.jobs import NoAnswerError
from twenty48.coach.questions import Answer, Question, request_for

_Result = TypeVar("_Result")

# A worker that has died just never answers.
_START_SECONDS = 45
_REPLY_SECONDS = 8
_DOWNLOAD_SHARE = 0.8  # the rest of waking is Python starting

_worker_numbers = count()  # a worker's name cannot be used twice


class CoachLink:
    def __init__(self, on_progress: Callable[[float | None], None]) -> None:
        """`on_progress` is told from 0 to 1 while the coach wakes, and then None."""
        self._on_progress = on_progress
        self._release = json.loads(window.document.querySelector("meta[name=release]").content)
        self._waking: asyncio.Future[Any] | None = None
        self._cache_mode = "default"  # which can share a download with the service worker

    async def ask(self, question: Question[Answer]) -> Answer:
        """Raises NoAnswerError."""
        waking = self._waking = self._waking or asyncio.ensure_future(self._wake())
        # Shielded, so that a question withdrawn does not waste a start that is under way.
        worker = await (waking if waking.done() else asyncio.shield(waking))
        try:
            reply = await _within(_REPLY_SECONDS, worker.answer(request_for(question)))
        except JsException as error:
            raise NoAnswerError("refused") from error
        except TimeoutError as error:
            if self._waking is waking:
                self._discard_worker()
            raise NoAnswerError("silent") from error
        return question.read(json.loads(reply))

    async def _wake(self) -> Any:
        self._on_progress(0)
        try:
            return await self._start_worker()
        except (JsException, TimeoutError) as error:
            self._cache_mode = "reload"  # past a copy that is cut short, or stalled
            outdated = await window.offline.isOutdated()
            self._discard_worker()
            raise NoAnswerError("outdated" if outdated else "not loaded") from error
        finally:
            self._on_progress(None)

    async def _start_worker(self) -> Any:
        code, weights = self._release["code"], self._release["weights"]
        total, received = sum((code | weights).values()), 0

        def advance(size: int) -> None:
            nonlocal received
            before, received = received, received + size
            if 100 * received // total > 100 * before // total:  # each report redraws the page
                self._on_progress(_DOWNLOAD_SHARE * min(1, received / total))

        async def download(files: dict[str, int]) -> list[Any]:
            return [
                await window.download(path, size, self._cache_mode, on_bytes).content()
                for path, size in files.items()
            ]

        on_bytes = create_proxy(advance)
        await download(code)  # PyScript would wait for ever on code that is missing
        name = f"coach{next(_worker_numbers)}"
        starting = asyncio.ensure_future(create_named_worker(self._release["worker"], name))
        try:
            files = [await file.arrayBuffer() for file in await download(weights)]
            worker = await _within(_START_SECONDS, starting)
        finally:
            starting.cancel()
        await _within(_START_SECONDS, worker.load(*files))
        return worker

    def _discard_worker(self) -> None:
        self._waking = None
        for script in window.document.querySelectorAll("script[worker]"):
            if hasattr(script, "xworker"):
                script.xworker.terminate()
            script.remove()


async def _within(seconds: int, work: Awaitable[_Result]) -> _Result:
    """It counts ticks, not time, because a suspended page has not been waiting."""
    task = asyncio.ensure_future(work)
    try:
        for _ in range(seconds):
            await asyncio.wait([task], timeout=1)
            if task.done():
                return task.result()
        raise TimeoutError
    finally:
        task.cancel()
