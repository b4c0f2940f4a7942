"""On an iPhone or iPad, an installed app has storage of its own: WebKit bug 181849."""

from js import navigator


def is_ios() -> bool:
    # Only Safari has `standalone`, and an iPad calls itself a Mac.
    return hasattr(navigator, "standalone") and navigator.maxTouchPoints > 0


def is_installed_on_ios() -> bool:
    return is_ios() and navigator.standalone
