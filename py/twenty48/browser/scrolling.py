"""Scrolling never plays a move: while the game is scrolled off, up and down are the page's.

MicroPython runs this too: see docs/starter.md.
"""

from js import window
from twenty48.browser.dom import by_id, on, set_attribute

_SLACK = 8  # pixels


def watch_scrolling() -> None:
    def mark(_: object = None) -> None:
        set_attribute("page", "data-scrolled", "" if is_scrolled() else None)

    on(window, "scroll", mark)
    mark()


def is_scrolled() -> bool:
    top = window.scrollY
    if top <= _SLACK:
        return False  # without measuring the page, which would slow every move
    return top > _furthest() + _SLACK


def is_board_in_sight() -> bool:
    board = by_id("board").getBoundingClientRect()
    return -board.height / 2 < board.top < window.innerHeight


def show_game() -> None:
    if is_scrolled():
        window.scrollTo(0, _furthest())


def show_help() -> None:
    by_id("how-to-play").focus()
    by_id("how-to-play").scrollIntoView()


def _furthest() -> int:
    """How far a game that is taller than the window can scroll and still fill it."""
    return max(0, by_id("screen").offsetHeight - window.innerHeight)
