"""Offline play and updates, from the page's side. js/service-worker.js is the other."""

import asyncio

from pyodide.ffi import JsException
from pyscript import window

from twenty48.browser.parts.dom import Element, on, on_press, show
from twenty48.browser.parts.notices import reload_page, toast

_WORTH_KEEPING = 1_000  # points


class Offline:
    def __init__(self, later_file: str) -> None:
        """`later_file` is fetched for the offline copy once the rest of it is safe."""
        self._later_file = later_file
        self._asked_to_persist = False
        on_press("apply-update", reload_page)  # js/start.js swaps releases on a reload
        self._starting = asyncio.ensure_future(self._register())

    def protect(self, best: int) -> None:
        """Ask for lasting storage for a new Best, if it is a real one: Firefox asks the player."""
        if best >= _WORTH_KEEPING and not self._asked_to_persist:
            self._asked_to_persist = True
            if hasattr(window.navigator, "storage"):
                window.navigator.storage.persist()

    async def _register(self) -> None:
        if not hasattr(window.navigator, "serviceWorker"):
            return  # plain HTTP, or a private window
        try:
            workers = window.navigator.serviceWorker
            first_visit = not workers.controller
            controlled = asyncio.Event()
            on(workers, "controllerchange", lambda _: controlled.set())
            registration = await workers.register("service-worker.js")
            if not registration:  # a tool that blocks service workers may answer with nothing
                return
            on(registration, "updatefound", lambda _: _offer_when_whole(registration))
            _offer_when_whole(registration)
            if first_visit:
                await controlled.wait()
            # The service worker keeps the file; the page has no use for it.
            await (await window.fetch(self._later_file)).body.cancel()
            if first_visit:
                toast("Ready to play offline.")
        except JsException as error:
            window.console.info(f"Not ready for offline play: {error}")


def _offer_when_whole(registration: Element) -> None:
    def check(_: object = None) -> None:
        if registration.waiting and registration.active:
            show("update", True)

    check()
    if registration.installing:
        on(registration.installing, "statechange", check)
