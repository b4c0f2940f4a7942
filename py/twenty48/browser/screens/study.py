"""The study screen. The review has these controls too."""

from collections.abc import Callable
from functools import partial

from twenty48.app import navigation
from twenty48.app.app import App, Command
from twenty48.app.screens.setup import Setup
from twenty48.app.screens.study.screen import Studying, in_study
from twenty48.app.screens.study.state import Study
from twenty48.browser.bindings import HINT_KEYS, REDO_KEYS, UNDO_KEYS, Part
from twenty48.browser.dom import by_id, enable, means, set_attribute, set_text, show, switch
from twenty48.browser.picks import draw_picks
from twenty48.browser.share import address_of, copy, share
from twenty48.game.formats.links import position_fragment
from twenty48.game.formats.replay_code import Recording
from twenty48.game.goals import can_review
from twenty48.game.notation.boards import board_code
from twenty48.game.rules import Direction
from twenty48.words import sharing, studying


def _draw(app: App, screen: Studying) -> None:
    study = screen.study
    draw_study(app, study)
    set_text("back-to-line", studying.back_to_line(study.line))
    set_attribute("review-chart", "data-charted", None)


def draw_study(app: App, study: Study) -> None:
    history, line = study.history, study.line
    switch("study-hint", study.switches.hints)
    switch("choose-tiles", study.switches.choosing_tiles)
    is_followed = app.screen.name == "following"
    has_moves = bool(history.moves or study.branch or is_followed)
    show("timeline", has_moves)
    show("beginnings", not has_moves)
    enable("coach-plays", study.can_move)
    enable("play-from-here", study.can_move)
    # One button stands beside the pad.
    is_trying = bool(study.branch and not is_followed)
    is_reviewable = line.moves and can_review(line.game.size) and not is_trying
    show("back-to-line", is_trying)
    show("review-replay", is_reviewable)
    show("edit-position", not (is_trying or is_reviewable))
    means("steering", is_trying)
    means("timeline", (has_moves, study.is_playing))
    draw_picks(history.game, study.free_cells, study.selected, takes_focus=study.is_placing)
    set_attribute("picks", "data-placing", "" if study.is_placing else None)

    set_attribute("player-position", "max", str(len(history.moves)))
    set_attribute("player-position", "aria-valuetext", studying.move_of(history))
    by_id("player-position").value = str(history.cursor)
    label, icon = (studying.PAUSE, "pause") if study.is_playing else (studying.PLAY, "play")
    set_attribute("player-toggle", "aria-label", label)
    set_attribute("player-toggle-icon", "href", f"#icon-{icon}")
    enable("player-back", history.cursor)
    enable("player-forward", not history.at_end)

    if app.panel == "more":
        by_id("player-speed").value = f"{app.speed:g}"
        show("more-play", has_moves and study.can_move)
        enable("copy-code", board_code(history.game.cells))
        enable("share-replay", Recording.of(history).moves)
        show("share-line", study.branch and line.moves)


def _uses(command: Callable[[App, Study], object]) -> Command:
    return lambda app: command(app, app.screen.study) if isinstance(app.screen, Studying) else None


def _seek_or_push(app: App, moves: int, direction: Direction) -> None:
    """Left and right step through a game. Off its moves, or at a question, they push the tiles."""
    if isinstance(app.screen, Studying) and app.screen.arrows_seek:
        app.screen = app.screen.with_study(app.screen.study.seek_by(moves))
    else:
        app.move(direction)


def _back_to_line(app: App) -> None:
    """As a new entry, so that Back returns to the other moves: they may have taken an hour."""
    if isinstance(app.screen, Studying) and app.screen.study.branch:
        app.show(app.screen.with_study(app.screen.study.back_to_line()))


def _set_up(app: App, study: Study) -> None:
    app.show(Setup.of(study.history.game.cells, study.history.game.score, study.switches))


def _from_panel(change: Callable[[Study], Study], app: App) -> None:
    in_study(change)(app)
    app.close_panel()


def _play_from_here(app: App) -> None:
    navigation.practise(app, app.screen.history.game)


def _auto_play_copy(app: App) -> None:
    navigation.auto_play(app, app.screen.whole_game)


def _review(app: App) -> None:
    if isinstance(app.screen, Studying):
        navigation.review_study(app, app.screen.as_one_game)


_auto_play = partial(_from_panel, Study.auto_play)
_back = in_study(lambda study: study.seek_by(-1))
_forward = in_study(lambda study: study.seek_by(1))

PART = Part(
    _draw,
    presses={
        "player-toggle": in_study(Study.play_or_pause),
        "player-back": _back,
        "player-forward": _forward,
        "study-hint": in_study(Study.toggle_hints),
        "choose-tiles": partial(_from_panel, Study.toggle_choosing),
        "back-to-line": _back_to_line,
        "review-replay": _review,
        **dict.fromkeys(("play-from-here", "more-play"), _play_from_here),
        **dict.fromkeys(("coach-plays", "more-auto-play", "start-auto-play"), _auto_play),
        **dict.fromkeys(("edit-position", "more-edit", "open-setup"), _uses(_set_up)),
        "open-more": lambda app: app.open("more"),
        "share-replay": lambda app: share(app, *sharing.replay(app.screen.history)),
        "share-line": _uses(lambda app, study: share(app, *sharing.replay(study.line))),
        "copy-link": lambda app: copy(app, address_of(position_fragment(app.screen.history.game))),
        "copy-code": lambda app: copy(app, board_code(app.screen.history.game.cells) or ""),
    },
    choices={
        "player-position": lambda app, move: in_study(lambda study: study.seek(int(move)))(app),
        "player-speed": lambda app, speed: setattr(app, "speed", float(speed)),
        "picks": lambda app, cell: in_study(lambda study: study.place(int(cell)))(app),
    },
    keys={
        **dict.fromkeys(UNDO_KEYS, _back),
        **dict.fromkeys(REDO_KEYS, _forward),
        **dict.fromkeys(HINT_KEYS, in_study(Study.toggle_hints)),
        "arrowleft": partial(_seek_or_push, moves=-1, direction="left"),
        "arrowright": partial(_seek_or_push, moves=1, direction="right"),
        "home": in_study(lambda study: study.seek(0)),
        "end": in_study(lambda study: study.seek(len(study.history.moves))),
        "escape": _back_to_line,
        " ": in_study(Study.play_or_pause),
        "2": in_study(lambda study: study.place(study.selected, 2)),
        "4": in_study(lambda study: study.place(study.selected, 4)),
    },
)

# Only the player adds moves to a followed game, so the coach plays on in a copy.
FOLLOWING = PART._replace(
    presses={**PART.presses}
    | dict.fromkeys(("more-auto-play", "start-auto-play"), _auto_play_copy),
    keys={name: command for name, command in PART.keys.items() if name not in (" ", "escape")},
)
