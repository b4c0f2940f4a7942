"""The page's line to the coach's worker, which starts on first use. It is sent only boards."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import create_named_worker, document, window
from pyscript.ffi import to_js

from twenty48.browser.parts.dom import by_id, show
from twenty48.browser.parts.notices import notice
from twenty48.coach.review import Judgement
from twenty48.game.rules import Direction, Rows

Turn = tuple[Rows, Direction, Rows]  # a board, a move, and the board after its new tile

WEIGHTS_URL = "py/weights.bin"

# In seconds. A worker that has died, or whose script is missing, just never answers.
_START_LIMIT = 45
_REPLY_LIMIT = 8


class CoachUnavailableError(Exception):
    """The message is for the player."""

    def report(self, retry: Callable[[], object]) -> None:
        notice(f"{self} Your game is not affected.", "Retry", retry)


class CoachLink:
    def __init__(self) -> None:
        self._starting: asyncio.Future[Any] | None = None
        self._starts = 0

    async def values(self, rows: Rows, depth: int | None = None) -> dict[Direction, float]:
        values: dict[Direction, float] = await self._ask("values", [rows, depth])
        return values

    async def judge(self, turns: list[Turn]) -> list[Judgement]:
        return [Judgement(**fields) for fields in await self._ask("judge", turns)]

    async def _ask(self, question: str, details: object) -> Any:
        """Call a function of py/worker.py. Raises CoachUnavailableError."""
        starting = self._starting = self._starting or asyncio.ensure_future(self._start())
        # Shielded, so that a question withdrawn does not waste a start that is under way.
        worker = await (starting if starting.done() else asyncio.shield(starting))
        try:
            async with asyncio.timeout(_REPLY_LIMIT):
                return json.loads(await getattr(worker, question)(json.dumps(details)))
        except (JsException, TimeoutError) as error:
            if self._starting is starting:
                self._discard_worker()
            raise CoachUnavailableError("The coach stopped answering.") from error

    async def _start(self) -> Any:
        self._starts += 1  # a worker's name cannot be used twice
        self._report_progress(0)
        show("coach-progress", True)
        booting = asyncio.ensure_future(create_named_worker("py/worker.py", f"coach{self._starts}"))
        try:
            weights = await self._download_weights()
            async with asyncio.timeout(_START_LIMIT):
                worker = await booting
                self._report_progress(0.8)
                await worker.load(weights)
        except (JsException, TimeoutError, ConnectionError) as error:
            booting.cancel()
            self._discard_worker()
            message = "The coach could not load. Its files may not have arrived: are you online?"
            raise CoachUnavailableError(message) from error
        finally:
            show("coach-progress", False)
        return worker

    async def _download_weights(self) -> Any:
        # If a copy was cut short, don't let the browser's cache hand it out again.
        response = await window.fetch(WEIGHTS_URL, to_js({"cache": "no-cache"}))
        if not response.ok:
            raise ConnectionError(response.status)
        size, received = int(by_id("coach-progress").dataset.bytes), 0
        reader = response.clone().body.getReader()
        while not (chunk := await asyncio.wait_for(reader.read(), _START_LIMIT)).done:
            received += chunk.value.length
            self._report_progress(0.5 * received / size)
        return await response.arrayBuffer()

    def _report_progress(self, fraction: float) -> None:
        by_id("coach-progress-bar").value = fraction

    def _discard_worker(self) -> None:
        self._starting = None
        for script in document.querySelectorAll("script[worker]"):
            if hasattr(script, "xworker"):
                script.xworker.terminate()
            script.remove()
