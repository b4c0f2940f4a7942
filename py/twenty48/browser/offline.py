"""Offline play and updates, from the page's side. js/service-worker.js is the other."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js

import js

window: Any = js  # the page's stubs leave out service workers, which only this file uses

_NUDGE_SECONDS = 10  # Firefox ends a worker a minute after its last event, however busy it is
_running: set[asyncio.Future[None]] = set()


def keep_offline(on_ready: Callable[[], None], on_update: Callable[[], None]) -> None:
    """Make the offline copy whole. `on_ready` is called on a first visit, once the game and the
    coach are both stored, and `on_update` whenever a reload would start another release."""
    release = json.loads(window.document.querySelector("meta[name=release]").content)
    # There are no service workers over plain HTTP, or in some private windows.
    if release["offline"] and hasattr(window.navigator, "serviceWorker"):
        _in_background(_keep(release["id"], on_ready, on_update))


def ask_to_persist() -> None:
    """Ask the browser not to clear our storage. Firefox puts the question to the player."""
    if hasattr(window.navigator, "storage"):
        window.navigator.storage.persist()


async def _keep(release: str, on_ready: Callable[[], None], on_update: Callable[[], None]) -> None:
    async def watch(newcomer: Any) -> None:
        if await _stored_release(newcomer) not in ("", release):
            on_update()

    registration = await _registration()
    if not registration:
        return
    registration.onupdatefound = create_proxy(
        lambda _: _in_background(watch(registration.installing))
    )
    newcomer = registration.installing or registration.waiting
    if not registration.active:
        stored = await _stored_release(newcomer)
        if not stored:
            return
        await window.navigator.serviceWorker.ready
        if stored == release:
            on_ready()
        else:
            on_update()
    elif newcomer:
        await watch(newcomer)
    else:
        await _stored_release(registration.active)  # which adds what is missing, or was cleared


async def _registration() -> Any:
    workers = window.navigator.serviceWorker
    try:
        # Registering again would wait until an update that is under way had arrived.
        known = await workers.getRegistration()
        if known and known.scope == window.URL.new(".", window.location.href).href:
            return known
        return await workers.register("service-worker.js")
    except JsException as error:
        window.console.info(f"Not ready for offline play: {error}")
        return None


async def _stored_release(worker: Any) -> str:
    """Have a worker store what its release lacks. Gives that release's id, or "" on failure."""
    reply: asyncio.Future[str] = asyncio.Future()

    def take_first_reply(event: Any) -> None:
        if not reply.done():
            reply.set_result(event.data)

    hear = create_proxy(take_first_reply)
    while not reply.done() and worker and worker.state != "redundant":
        channel = window.MessageChannel.new()
        channel.port1.onmessage = hear
        worker.postMessage(f"fill {js.language.tag}", to_js([channel.port2]))
        await asyncio.wait([reply], timeout=_NUDGE_SECONDS)
    return reply.result() if reply.done() else ""


def _in_background(work: Coroutine[Any, Any, None]) -> None:
    task = asyncio.ensure_future(work)
    _running.add(task)  # asyncio holds its tasks only weakly
    task.add_done_callback(_running.discard)
