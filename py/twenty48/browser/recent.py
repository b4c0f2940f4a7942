"""The list of recent games."""

from collections.abc import Callable

from twenty48.browser.parts.board import face
from twenty48.browser.parts.dates import day_at
from twenty48.browser.parts.dom import (
    Element,
    Event,
    by_id,
    closest,
    copy_of,
    on,
    on_press,
    open_dialog,
    show,
)
from twenty48.coach import NETWORK_SIZE
from twenty48.game.history import History
from twenty48.game.library import Entry
from twenty48.game.links import replay_fragment
from twenty48.game.place import Place
from twenty48.game.session import Session
from twenty48.game.wording import count, day_name, place_name

_PAGE = 20


class Recent:
    def __init__(
        self, session: Session, go: Callable[[str], None], review: Callable[[History], None]
    ) -> None:
        self._session, self._go, self._review = session, go, review
        self._unlisted: list[Entry] = []
        on_press("open-recent", self._open)
        on_press("recent-more", self._list_more)
        on(by_id("recent-list"), "click", self._act)

    def _open(self) -> None:
        self._unlisted = [entry for entry in self._session.library.entries() if entry.result.moves]
        show("recent-empty", not self._unlisted)
        by_id("recent-list").replaceChildren()
        self._list_more()
        open_dialog("recent")

    def _list_more(self) -> None:
        by_id("recent-list").append(*map(_item, self._unlisted[:_PAGE]))
        del self._unlisted[:_PAGE]
        show("recent-more", self._unlisted)

    def _act(self, event: Event) -> None:
        button = closest(event, "button")
        if not button:
            return
        attempt = self._session.library.attempt(button.closest("li").dataset.id)
        if attempt is None:  # it went, in another tab, since the list was drawn
            self._open()
        elif button.dataset.action == "resume":
            self._session.resume(attempt)
            self._go(attempt.place.fragment)
        elif button.dataset.action == "watch":
            self._go(replay_fragment(attempt.history.to_end()))
        else:
            self._review(attempt.history.to_end())


def _item(entry: Entry) -> Element:
    result = entry.result
    about = [
        place_name(Place.of_seed(result.kind, result.size, result.seed)),
        f"{result.size}×{result.size}",
        count(result.moves, "move"),
        "finished" if result.over else "unfinished",
        "assisted" if result.assisted else "",
        "" if result.accuracy is None else f"accuracy {result.accuracy:.0f}",
        day_name(day_at(result.updated)),
        "" if entry.has_moves else "moves no longer kept",
    ]
    item = copy_of("recent")
    item.dataset.id = result.id
    item.querySelector(".badge").append(face(result.tile))
    at_best = " at its best" if result.assisted else ""  # undo may have led elsewhere since
    item.querySelector("strong").textContent = count(result.score, "point") + at_best
    item.querySelector(".about").textContent = " · ".join(filter(None, about))
    item.querySelector(".actions").hidden = not entry.has_moves
    item.querySelector("[data-action=review]").hidden = result.size != NETWORK_SIZE
    return item
