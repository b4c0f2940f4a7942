"""Every input that changes the app, and the command that it runs.

A command may return an awaitable. Its result is the command that finishes the job.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from twenty48.app import menu, panels
from twenty48.app.app import App, Outcome, Screen
from twenty48.app.exercise import Exercise
from twenty48.app.opening import Opening
from twenty48.app.play import Play
from twenty48.app.setup import Setup
from twenty48.app.study import Study
from twenty48.browser import lazy
from twenty48.browser.dom import Id, by_id
from twenty48.game.formats.links import Topic, position_fragment
from twenty48.game.notation import board_code
from twenty48.game.rules import DIRECTIONS, check_direction
from twenty48.words import notices

S = TypeVar("S", bound=Screen)


def _on(kind: type[S], command: Callable[[S], Screen]) -> Outcome:
    return lambda app: app.act(kind, command)


def _pushes(direction: str) -> Outcome:
    return lambda app: app.move(check_direction(direction))


def _steps_or_pushes(moves: int, direction: str) -> Outcome:
    """Left and right step through a game. Off its moves, or at a question, they push the tiles."""

    def press(app: App) -> None:
        if isinstance(app.screen, Study) and app.screen.is_on_game and not app.screen.is_asking:
            app.screen = app.screen.step(moves)
        else:
            app.move(check_direction(direction))

    return press


def _pick(app: App, cell: str) -> None:
    app.act(Setup, lambda setup: setup.pick(int(cell)))
    app.act(Study, lambda study: study.place(int(cell)))


def _review(app: App) -> None:
    menu.review(app, menu.game_on_screen(app))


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
    "review-game": _review,
    "share-result": _shares(menu.result),
    "apply-update": lambda app: app.reload(),  # the new release's page is in the old one's place
    "player-toggle": _on(Study, Study.toggled),
    "player-back": _on(Study, lambda study: study.step(-1)),
    "player-forward": _on(Study, lambda study: study.step(1)),
    "play-from-here": lambda app: app.practise(app.screen.history.game),
    "study-hint": _on(Study, Study.toggle_hints),
    "review-replay": _on(Study, Study.toggle_review),
    "back-to-line": menu.back_to_line,
    "coach-plays": _on(Study, Study.auto_play),
    "choose-tiles": _on(Study, Study.choose_tiles),
    "show-answer": _on(Study, lambda study: lazy.walk.compare(study, "before")),
    "compare-before": _on(Study, lambda study: lazy.walk.compare(study, "before")),
    "compare-played": _on(Study, lambda study: lazy.walk.compare(study, "played")),
    "compare-better": _on(Study, lambda study: lazy.walk.compare(study, "better")),
    "follow-better": _on(Study, lambda study: lazy.walk.follow_better(study)),
    "previous-moment": lambda app: lazy.walk.go(app, -1),
    "next-moment": lambda app: lazy.walk.go(app, 1),
    "takeaway-lesson": lambda app: lazy.learning.take_lesson(app),
    "takeaway-puzzles": lambda app: lazy.learning.solve_puzzles(app),
    "takeaway-home": lambda app: app.go(None),
    "open-learn": lambda app: app.open(panels.Learn()),
    "list-exercises": lambda app: app.open(panels.Learn()),
    "solve-puzzles": lambda app: lazy.learning.solve_puzzles(app),
    "try-again": _on(Exercise, Exercise.again),
    "next-exercise": lambda app: lazy.learning.go_on(app),
    "exercise-hint": _on(Exercise, Exercise.ask_hint),
    "edit-position": menu.set_up,
    "open-more": lambda app: app.open(panels.More()),
    "share-replay": _shares(menu.replay),
    "copy-link": lambda app: lazy.share.copy(
        app, lazy.share.address_of(position_fragment(app.screen.history.game))
    ),
    "copy-code": lambda app: lazy.share.copy(app, board_code(app.screen.history.game.cells) or ""),
    "more-edit": menu.set_up,
    "more-auto-play": menu.auto_play,
    "setup-clear": _on(Setup, Setup.cleared),
    "setup-done": menu.study_setup,
    "open-menu": lambda app: app.open(panels.Menu()),
    "menu-review": _review,
    "open-keys": lambda app: app.open(panels.Keys()),
    "watch-game": lambda app: menu.watch(app, app.screen.history),
    "start-auto-play": menu.auto_play,
    "open-setup": menu.set_up,
    "open-bring": lambda app: app.open(panels.Bring()),
    "bring-file": lambda app: by_id("import-file").click(),
    "share-challenge": _shares(menu.challenge),
    "open-daily": menu.open_daily,
    "open-recent": menu.open_recent,
    "recent-more": lambda app: app.act_on_panel(panels.Recent, panels.Recent.longer),
    "open-records": menu.open_records,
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
    "review-goal": lambda app, goal: app.act(
        Study, lambda study: lazy.walk.aiming_at(study, int(goal))
    ),
    "lesson-list": lambda app, number: app.go(Topic(int(number))),
    "picks": _pick,
    "palette": lambda app, tile: app.act(Setup, lambda setup: setup.set_and_advance(int(tile))),
    "setup-size": lambda app, size: app.act(Setup, lambda setup: setup.resized(int(size))),
    "bring-form": lambda app, text: lazy.bringing.bring(app, text.encode(errors="replace")),
}

# Keys on each screen, by the names that keys.py gives them. A swipe has its direction's name.
_EVERYWHERE: dict[str, Outcome] = {
    **{prefix + way: _pushes(way) for way in DIRECTIONS for prefix in ("", "arrow")},
    "?": PRESSES["open-keys"],
}
_UNDO, _REDO, _HINT = ["u", "ctrl+z"], ["shift+u", "ctrl+shift+z", "ctrl+y"], ["h", "shift+h"]
KEYS: dict[type[Screen], dict[str, Outcome]] = {
    Play: {
        **_EVERYWHERE,
        **dict.fromkeys(_UNDO, PRESSES["undo"]),
        **dict.fromkeys(_REDO, PRESSES["redo"]),
        **dict.fromkeys(_HINT, PRESSES["ask-hint"]),
    },
    Study: {
        **_EVERYWHERE,
        **dict.fromkeys(_UNDO, PRESSES["player-back"]),
        **dict.fromkeys(_REDO, PRESSES["player-forward"]),
        **dict.fromkeys(_HINT, PRESSES["study-hint"]),
        "arrowleft": _steps_or_pushes(-1, "left"),
        "arrowright": _steps_or_pushes(1, "right"),
        "home": _on(Study, lambda study: study.seek(0)),
        "end": _on(Study, lambda study: study.seek(len(study.history.moves))),
        "escape": PRESSES["back-to-line"],
        "n": PRESSES["next-moment"],
        "p": PRESSES["previous-moment"],
        " ": PRESSES["player-toggle"],
        "2": _on(Study, lambda study: study.place(study.selected, 2)),
        "4": _on(Study, lambda study: study.place(study.selected, 4)),
    },
    Setup: {
        **_EVERYWHERE,
        **{digit: _on(Setup, partial(Setup.type_digit, digit=digit)) for digit in "0123456789"},
        **dict.fromkeys(["backspace", "delete"], _on(Setup, lambda setup: setup.set(0))),
    },
    Exercise: {
        **_EVERYWHERE,
        **dict.fromkeys(_UNDO, PRESSES["try-again"]),
        **dict.fromkeys(_HINT, PRESSES["exercise-hint"]),
    },
    Opening: _EVERYWHERE,
}
