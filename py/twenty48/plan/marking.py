"""How a lesson marks a move: by its own habit, and by another only where the slip is grave.

Boards and moves are those of the standard home. A `Reason` is turned to the home that is given.
"""

from twenty48.game.cells import Cells
from twenty48.game.rules import Direction, slide
from twenty48.plan.habits import RULES, Habit, Option, narrowed, options_on, percent_risk
from twenty48.plan.home import CORNER, STANDARD, Home
from twenty48.plan.reasons import Reason, compare
from twenty48.plan.slips import GRAVE_TILE


def planned_move(board: Cells) -> Direction:
    """The whole plan's. Of its equal moves, one that scores now shows the idea sooner."""
    return max(narrowed(options_on(board)), key=lambda option: option.gained).move


def fault_in(
    board: Cells, move: Direction, taught: Direction, habit: Habit, home: Home = STANDARD
) -> Reason | None:
    """Why a legal move is wrong in a lesson on this habit. None if it does as well as `taught`."""
    played, better = _option(board, move), _option(board, taught)
    if RULES[habit](played) < RULES[habit](better):
        return compare(habit, board, better, played, home)
    if percent_risk(played.after) > percent_risk(better.after):
        return compare("room", board, better, played, home)
    if unseats(board, move) and not unseats(board, taught):
        return compare("corner", board, better, played, home)
    return None


def merit_of(board: Cells, move: Direction, habit: Habit, home: Home = STANDARD) -> Reason | None:
    """What this habit likes about a legal move. None if it likes no other move less."""
    played, worst = _option(board, move), min(options_on(board), key=RULES[habit])
    if RULES[habit](worst) < RULES[habit](played):
        return compare(habit, board, played, worst, home)
    return None


def unseats(board: Cells, move: Direction) -> bool:
    """Whether this move leaves the corner without the large tile that it had."""
    has_large_tile = board[CORNER] == max(board) >= GRAVE_TILE
    return has_large_tile and slide(board, move).cells[CORNER] < board[CORNER]


def _option(board: Cells, move: Direction) -> Option:
    after = slide(board, move)
    return Option(move, after.cells, after.gained)
