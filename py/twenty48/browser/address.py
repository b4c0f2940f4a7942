"""The address is an output of the app. Only a link, Reload, Back and Forward make it an input."""

from js import document, history, location
from twenty48.app.app import App


class Address:
    """Each entry in the browser's history holds its step's name as its state.

    Reload, Back and Forward bring a name with them. A followed link brings none or, if it leads
    to where we already are, the same one.
    """

    def __init__(self) -> None:
        self._step = ""
        self._fragment: str | None = None

    def read(self, app: App) -> bool:
        """Send the app where the address says. Returns whether a link to a game was followed."""
        state, fragment = history.state, location.hash[1:]
        step = state if isinstance(state, str) and state != self._step else None
        if document.getElementById(fragment):  # a heading of the text
            fragment = ""
        app.arrive(fragment, step)
        self._step, self._fragment = app.step, None
        return bool(fragment and not step)

    def write(self, app: App) -> None:
        fragment = app.screen.fragment
        if (app.step, fragment) != (self._step, self._fragment):
            write = history.replaceState if app.step == self._step else history.pushState
            write(app.step, "", f"{location.pathname}{location.search}{fragment and '#'}{fragment}")
            self._step, self._fragment = app.step, fragment
