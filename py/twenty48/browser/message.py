"""The one place for words, under the board. MicroPython runs this too: see docs/starter.md."""

from js import Element
from twenty48.browser.board import face
from twenty48.browser.dom import by_id, copy_of, set_attribute, set_text, show
from twenty48.words.playing import points

TOAST_SECONDS = 4


def say(kind: str, heading: str, detail: str) -> Element:
    """The element's id is the message's kind, by which css/words.css gives it its look."""
    message = copy_of("message-template")
    message.id = kind
    message.querySelector("strong").textContent = heading
    message.querySelector("p").textContent = detail
    by_id("message").replaceChildren(message)
    set_attribute("words", "data-says", kind)
    show("to-how-to-play", kind == "rules")
    return message


def draw_banner(title: str, detail: str, is_title_first: bool, top_tile: int, score: int) -> None:
    """A lost game leads with its score, unless it began with large tiles dealt."""
    first, second = (title, points(score)) if is_title_first else (points(score), title)
    by_id("banner-tile").replaceChildren(face(top_tile))
    set_text("banner-title", first)
    set_text("banner-second", second)
    set_text("banner-detail", detail)
