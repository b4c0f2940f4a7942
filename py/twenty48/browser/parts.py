"""Finds the part of the page for a screen or a panel, and loads it on first use."""

from functools import cache

from twenty48.app import navigation, panels
from twenty48.app.app import App, Command
from twenty48.browser.bindings import MOVES, Part


@cache
def named(name: str) -> Part:
    match name:
        case "play":
            from twenty48.browser.screens.play import PART
        case "study":
            from twenty48.browser.screens.study import PART
        case "following":
            from twenty48.browser.screens.study import FOLLOWING as PART
        case "review":
            from twenty48.browser.screens.review import PART
        case "setup":
            from twenty48.browser.screens.setup import PART
        case "exercise":
            from twenty48.browser.screens.exercise import PART
        case "menu" | "races" | "sizes" | "friends" | "studies" | "settings" | "data" | "erase":
            from twenty48.browser.panels.menu import PART
        case "languages":
            from twenty48.browser.panels.languages import PART
        case "recent":
            from twenty48.browser.panels.recent import PART
        case "records":
            from twenty48.browser.panels.records import PART
        case "learn":
            from twenty48.browser.panels.learn import PART
        case "bring":
            from twenty48.browser.panels.bring import PART
        case "copy":
            from twenty48.browser.share import PART
        case _:
            return Part()
    return PART


def in_use(app: App) -> Part:
    """All the commands that can be given now. A screen may take over a panel's button."""
    return _combined(app.screen.name, panels.name_of(app.panel))


@cache
def _combined(screen: str, panel: str) -> Part:
    return named(screen).over(named(panel)).over(_EVERY_SCREEN)


# By a button's value, which is its message's kind. In a notice, it is the button's label.
_REPLIES: dict[str, Command] = {
    "warning": lambda app: named("play").presses["undo"](app),
    "update": lambda app: app.reload(),
    "suggestion": navigation.take_suggestion,
}


def _reply(app: App, value: str) -> object:
    if app.shown().says("notice"):
        return app.answer_notice(value)
    return _REPLIES.get(value, navigation.take_next_step)(app)


_EVERY_SCREEN = Part(
    presses={"my-game": navigation.go_to_my_game},
    choices={
        "pad": lambda app, direction: MOVES[direction](app),
        "message": _reply,
        "import-file": lambda app, name: named("bring").choices["import-file"](app, name),
    },
    keys={**MOVES, "?": lambda app: app.open("keys")},
)
