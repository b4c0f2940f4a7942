"""The playing screen."""

from functools import partial

from twenty48.app import navigation, sharing
from twenty48.app.app import App
from twenty48.app.screens.play import Play
from twenty48.browser.bindings import HINT_KEYS, REDO_KEYS, UNDO_KEYS, Part, on_screen
from twenty48.browser.dom import enable, show
from twenty48.browser.share import share
from twenty48.game.goals import can_review


def _draw(app: App, play: Play) -> None:
    history = play.history
    has_ended = play.attempt.just_won or history.game.over
    enable("undo", history.cursor)
    enable("redo", not history.at_end)
    enable("ask-hint", not has_ended)
    show("review-game", has_ended and history.cursor and can_review(history.game.size))
    show("share-result", has_ended and play.place.kind != "practice")


def _share_result(app: App) -> object:
    return share(app, *sharing.result(app.screen)) if isinstance(app.screen, Play) else None


_undo = on_screen(Play, lambda play: play.seek_by(-1))
_redo = on_screen(Play, lambda play: play.seek_by(1))
_hint = partial(App.ask_coach, kind=Play)

PART = Part(
    _draw,
    presses={
        "undo": _undo,
        "redo": _redo,
        "ask-hint": _hint,
        "new-game": on_screen(Play, Play.new_game),
        "play-again": navigation.play_again,
        "take-back": on_screen(Play, Play.take_back),
        "take-back-beside": on_screen(Play, Play.take_back),
        "keep-going": on_screen(Play, Play.keep_going),
        "review-game": lambda app: navigation.review(app, app.screen.history),
        "share-result": _share_result,
    },
    keys={
        **dict.fromkeys(UNDO_KEYS, _undo),
        **dict.fromkeys(REDO_KEYS, _redo),
        **dict.fromkeys(HINT_KEYS, _hint),
    },
)
