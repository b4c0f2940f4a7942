"""Tooltips and the list of keys name the letter keys as the setting has them."""

from js import document

_WITH_HJKL = {"H": "Shift+H", "W A S D": "H J K L"}
_TOOLTIPS = [(button, button.title) for button in document.querySelectorAll("button[data-key]")]


def draw(letters: str) -> None:
    names = _WITH_HJKL if letters == "hjkl" else {}
    for button, title in _TOOLTIPS:
        key = button.getAttribute("data-key")
        button.title = title if letters == "none" else f"{title} ({names.get(key, key)})"
    for entry in document.querySelectorAll("kbd[data-key]"):
        key = entry.getAttribute("data-key")
        entry.textContent = names.get(key, key)
        entry.toggleAttribute("data-off", letters == "none")
