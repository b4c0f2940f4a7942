"""The list of recent games."""

from dataclasses import replace

from js import Element
from twenty48.app import navigation, panels
from twenty48.app.app import App
from twenty48.browser.bindings import Part
from twenty48.browser.board import face
from twenty48.browser.dom import by_id, copy_of, show
from twenty48.browser.share import share_result
from twenty48.game.goals import can_review
from twenty48.game.records.dates import day_at
from twenty48.saving.kinds import GAME
from twenty48.saving.stored_game import Saved
from twenty48.words import games, playing


def _draw(app: App, recent: panels.Recent) -> None:
    items = (_item(app, saved) for saved in recent.games[: recent.listed])
    by_id("recent-list").replaceChildren(*items)
    show("recent-empty", not recent.games)
    show("recent-more", recent.listed < len(recent.games))


def _item(app: App, saved: Saved) -> Element:
    result, item = saved.result, copy_of("recent-template")
    about = games.about(result, day_at(result.updated), has_moves=saved.has_moves)
    item.querySelector(".badge").append(face(result.tile))
    item.querySelector("strong").textContent = playing.points(result.end.score)
    item.querySelector(".about").textContent = about
    if result.race:
        item.querySelector(".cost").textContent = games.COST_OF_ADVICE[app.assistance.stake(result)]
    row, is_over = item.querySelector("button"), result.finished or result.kind == "outside"
    row.value, row.disabled = "watch" if is_over else "resume", not saved.has_moves
    item.querySelector("details").hidden = not saved.has_moves
    item.querySelector("[value=review]").hidden = not can_review(result.size)
    item.querySelector(".actions [value=resume]").hidden = result.kind == "outside"
    item.querySelector("[value=share]").hidden = not result.can_be_shared
    for button in item.querySelectorAll("button"):
        button.value += f" {result.id}"
    return item


def _list_more(app: App) -> None:
    if isinstance(app.panel, panels.Recent):
        app.open(replace(app.panel, listed=app.panel.listed + panels.RECENT_PAGE))


def _press(app: App, value: str) -> object:
    how, game_id = value.split()
    if how == "share" and (saved := app.library.read(GAME, game_id)):
        return share_result(app, saved.result)
    navigation.open_stored(app, how, game_id)
    return None


PART = Part(
    _draw,
    presses={"recent-more": _list_more},
    choices={"recent-list": _press},
)
