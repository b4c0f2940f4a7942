"""An app that Safari installs, on the Home Screen or in the Dock, starts with empty storage of its
own: WebKit bug 181849."""

from js import navigator


def is_ios() -> bool:
    return _is_safari() and navigator.maxTouchPoints > 0  # an iPad calls itself a Mac


def is_safari_tab() -> bool:
    return _is_safari() and not navigator.standalone


def is_safari_app() -> bool:
    return _is_safari() and navigator.standalone


def _is_safari() -> bool:
    return hasattr(navigator, "standalone")  # on a Mac, from the version that has Add to Dock
