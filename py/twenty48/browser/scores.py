"""The scores, and what a move adds to them. MicroPython runs this too: see docs/starter.md."""

from twenty48.browser.dom import Id, by_id, changes, set_text, with_text
from twenty48.words.language import number

_WORTH_SHOWING = 32  # points: fewer come with almost every move


def draw_scores(score: int, best: int) -> None:
    draw_figure("score", number(score))
    draw_figure("best", number(best))


def show_points(points: int) -> None:
    if points >= _WORTH_SHOWING:
        by_id("points").replaceChildren(with_text("span", f"+{number(points)}"))


def draw_figure(element_id: Id, text: str) -> None:
    if set_text(element_id, text) and changes(element_id, "length", len(text)):
        by_id(element_id).style.setProperty("--length", len(text))
