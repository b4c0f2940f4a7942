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
_Sizes = dict[str, int]  # of files, by path

# A worker that has died just never answers.
_START_SECONDS = 45
_REPLY_SECONDS = 8
_BOOK_RETRY_SECONDS = 60
_DOWNLOAD_SHARE = 0.8  # the rest of waking is Python starting

_worker_numbers = count()  # a worker's name cannot be used twice


class CoachLink:
    def __init__(self, on_progress: Callable[[float | None], None]) -> None:
        """`on_progress` is told from 0 to 1 while the coach wakes, and then None."""
        self._on_progress = on_progress
        self._release = json.loads(window.document.querySelector("meta[name=release]").content)
        self._waking: asyncio.Future[Any] | None = None
        self._book_loading: asyncio.Future[None] | None = None
        self._cache_mode = "default"  # which can share a download with the service worker

    async def ask(self, question: Question[Answer]) -> Answer:
        """Raises NoAnswerError."""
        waking = self._waking = self._waking or asyncio.ensure_future(self._wake())
        worker = await _shielded(waking)
        if question.needs_book():
            self._book_loading = self._book_loading or asyncio.ensure_future(
                self._load_book(worker)
            )
            await _shielded(self._book_loading)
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
        download = self._downloader(code | weights, _DOWNLOAD_SHARE)
        await download(code)  # PyScript would wait for ever on code that is missing
        name = f"coach{next(_worker_numbers)}"
        starting = asyncio.ensure_future(create_named_worker(self._release["worker"], name))
        try:
            files = await download(weights)
            worker = await _within(_START_SECONDS, starting)
        finally:
            starting.cancel()
        await _within(_START_SECONDS, worker.load(*files))
        return worker

    async def _load_book(self, worker: Any) -> None:
        """The coach answers without it if need be, and a later question tries again."""
        book = self._release["book"]
        try:
            files = await self._downloader(book, share=1)(book)
            await _within(_REPLY_SECONDS, worker.load_book(*files))
            window.offline.keep("book")
        except (JsException, TimeoutError):
            self._cache_mode = "reload"
            asyncio.get_running_loop().call_later(_BOOK_RETRY_SECONDS, self._forget_book)
        finally:
            self._on_progress(None)

    def _downloader(self, sizes: _Sizes, share: float) -> Callable[[_Sizes], Awaitable[list[Any]]]:
        """It fetches any of these files, which together are this share of the progress shown."""
        total, received = sum(sizes.values()), 0

        def advance(size: int) -> None:
            nonlocal received
            before, received = received, received + size
            if 100 * received // total > 100 * before // total:  # each report redraws the page
                self._on_progress(share * min(1, received / total))

        async def download(files: _Sizes) -> list[Any]:
            blobs = [
                await window.download(path, size, self._cache_mode, on_bytes).content()
                for path, size in files.items()
            ]
            return [await blob.arrayBuffer() for blob in blobs]

        on_bytes = create_proxy(advance)
        return download

    def _forget_book(self) -> None:
        self._book_loading = None

    def _discard_worker(self) -> None:
        self._waking = self._book_loading = None
        for script in window.document.querySelectorAll("script[worker]"):
            if hasattr(script, "xworker"):
                script.xworker.terminate()
            script.remove()


def _shielded(work: "asyncio.Future[_Result]") -> Awaitable[_Result]:
    """So that a question withdrawn does not waste a download that is under way."""
    return work if work.done() else asyncio.shield(work)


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
