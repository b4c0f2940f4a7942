"""What only some browsers have."""

from contextlib import suppress

from pyodide.ffi import JsException

from js import navigator

# No feature that is missing, null or forbidden may stop the game, so each is used `with` this.
if_possible = suppress(AttributeError, TypeError, JsException)


def ask_to_persist() -> None:
    """Ask the browser not to clear our storage. Firefox puts the question to the player."""
    with if_possible:
        navigator.storage.persist()


# An app that Safari installs, on the Home Screen or in the Dock, starts with empty storage of its
# own: WebKit bug 181849.


def is_ios() -> bool:
    return _is_safari() and navigator.maxTouchPoints > 0  # an iPad calls itself a Mac


def is_safari_tab() -> bool:
    return _is_safari() and not navigator.standalone


def is_safari_app() -> bool:
    return _is_safari() and navigator.standalone


def _is_safari() -> bool:
    with if_possible:  # on a Mac, it is there from the version that has Add to Dock
        return isinstance(navigator.standalone, bool)
    return False
