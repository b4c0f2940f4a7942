"""Three ways to tell the player something. All of it is set as text, never as markup."""

from collections.abc import Callable

from pyscript import document, window
from pyscript.ffi import create_proxy

from twenty48.browser.parts.dom import Element, Event, by_id, close_dialogs, closest, copy_of, on
from twenty48.game.vault import Notice

_MOST_SHOWN = 3


def watch_notices() -> None:
    def dismiss(event: Event) -> None:
        if button := closest(event, "button"):
            button.parentElement.remove()

    on(by_id("notices"), "click", dismiss)


def notice(text: str, label: str = "", action: Callable[[], object] | None = None) -> Element:
    """Something went wrong: it stays above the game until dismissed."""
    close_dialogs()
    shown = list(by_id("notices").children)
    for old in shown[: 1 - _MOST_SHOWN] + [n for n in shown if n.firstChild.textContent == text]:
        old.remove()
    element = copy_of("notice")
    element.firstChild.textContent = text
    if action:
        button = element.querySelector(".notice-action")
        button.textContent, button.hidden = label, False
        button.onclick = create_proxy(lambda _: action())
    by_id("notices").append(element)
    window.scrollTo(0, 0)
    return element


def storage_notice(problem: Notice) -> None:
    notice(problem.text, "Reload", reload_page if problem.offers_reload else None)


def reload_page() -> None:
    window.location.reload()


def toast(text: str) -> None:
    """Something went right: it fades by itself."""
    element = document.createElement("p")
    element.textContent = text
    by_id("toast").replaceChildren(element)


def announce(text: str) -> None:
    """For screen readers only."""
    by_id("announcer").textContent = text
