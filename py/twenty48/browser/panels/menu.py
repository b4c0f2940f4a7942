"""The menu."""

from js import window
from twenty48.app import backup, navigation, panels
from twenty48.app.app import App
from twenty48.browser import device, files
from twenty48.browser.bindings import Part
from twenty48.browser.dom import by_id, choose, enable, set_text, show
from twenty48.browser.share import share
from twenty48.game.goals import can_review
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.game.records.totals import standing_streak
from twenty48.saving.kinds import ERASED
from twenty48.words import endings, notices, sharing


def _draw(app: App, panel: str) -> None:
    settings, history = app.library.settings(), app.screen.history
    choose("size-choice", history.game.size)
    choose("theme-choice", settings.theme)
    choose("motion-choice", settings.motion)
    days, today = app.library.dailies(), dates.today()
    set_text("daily-note", endings.daily_note(standing_streak(days, today), today in days))
    enable("menu-review", app.screen.whole_game.cursor and can_review(history.game.size))
    enable("watch-game", history.cursor and app.screen.name == "play")
    enable("start-auto-play", history.game.legal_moves)
    show("assisted-note", app.assistance.is_at_stake(history.start))
    enable("share-challenge", history.start.dealt)
    show("bring-back", app.tab.keys(ERASED))
    show("before-installing", device.is_safari_tab())


def _pass_through_size(app: App, size: str) -> None:
    """Arrow keys choose each size on their way to the one that is wanted, so the menu stays."""
    navigation.choose_size(app, int(size))
    app.open("menu")


def _play_seed(app: App, text: str) -> None:
    try:
        navigation.play_seed(app, text)
    except ValueError as error:
        by_id("seed-text").setCustomValidity(notices.sentence(str(error)))
        by_id("seed-text").reportValidity()


def _open_records(app: App) -> None:
    results = [saved.result for saved in app.library.games()]
    app.open(panels.RecordsOfSize(results, app.screen.history.game.size))


def _ask_erase(app: App) -> None:
    """css/dialogs.css puts "Keep my data" under the finger, wherever the menu had this button."""
    box, style = by_id("ask-erase").getBoundingClientRect(), by_id("erase").style
    style.setProperty("--asked-height", f"{box.height}px")
    style.setProperty("--below-asked", f"{window.innerHeight - box.top - box.height}px")
    app.open("erase")


def _choose_theme(app: App, theme: str) -> None:
    app.library.change_settings(app.library.settings()._replace(theme=theme))


def _choose_motion(app: App, motion: str) -> None:
    app.library.change_settings(app.library.settings()._replace(motion=motion))


PART = Part(
    _draw,
    presses={
        "open-daily": lambda app: navigation.go(app, Place.daily(dates.today())),
        "open-learn": lambda app: app.open("learn"),
        "menu-review": lambda app: navigation.review(app, app.screen.whole_game),
        "start-auto-play": lambda app: navigation.auto_play(app, app.screen.history),
        "open-setup": lambda app: navigation.set_up(app, app.screen.history),
        "open-bring": lambda app: app.open(panels.Bring()),
        "open-recent": lambda app: app.open(panels.Recent.of(app.library)),
        "open-records": _open_records,
        "watch-game": lambda app: navigation.watch(app, app.screen.history),
        "share-challenge": lambda app: share(app, *sharing.challenge(app.screen.history)),
        "export": files.export,
        "import": lambda app: by_id("import-file").click(),
        "ask-erase": _ask_erase,
        "confirm-erase": backup.erase,
        "bring-back": backup.bring_back,
        "open-keys": lambda app: app.open("keys"),
    },
    choices={
        "size-choice": _pass_through_size,
        "seed-form": _play_seed,
        "theme-choice": _choose_theme,
        "motion-choice": _choose_motion,
    },
)
