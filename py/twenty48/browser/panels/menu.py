"""The menu."""

from twenty48.app.app import App
from twenty48.app.play import Play
from twenty48.browser import device
from twenty48.browser.dom import by_id, choose, enable, show
from twenty48.saving.kinds import ERASED


def draw(app: App, to_keys: bool) -> None:
    settings, history = app.library.settings(), app.screen.history
    choose("size-choice", history.game.size)
    choose("theme-choice", settings.theme)
    choose("motion-choice", settings.motion)
    enable("watch-game", history.cursor and isinstance(app.screen, Play))
    enable("start-auto-play", history.game.legal_moves)
    enable("share-challenge", history.start.dealt)
    show("bring-back", app.tab.keys(ERASED))
    show("before-installing", device.is_ios() and not device.is_installed_on_ios())
    if to_keys:
        by_id("keys").focus()
        by_id("keys").scrollIntoView()
