"""Keeps the address and the game on screen in step, so that Back and Reload just work."""

from pyscript import document, window
from pyscript.ffi import is_none

from twenty48.browser.parts.dates import today
from twenty48.browser.parts.dom import Draw, Event, by_id, close_dialogs, on, on_press
from twenty48.browser.parts.notices import notice
from twenty48.game.links import LinkError, read_link
from twenty48.game.place import Place
from twenty48.game.seeds import random_seed
from twenty48.game.session import Session


class Address:
    """Each history entry that has been shown holds a random mark as its state.

    Reload, Back and Forward bring a mark with them. A followed link brings none or, if it leads
    to where we already are, the same one.
    """

    def __init__(self, session: Session, draw: Draw) -> None:
        self._session, self._draw = session, draw
        self._mark = ""
        on(window, "popstate", lambda _: self.follow())
        on(by_id("to-how-to-play"), "click", self._scroll_to_help)
        on_press("go-home", self._go_home)

    def go(self, fragment: str, *, afresh: bool = False) -> None:
        """Open a link of ours, as a new step in the browser's history."""
        if fragment != window.location.hash[1:]:
            window.history.pushState(None, "", _url(fragment))
        self._show(afresh)
        window.scrollTo(0, 0)

    def add_step(self) -> None:
        """Let Back return to what is on screen now."""
        self._mark = random_seed()
        window.history.pushState(self._mark, "")

    def follow(self) -> None:
        """Show what the address now asks for."""
        state = window.history.state
        followed = is_none(state) or state == self._mark
        self._show(afresh=followed)
        if followed and self._session.view != "own":
            window.scrollTo(0, 0)

    def _show(self, afresh: bool) -> None:
        close_dialogs()
        fragment = window.location.hash[1:]
        is_heading = not is_none(document.getElementById(fragment))
        try:
            target = None if is_heading else read_link(fragment, today())
        except LinkError as error:
            notice(f"That link was not opened: {error}. This is your own game.")
            target, fragment = None, ""
        if isinstance(target, Place):
            fragment = target.fragment
        self._mark = random_seed()
        window.history.replaceState(self._mark, "", _url(fragment))
        self._session.open(target, afresh=afresh)
        self._draw()

    def _go_home(self) -> None:
        if self._session.coach_plays:
            window.history.back()
        else:
            self.go("")

    def _scroll_to_help(self, event: Event) -> None:
        event.preventDefault()  # following the link would replace a challenge's address
        self.add_step()
        by_id("how-to-play").focus()
        by_id("how-to-play").scrollIntoView()


def _url(fragment: str) -> str:
    location = window.location
    return f"{location.pathname}{location.search}{'#' if fragment else ''}{fragment}"
