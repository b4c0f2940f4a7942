"""The menu."""

from twenty48.app import menu
from twenty48.app.app import App
from twenty48.app.play import Play
from twenty48.browser import device
from twenty48.browser.dom import choose, enable, set_text, show
from twenty48.game.goals import can_review
from twenty48.game.records import dates
from twenty48.game.records.streak import standing_streak
from twenty48.saving.kinds import ERASED
from twenty48.words import endings


def draw(app: App) -> None:
    settings, history = app.library.settings(), app.screen.history
    choose("size-choice", history.game.size)
    choose("theme-choice", settings.theme)
    choose("motion-choice", settings.motion)
    days, today = app.library.dailies(), dates.today()
    set_text("daily-note", endings.daily_note(standing_streak(days, today), today in days))
    enable("menu-review", menu.game_on_screen(app).cursor and can_review(history.game.size))
    enable("watch-game", history.cursor and isinstance(app.screen, Play))
    enable("start-auto-play", history.game.legal_moves)
    enable("share-challenge", history.start.dealt)
    show("bring-back", app.tab.keys(ERASED))
    show("before-installing", device.is_safari_tab())
