"""Keeps the address and the game on screen in step, so that Back and Reload just work."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import is_none

from twenty48.browser.parts.dates import today
from twenty48.browser.parts.dom import Draw, Element, Event, by_id, close_dialogs, on, on_press
from twenty48.browser.parts.notices import notice
from twenty48.game.links import LinkError, read_link
from twenty48.game.place import Place
from twenty48.game.seeds import random_seed
from twenty48.game.session import Session

_NOTE = "twenty48:replay"


class Address:
    """Each history entry that has been shown holds a random mark as its state.

    Reload, Back and Forward bring a mark with them. A followed link brings none or, if it leads
    to where we already are, the same one.
    """

    def __init__(self, session: Session, draw: Draw) -> None:
        self._session, self._draw = session, draw
        self._mark = ""
        self._complaint: Element | None = None
        on(window, "popstate", lambda _: self.follow())
        on(by_id("to-how-to-play"), "click", self._scroll_to_help)
        on_press("go-home", self._go_home)

    def go(self, fragment: str, *, afresh: bool = False) -> None:
        """Open a link of ours, as a new step in the browser's history."""
        if self._session.coach_plays:  # its step could not be returned to
            window.history.replaceState(None, "", _url(fragment))
        elif fragment != window.location.hash[1:]:
            window.history.pushState(None, "", _url(fragment))
        self._open(afresh)
        self._draw()
        window.scrollTo(0, 0)

    def add_step(self) -> None:
        """Let Back return to what is on screen now."""
        self._mark = random_seed()
        window.history.pushState(self._mark, "")

    def follow(self) -> None:
        """Show what the address now asks for."""
        state = window.history.state
        followed = is_none(state) or state == self._mark
        self._open(afresh=followed)
        if self._session.replay and not followed:
            self._return_to_noted_move()
        self._draw()
        if followed and self._session.view != "own":
            window.scrollTo(0, 0)

    def draw(self) -> None:
        """Note a replay's move for Reload and Back. Safari rations writes to history.state."""
        if self._session.view == "replay":
            with suppress(JsException):
                window.sessionStorage.setItem(
                    _NOTE, f"{_replay_name()} {self._session.shown.cursor}"
                )

    def _return_to_noted_move(self) -> None:
        with suppress(JsException, ValueError):
            name, cursor = str(window.sessionStorage.getItem(_NOTE)).split()
            if name == _replay_name():
                self._session.seek(int(cursor))

    def _open(self, afresh: bool) -> None:
        close_dialogs()
        if self._complaint:
            self._complaint.remove()
        fragment = window.location.hash[1:]
        is_heading = not is_none(document.getElementById(fragment))
        try:
            target = None if is_heading else read_link(fragment, today())
        except LinkError as error:
            self._complaint = notice(f"That link was not opened: {error}. This is your own game.")
            target, fragment = None, ""
        if isinstance(target, Place):
            fragment = target.fragment
        self._mark = random_seed()
        window.history.replaceState(self._mark, "", _url(fragment))
        self._session.open(target, afresh=afresh)

    def _go_home(self) -> None:
        if self._session.coach_plays and not window.location.hash:
            window.history.back()
        else:
            self.go("")

    def _scroll_to_help(self, event: Event) -> None:
        event.preventDefault()  # following the link would replace a challenge's address
        self.add_step()
        by_id("how-to-play").focus()
        by_id("how-to-play").scrollIntoView()


def _replay_name() -> str:
    return str(window.location.hash[-8:])  # its checksum


def _url(fragment: str) -> str:
    location = window.location
    return f"{location.pathname}{location.search}{'#' if fragment else ''}{fragment}"
