"""The menu, and the panels that are one step inside it."""

from functools import partial
from typing import Any

from js import window
from twenty48.app import backup, navigation, panels
from twenty48.app.app import App
from twenty48.app.screens.play import Play
from twenty48.browser import device, feedback, files
from twenty48.browser.bindings import Part
from twenty48.browser.dom import Id, by_id, choose, enable, set_text, show
from twenty48.browser.share import share, share_result
from twenty48.game.goals import can_review
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.saving.kinds import ERASED, FOLLOWED, Settings
from twenty48.words import daily, games, notices, racing, sharing

_SETTINGS: dict[str, Id] = {
    "theme": "theme-choice",
    "motion": "motion-choice",
    "pad": "pad-choice",
    "sound": "sound-choice",
    "haptics": "haptics-choice",
    "letters": "letters-choice",
}
_SAMPLE_POINTS = 32  # of the merge that is heard or felt when that is switched on


def _draw(app: App, panel: panels.InMenu) -> None:
    screen, history = app.screen, app.screen.history
    match panel:
        case "menu":
            set_text("open-learn", daily.learn_to_make(app.library.goal()))
            streak = app.library.streak()
            set_text("daily-note", daily.menu_note(len(streak), dates.today() in streak))
            enable("menu-review", screen.whole_game.cursor and can_review(history.game.size))
            _draw_cost_of_advice(app, "assisted-note")
        case "races":
            for button in by_id("race-choice").children:
                best = app.library.best_race(int(button.value))
                time = racing.time(best.time) if best else racing.NO_TIME_YET
                button.querySelector("span").textContent = racing.name(int(button.value))
                button.querySelector("small").textContent = time
        case "sizes":
            choose("size-choice", history.game.size)
        case "friends":
            result = screen.stored.attempt.result if isinstance(screen, Play) else None
            show("menu-share-result", result and result.can_be_shared)
            enable("share-challenge", history.start.dealt)
        case "studies":
            enable("watch-game", history.cursor and screen.name == "play")
            enable("start-auto-play", history.game.legal_moves)
            _draw_cost_of_advice(app, "auto-play-note")
            show("resume-following", app.library.read(FOLLOWED))
        case "settings":
            settings = app.library.settings()
            for name, group in _SETTINGS.items():
                choose(group, getattr(settings, name))
            show("haptics-choice", feedback.can_buzz())
        case "data":
            show("bring-back", app.tab.keys(ERASED))
            show("before-installing", device.is_safari_tab())


def _draw_cost_of_advice(app: App, note: Id) -> None:
    cost = games.COST_OF_ADVICE[app.assistance.stake(app.screen.history.start)]
    show(note, cost)
    set_text(note, cost)


def _pass_through_size(app: App, size: str) -> None:
    """Arrow keys choose each size on their way to the one that is wanted, so the panel stays."""
    navigation.choose_size(app, int(size))
    app.open("sizes")


def _play_seed(app: App, text: str) -> None:
    try:
        navigation.play_seed(app, text)
    except ValueError as error:
        by_id("seed-text").setCustomValidity(notices.cause(error))
        by_id("seed-text").reportValidity()


def _open_records(app: App) -> None:
    app.open(panels.RecordsOfSize.of(app.library, app.screen.history.game.size))


def _open_bring(app: App) -> None:
    by_id("bring-text").value = ""
    app.open(panels.Bring())


def _ask_erase(app: App) -> None:
    """css/panels.css puts "Keep my data" under the finger, wherever its panel had this button."""
    box, style = by_id("ask-erase").getBoundingClientRect(), by_id("erase").style
    style.setProperty("--asked-height", f"{box.height}px")
    # As a share of the window, so that the question still fits if the phone is turned.
    style.setProperty(
        "--below-asked", f"{100 * (1 - (box.top + box.height) / window.innerHeight)}dvh"
    )
    app.open("erase")


def _share_challenge(app: App) -> object:
    if isinstance(app.screen, Play) and app.screen.stored.place.kind == "race":
        return share_result(app, app.screen.stored.attempt.result)
    return share(app, *sharing.challenge(app.screen.history))


def _change_setting(app: App, value: str, name: str) -> None:
    change: dict[str, Any] = {name: value}
    app.library.change_settings(app.library.settings()._replace(**change))
    feedback.after_move(Settings(**change), _SAMPLE_POINTS)


PART = Part(
    _draw,
    presses={
        "open-daily": lambda app: navigation.go(app, Place.daily(dates.today())),
        "menu-review": lambda app: navigation.review(app, app.screen.whole_game),
        "start-auto-play": lambda app: navigation.auto_play(app, app.screen.history),
        "open-setup": lambda app: navigation.set_up(app, app.screen.history),
        "open-bring": _open_bring,
        "resume-following": navigation.resume_following,
        "open-recent": lambda app: app.open(panels.Recent.of(app.library)),
        "open-records": _open_records,
        "watch-game": lambda app: navigation.watch(app, app.screen.history),
        "share-challenge": _share_challenge,
        "export": files.export,
        "import": lambda app: by_id("import-file").click(),
        "ask-erase": _ask_erase,
        "confirm-erase": backup.erase,
        "bring-back": backup.bring_back,
    },
    choices={
        "size-choice": _pass_through_size,
        "seed-text": lambda app, text: by_id("seed-text").setCustomValidity(""),
        "seed-form": _play_seed,
        "race-choice": lambda app, goal: navigation.begin_at(app, Place.race(int(goal))),
        **{group: partial(_change_setting, name=name) for name, group in _SETTINGS.items()},
    },
)
