"""Runs the page: an input runs a command on the app, and then the app is drawn."""

import asyncio
import gc
from collections.abc import Awaitable
from functools import cache, cached_property
from typing import TYPE_CHECKING

from pyodide.ffi import create_proxy

from js import Event, document, location, offline, starter, window
from twenty48.app.app import App, Command
from twenty48.app.jobs import Ask, Scheduler
from twenty48.app.view import View
from twenty48.browser import device, parts
from twenty48.browser.address import Address
from twenty48.browser.controls import Controls
from twenty48.browser.dom import by_id, changes, closest, on
from twenty48.browser.draw import draw
from twenty48.browser.message import TOAST_SECONDS
from twenty48.browser.storage import BrowserStore, watch_other_tabs
from twenty48.game.records import dates
from twenty48.saving import early_games
from twenty48.saving.kinds import BEST
from twenty48.saving.library import Library
from twenty48.saving.vault import Vault
from twenty48.words import notices

if TYPE_CHECKING:
    from twenty48.coach.questions import Answer, Question

# Firefox puts lasting storage to the player, so it is asked for only as they raise a real Best.
_WORTH_KEEPING = 1_000  # points
# Timers stand still while a device sleeps, so no long one can be trusted to end at midnight.
_GLANCE = 5_000  # milliseconds
_ask_once_to_persist = cache(device.ask_to_persist)


class Page:
    def __init__(self) -> None:
        library, tab = Library(BrowserStore("localStorage")), Vault(BrowserStore("sessionStorage"))
        self._app = App(library, tab, lambda: location.reload(), self._export)
        self._address = Address()
        self._drawn: View | None = None
        self._jobs = Scheduler(
            self._ask, on_end=lambda job, failure: self.run(lambda app: app.end_job(job, failure))
        )
        self._waits: set[asyncio.Future[None]] = set()  # asyncio holds its tasks only weakly
        Controls(self._app, self.run)
        on(window, "popstate", lambda _: self.run(self.arrive))
        watch_other_tabs(self._follow_other_tab)
        on(document, "visibilitychange", self._looked_at)
        on(window, "focus", self._looked_at)
        self._waits.add(asyncio.ensure_future(self._watch_time()))

    def run(self, command: Command) -> None:
        app = self._app
        later = command(app)
        before, shown = self._drawn, app.settle()
        self._address.write(app)
        draw(app, before, shown)
        self._drawn, app.refused = shown, None
        if changes("message", "toast", app.toast) and app.toast:
            asyncio.get_event_loop().call_later(TOAST_SECONDS, self._end_toast, app.toast)
        self._jobs.follow(app.analysis.pending)
        if asyncio.iscoroutine(later):
            self._waits.add(task := asyncio.ensure_future(self._finish(later)))
            task.add_done_callback(self._waits.discard)
        old_best = before.best.score if before and before.game_id == shown.game_id else 0
        if _WORTH_KEEPING <= old_best < shown.best.score:
            _ask_once_to_persist()

    def _end_toast(self, toast: str) -> None:
        if self._app.toast == toast:
            self.run(lambda app: app.cheer(""))

    def arrive(self, app: App) -> None:
        if self._address.read(app):
            window.scrollTo(0, 0)

    def _follow_other_tab(self, changed_key: str) -> None:
        with self._app.following_other_tab(changed_key):
            if changed_key.startswith(early_games.EARLY.prefix):
                early_games.adopt_stored(self._app.library)
            self.run(App.refresh)

    def _looked_at(self, event: Event) -> None:
        if not (document.hidden or closest(event, "*")):  # it hears its elements' focus too
            self.run(App.catch_up)

    async def _watch_time(self) -> None:
        app, day = self._app, dates.today()
        while True:
            await asyncio.sleep((_GLANCE - dates.now() % _GLANCE) / 1000)
            day_before, day = day, dates.today()
            if not document.hidden and (day != day_before or app.shown() != self._drawn):
                self.run(App.catch_up)

    def _export(self) -> object:
        return parts.named("menu").presses["export"](self._app)

    async def _finish(self, later: Awaitable[Command]) -> None:
        self.run(await later)

    async def _ask(self, question: "Question[Answer]") -> "Answer":
        return await self._coach(question)

    @cached_property
    def _coach(self) -> Ask:
        from twenty48.browser.coach_link import CoachLink

        return CoachLink(lambda done: self.run(lambda app: app.analysis.wake(done))).ask


def start() -> None:
    """At once or, if the starter is taking moves, when the player pauses."""
    starter.handOver(create_proxy(_take_over))


def _take_over(unstored_game: str) -> None:
    page = Page()

    def arrive(app: App) -> None:
        is_newly_installed = device.is_safari_app() and _is_unused(app.library)
        early_games.adopt_stored(app.library)
        if unstored_game:
            early_games.adopt_text(app.library, unstored_game)
        page.arrive(app)
        if is_newly_installed:
            choose_file = by_id("import-file").click
            app.tell("data", notices.INSTALLED, {notices.IMPORT: choose_file})

    page.run(arrive)
    gc.freeze()  # or an early move waits while everything that start-up made is looked over
    offline.watch(
        create_proxy(lambda _: page.run(lambda app: app.mention(notices.READY_OFFLINE))),
        create_proxy(lambda _: page.run(App.offer_update)),
    )


def _is_unused(library: Library) -> bool:
    """Whether no point was ever scored here."""
    return not any(best.value.score for best in library.records(BEST.prefix).values())
