"""The words of the study screen, and of setting up a position."""

from twenty48.game.history import History
from twenty48.game.rules import Game
from twenty48.words.language import Plural, _, labelled, number, pgettext
from twenty48.words.playing import EMPTY_CELL

REPLAY, STUDY, SETUP = _("Replay"), _("Study"), _("Set up a position")
AUTO_PLAY, TRY = _("Auto-play"), _("Your try")
PLAY, PAUSE = pgettext("playback", "Play"), pgettext("playback", "Pause")
OPENING = _("Opening the game…")
FOLLOWED = _("Game on another device")
HOW_TO_FOLLOW = _("Make each move here as well, then choose where its new tile came.")
HOW_TO_SET_UP = _("Choose a cell, then its tile.")
HOW_TO_PLACE = _("Choose where the new tile came: twice for a 4.")
HOW_TO_CHANGE = _("Choose it again for a 2 or 4, or another cell to move it.")


def move_of(history: History) -> str:
    return _numbered(_("Move {number} of {total}"), history.cursor, history)


def before_move(history: History) -> str:
    return _numbered(_("Before move {number} of {total}"), history.cursor + 1, history)


def after_move(history: History) -> str:
    """The move from the cursor."""
    return _numbered(_("After move {number} of {total}"), history.cursor + 1, history)


def _numbered(said: str, move: int, history: History) -> str:
    return said.format(number=number(move), total=number(len(history.moves)))


def study_tagline(game: Game) -> str:
    if game.over:
        return _("The game is over here: no move is left.")
    return _("Try any move, or ask for a hint.")


def replay_tagline(final_score: int) -> str:
    said = Plural("This game reaches {count} point.", "This game reaches {count} points.")
    return said.format(final_score)


def auto_play_tagline(game: Game) -> str:
    if game.over:
        return Plural(
            "The coach finished with {count} point.", "The coach finished with {count} points."
        ).format(game.score)
    return _("The coach plays on, in a copy of the game.")


def try_tagline(game: Game) -> str:
    return (
        _("No moves left.")
        if game.over
        else _("Try more moves, or press Play and the coach goes on.")
    )


def back_to_line(line: History) -> str:
    return _("Back to the replay") if line.moves else _("Back to the start")


def cell_name(game: Game, cell: int) -> str:
    row, column = divmod(cell, game.size)
    place = _("Row {row}, column {column}").format(row=row + 1, column=column + 1)
    return labelled(place, str(game.cells[cell] or EMPTY_CELL))
