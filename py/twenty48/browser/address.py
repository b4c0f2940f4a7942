"""The address is an output of the app. Only a link, Reload, Back and Forward make it an input."""

from js import document, history, location
from twenty48.app import navigation
from twenty48.app.app import App
from twenty48.browser.device import if_possible


class Address:
    """Each entry in the browser's history holds its name as its state.

    Reload, Back and Forward bring a name with them. A followed link brings none or, if it leads
    to where we already are, the same one.
    """

    def __init__(self) -> None:
        self._entry = ""
        self._fragment: str | None = None

    def read(self, app: App) -> bool:
        """Send the app where the address says. Returns whether a link to a game was followed."""
        state, fragment = history.state, location.hash[1:]
        entry = state if isinstance(state, str) and state != self._entry else None
        if document.getElementById(fragment):  # a heading of the text
            fragment = ""
        navigation.arrive(app, fragment, entry)
        self._entry, self._fragment = app.entry, None
        return bool(fragment and not entry)

    def write(self, app: App) -> None:
        fragment = app.screen.fragment
        if (app.entry, fragment) != (self._entry, self._fragment):
            page = location.pathname + location.search
            with if_possible:  # Safari throws at a page that writes too often
                write = history.replaceState if app.entry == self._entry else history.pushState
                write(app.entry, "", f"{page}#{fragment}" if fragment else page)
            self._entry, self._fragment = app.entry, fragment
