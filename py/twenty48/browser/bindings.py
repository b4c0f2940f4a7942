"""Every input that changes the app, and the command that it runs.

A command may return an awaitable. Its result is the command that finishes the job.
"""

from collections.abc import Callable
from typing import TypeVar

from twenty48.app import menu, panels
from twenty48.app.app import App, Outcome, Screen
from twenty48.app.play import Play
from twenty48.app.study import Study
from twenty48.browser import lazy, offline
from twenty48.browser.dom import Id, by_id
from twenty48.game.rules import DIRECTIONS, check_direction
from twenty48.words import notices

S = TypeVar("S", bound=Screen)


def _on(kind: type[S], command: Callable[[S], Screen]) -> Outcome:
    return lambda app: app.act(kind, command)


def _pushes(direction: str) -> Outcome:
    return lambda app: app.move(check_direction(direction))


def _shares(message: Callable[[App], tuple[str, str]]) -> Outcome:
    return lambda app: lazy.share.share(app, *message(app))


def _play_seed(app: App, text: str) -> None:
    try:
        menu.play_seed(app, text)
    except ValueError as error:
        by_id("seed-text").setCustomValidity(notices.sentence(str(error)))
        by_id("seed-text").reportValidity()


# Buttons, by id.
PRESSES: dict[Id, Outcome] = {
    "go-home": lambda app: app.go(None),
    "undo": _on(Play, lambda play: play.step(-1)),
    "redo": _on(Play, lambda play: play.step(1)),
    "ask-hint": _on(Play, Play.ask_hint),
    "new-game": _on(Play, Play.new_game),
    "play-again": _on(Play, Play.new_game),
    "take-back": _on(Play, Play.take_back),
    "take-back-beside": _on(Play, Play.take_back),
    "keep-going": _on(Play, Play.keep_going),
    "review-game": menu.review_shown,
    "share-result": _shares(menu.result),
    "apply-update": lambda app: offline.take_update(),
    "player-toggle": _on(Study, Study.toggled),
    "player-back": _on(Study, lambda study: study.step(-1)),
    "player-forward": _on(Study, lambda study: study.step(1)),
    "play-from-here": lambda app: app.practise(app.screen.history.game),
    "review-replay": menu.review_shown,
    "share-replay": _shares(menu.replay),
    "open-menu": lambda app: app.open(panels.Menu()),
    "watch-game": lambda app: app.go(app.screen.history),
    "start-auto-play": App.auto_play,
    "share-challenge": _shares(menu.challenge),
    "open-daily": menu.open_daily,
    "open-recent": menu.open_recent,
    "recent-more": lambda app: app.act_on_panel(panels.Recent, panels.Recent.longer),
    "open-records": menu.open_records,
    "review-play-on": menu.play_on_from_review,
    "export": lambda app: lazy.files.export(app),
    "import": lambda app: by_id("import-file").click(),
    "ask-erase": lambda app: app.open(panels.Erase()),
    "confirm-erase": lambda app: lazy.backup.erase(app),
    "bring-back": lambda app: lazy.backup.bring_back(app),
}

# Controls that give a value, by their own id or their group's.
CHOICES: dict[Id, Callable[[App, str], object]] = {
    "pad": lambda app, direction: _pushes(direction)(app),
    "notices": lambda app, value: app.answer_notice(*value.split(" ", 1)),
    "player-position": lambda app, move: app.act(Study, lambda study: study.seek(int(move))),
    "player-speed": lambda app, speed: setattr(app, "speed", float(speed)),
    "size-choice": lambda app, size: menu.pass_through_size(app, int(size)),
    "theme-choice": lambda app, theme: menu.change_setting(app, theme=theme),
    "motion-choice": lambda app, motion: menu.change_setting(app, motion=motion),
    "seed-form": _play_seed,
    "import-file": lambda app, _: lazy.files.import_chosen(),
    "recent-list": lambda app, value: menu.act_on_recent(app, *value.split()),
    "records-size": lambda app, size: app.act_on_panel(
        panels.Records, lambda records: records._replace(size=int(size))
    ),
    "review-position": menu.choose_moment,
    "review-moments": menu.choose_moment,
    "review-tries": lambda app, move: app.act_on_panel(
        panels.Review, lambda review: review.choose(review.chosen, check_direction(move))
    ),
}

# Keys, by the names that keys.py gives them. A swipe is its direction's key.
KEYS: dict[str, Outcome] = {
    **{direction: _pushes(direction) for direction in DIRECTIONS},
    **dict.fromkeys(["u", "ctrl+z"], PRESSES["undo"]),
    **dict.fromkeys(["shift+u", "ctrl+shift+z", "ctrl+y"], PRESSES["redo"]),
    **dict.fromkeys(["h", "shift+h"], PRESSES["ask-hint"]),
    "?": lambda app: app.open(panels.Menu(at_keys=True)),
    " ": PRESSES["player-toggle"],
}
