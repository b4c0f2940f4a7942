"""The words of the study screen, and of setting up a position."""

from twenty48.game.history import History
from twenty48.game.rules import Game
from twenty48.words.games import count

REPLAY, STUDY, SETUP = "Replay", "Study", "Set up a position"
AUTO_PLAY, TRY = "Auto-play", "Your try"
PLAY, PAUSE = "Play", "Pause"
OPENING = "Opening the game…"
TODAYS_DAILY = "This is today’s daily."
HOW_TO_SET_UP = "Choose a cell, then its tile."
HOW_TO_PLACE = "Choose where the new tile came: twice for a 4."
HOW_TO_CHANGE = "Choose it again for a 2 or 4, or another cell to move it."


def move_of(history: History) -> str:
    return f"Move {history.cursor:,} of {len(history.moves):,}"


def before_move(history: History) -> str:
    return f"Before move {history.cursor + 1:,} of {len(history.moves):,}"


def after_move(history: History) -> str:
    """The move from the cursor."""
    return f"After move {history.cursor + 1:,} of {len(history.moves):,}"


def study_tagline(game: Game) -> str:
    if game.over:
        return "The game is over here: no move is left."
    return "Try any move, or ask for a hint."


def replay_tagline(final_score: int, is_at_stake: bool) -> str:
    if is_at_stake:
        return "This game is not over, so asking the coach marks it as assisted."
    return f"This game reaches {count(final_score, 'point')}."


def auto_play_tagline(game: Game) -> str:
    if game.over:
        return f"The coach finished with {count(game.score, 'point')}."
    return "The coach plays on, in a copy of the game."


def try_tagline(game: Game) -> str:
    return "No moves left." if game.over else "Try more moves, or press Play and the coach goes on."


def back_to_line(line: History) -> str:
    return "Back to the replay" if line.moves else "Back to the start"


def cell_name(game: Game, cell: int) -> str:
    row, column = divmod(cell, game.size)
    return f"Row {row + 1}, column {column + 1}: {game.cells[cell] or 'empty'}"
