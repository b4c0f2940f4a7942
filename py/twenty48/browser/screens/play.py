"""The playing screen."""

from functools import partial

from twenty48.app import navigation
from twenty48.app.app import App
from twenty48.app.screens.play import Play, in_play
from twenty48.browser.bindings import HINT_KEYS, REDO_KEYS, UNDO_KEYS, Part
from twenty48.browser.dom import enable, show, switch
from twenty48.browser.keys import RESTART_KEYS
from twenty48.browser.share import share_result
from twenty48.game.goals import can_review
from twenty48.saving.in_progress import InProgress


def _draw(app: App, play: Play) -> None:
    history, has_ended = play.history, play.has_ended
    enable("undo", history.cursor)
    show("undo-ending", history.cursor)
    show("redo", not history.at_end)
    is_practice = play.stored.place.kind in ("practice", "guided")
    show("coach-switch", is_practice and can_review(history.game.size))
    switch("coach-switch", play.is_coached)
    show("review-game", has_ended and history.cursor and can_review(history.game.size))
    show("share-result", has_ended and play.stored.attempt.result.counts)


def _share_result(app: App) -> object:
    if isinstance(app.screen, Play):
        return share_result(app, app.screen.stored.attempt.result)
    return None


_undo = in_play(lambda stored: stored.seek_by(-1))
_redo = in_play(lambda stored: stored.seek_by(1))
_new_game = in_play(InProgress.new_game)
_hint = partial(App.ask_coach, kind=Play)

PART = Part(
    _draw,
    presses={
        "undo": _undo,
        "undo-ending": _undo,
        "redo": _redo,
        "ask-hint": _hint,
        "coach-switch": navigation.switch_coach,
        "new-game": _new_game,
        "play-again": navigation.play_again,
        "take-back": in_play(InProgress.take_back),
        "keep-going": in_play(InProgress.keep_going),
        "review-game": lambda app: navigation.review(app, app.screen.history),
        "share-result": _share_result,
        "menu-share-result": _share_result,
    },
    keys={
        **dict.fromkeys(UNDO_KEYS, _undo),
        **dict.fromkeys(REDO_KEYS, _redo),
        **dict.fromkeys(HINT_KEYS, _hint),
        **dict.fromkeys(RESTART_KEYS, _new_game),
    },
)
