"""Runs the page: an input runs a command on the app, and then the app is drawn."""

import asyncio
from collections.abc import Awaitable
from functools import cached_property
from typing import cast

from js import Event, KeyboardEvent, document, location, window
from twenty48.app import jobs
from twenty48.app.app import App, Outcome, Screen
from twenty48.app.play import Play
from twenty48.app.study import Study
from twenty48.browser import device, lazy, offline, scrolling
from twenty48.browser.address import Address
from twenty48.browser.bindings import CHOICES, KEYS, PRESSES
from twenty48.browser.dom import Id, by_id, closest, deafen, is_deaf, on
from twenty48.browser.draw import draw
from twenty48.browser.keys import Keys
from twenty48.browser.pointer import Pointer
from twenty48.browser.storage import BrowserStore, watch_other_tabs
from twenty48.saving.library import Library
from twenty48.words import notices

_WORTH_KEEPING = 1_000  # points
_STEERS_PLAYBACK = "#player-toggle, #player-speed"


class Page:
    def __init__(self) -> None:
        library, tab = (
            Library(BrowserStore("localStorage")),
            Library(BrowserStore("sessionStorage")),
        )
        self.app = App(library, tab, lambda: location.reload())
        self._address = Address()
        self._drawn: Screen | None = None
        self._job: jobs.Job | None = None
        self._working: asyncio.Future[None] | None = None
        self._tasks: set[asyncio.Future[None]] = set()  # asyncio holds its tasks only weakly
        self._asked_to_persist = False
        Keys(self._press_key)
        self._pointer = Pointer(self._press_key)
        on(document, "click", self._click)
        on(document, "input", self._choose)
        on(document, "submit", self._submit)
        for kind in ("keydown", "pointerdown"):
            on(window, kind, self._stop_coach)
        for kind in ("cancel", "close"):
            on(document, kind, self._dialog_closed)
        on(by_id("toast"), "animationend", lambda _: deafen("strip"))
        on(window, "popstate", lambda _: self.run(self.arrive))
        watch_other_tabs(lambda key: self.run(lambda app: app.follow_other_tab(key)))
        scrolling.watch_scrolling()

    def run(self, command: Outcome) -> None:
        app = self.app
        later = command(app)
        app.settle()
        self._address.write(app)
        draw(app, self._drawn)
        self._drawn, app.toast = app.screen, ""
        if asyncio.iscoroutine(later):
            self._start(self._finish(later))
        if (job := jobs.wanted(app)) != self._job:
            if self._working:
                self._working.cancel()
            self._job, self._working = job, job and self._start(self._work(job))

    def arrive(self, app: App) -> None:
        if self._address.read(app):
            window.scrollTo(0, 0)

    def _obey(self, command: Outcome) -> None:
        """Run what the player asked for, where they can see it."""
        best = self._best()
        scrolling.show_game()
        self.run(command)
        # Not before a real Best is made: Firefox puts the question to the player.
        if not self._asked_to_persist and self._best() > best >= _WORTH_KEEPING:
            self._asked_to_persist = True
            offline.ask_to_persist()

    def _best(self) -> int:
        return self.app.screen.best if isinstance(self.app.screen, Play) else 0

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

    # Input

    def _press_key(self, name: str) -> bool:
        ours = name in KEYS and self.app.panel is None
        if ours := ours and (name != " " or isinstance(self.app.screen, Study)):
            self._obey(KEYS[name])
        return ours

    def _click(self, event: Event) -> None:
        if self._pointer.was_swipe(event):
            event.preventDefault()
        elif closest(event, "#to-how-to-play"):
            event.preventDefault()  # following the link would replace a challenge's address
            self.run(App.add_step)
            scrolling.show_help()
        elif closest(event, "#to-game"):
            window.scrollTo(0, 0)
        elif toast := closest(event, "#toast p"):
            toast.remove()
            deafen("strip")
        # A dialog is filled by its sheet, so only its backdrop can be the target itself.
        elif closest(event, "[data-close]") or (
            event.target.localName == "dialog" and not is_deaf("page")
        ):
            self.run(lambda app: app.open(None))
        elif (label := closest(event, "#size-choice label")) and event.detail:
            self._obey(lambda app: app.choose_size(int(label.firstElementChild.value)))
        elif button := closest(event, "button[type=button]:not([aria-disabled])"):
            if button.id in PRESSES:
                self._obey(PRESSES[button.id])
            else:
                self._choose(event, button.value)

    def _choose(self, event: Event, value: str | None = None) -> None:
        control = closest(event, ", ".join(f"#{name}" for name in CHOICES))
        if control and control.localName == "form" and value is None:
            event.target.setCustomValidity("")
        elif control:
            chosen = event.target.value if value is None else value
            self._obey(lambda app: CHOICES[cast(Id, control.id)](app, chosen))

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        self._choose(event, event.target.querySelector("input").value)

    def _dialog_closed(self, event: Event) -> None:
        """By Escape or the Back gesture. One that we closed may be open again by now."""
        dialog, name = event.target, type(self.app.panel).__name__.lower()
        if dialog.id == name and (event.type == "cancel" or not dialog.open):
            self.run(lambda app: app.open(None))

    def _stop_coach(self, event: KeyboardEvent) -> None:
        """Any input stops auto-play, but for what steers it or is about to pause it anyway."""
        screen = self.app.screen
        if isinstance(screen, Study) and screen.branch and screen.playing:
            if event.type == "keydown":
                steers = event.key == " " or (
                    event.key in ("Enter", "ArrowUp", "ArrowDown")
                    and closest(event, _STEERS_PLAYBACK)
                )
            else:
                steers = is_deaf("page") or closest(event, _STEERS_PLAYBACK)
            if not steers:
                self.run(lambda app: app.act(Study, Study.paused))


def start() -> None:
    page = Page()

    def arrive(app: App) -> None:
        page.arrive(app)
        if device.is_installed_on_ios() and app.is_unused():
            app.tell(
                "data", notices.INSTALLED, notices.IMPORT, lambda: by_id("import-file").click()
            )

    page.run(arrive)
    offline.keep_offline(
        on_ready=lambda: page.run(lambda app: app.cheer(notices.READY_OFFLINE)),
        on_update=lambda: page.run(App.offer_update),
    )
