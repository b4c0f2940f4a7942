"""Runs the page: an input runs a command on the app, and then the app is drawn."""

import asyncio
import gc
from collections.abc import Awaitable
from functools import cached_property

from js import location, window
from twenty48.app import jobs
from twenty48.app.app import App, Outcome, Screen
from twenty48.app.play import Play
from twenty48.browser import device, lazy, offline
from twenty48.browser.address import Address
from twenty48.browser.controls import Controls
from twenty48.browser.dom import by_id, on
from twenty48.browser.draw import draw
from twenty48.browser.storage import BrowserStore, watch_other_tabs
from twenty48.saving.library import Library
from twenty48.saving.vault import Vault
from twenty48.words import notices

_WORTH_KEEPING = 1_000  # points


class Page:
    def __init__(self) -> None:
        library, tab = Library(BrowserStore("localStorage")), Vault(BrowserStore("sessionStorage"))
        self.app = App(library, tab, lambda: location.reload())
        self._address = Address()
        self._drawn: Screen | None = None
        self._job: jobs.Job | None = None
        self._working: asyncio.Future[None] | None = None
        self._tasks: set[asyncio.Future[None]] = set()  # asyncio holds its tasks only weakly
        self._asked_to_persist = False
        Controls(self.app, self.run)
        on(window, "popstate", lambda _: self.run(self.arrive))
        watch_other_tabs(lambda key: self.run(lambda app: app.follow_other_tab(key)))

    def run(self, command: Outcome) -> None:
        app = self.app
        later = command(app)
        app.settle()
        self._address.write(app)
        draw(app, self._drawn)
        self._protect(self._drawn, app.screen)
        self._drawn, app.toast, app.refused = app.screen, "", None
        if asyncio.iscoroutine(later):
            self._start(self._finish(later))
        if (job := jobs.wanted(app)) != self._job:
            if self._working:
                self._working.cancel()
            self._job, self._working = job, job and self._start(self._work(job))

    def arrive(self, app: App) -> None:
        if self._address.read(app):
            window.scrollTo(0, 0)

    def _protect(self, before: Screen | None, after: Screen) -> None:
        """Ask for lasting storage once a real Best is made: Firefox puts that to the player."""
        if isinstance(before, Play) and isinstance(after, Play) and not self._asked_to_persist:
            old, new = before.best.score, after.best.score
            self._asked_to_persist = before.place == after.place and new > old >= _WORTH_KEEPING
            if self._asked_to_persist:
                offline.ask_to_persist()

    # Work that takes time

    def _start(self, work: Awaitable[None]) -> asyncio.Future[None]:
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _finish(self, later: Awaitable[Outcome]) -> None:
        self.run(await later)

    async def _work(self, job: jobs.Job) -> None:
        outcome = await jobs.outcome(job, self._ask_coach)
        self._job = self._working = None
        self.run(outcome)

    async def _ask_coach(self, question: str, details: object) -> object:
        try:
            return await self._coach.ask(question, details)
        except lazy.coach_link.CoachUnavailableError as error:
            raise jobs.NoAnswerError(error.cause) from error

    @cached_property
    def _coach(self) -> "lazy.coach_link.CoachLink":
        return lazy.coach_link.CoachLink(lambda part: self.run(lambda app: app.wake(part)))


def start() -> None:
    page = Page()

    def arrive(app: App) -> None:
        page.arrive(app)
        if device.is_safari_app() and app.is_unused():
            app.tell(
                "data", notices.INSTALLED, notices.IMPORT, lambda: by_id("import-file").click()
            )

    page.run(arrive)
    gc.freeze()  # or an early move waits while everything that start-up made is looked over
    offline.keep_offline(
        on_ready=lambda: page.run(lambda app: app.cheer(notices.READY_OFFLINE)),
        on_update=lambda: page.run(App.offer_update),
    )
