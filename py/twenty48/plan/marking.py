"""How a lesson marks a move: by its own habit, and by another only where the slip is grave.

Boards and moves are those of the standard home. A `Reason` is turned to the home that is given.
"""

from twenty48.game.cells import Cells
from twenty48.game.rules import Direction, slide
from twenty48.plan.choosing import narrowed
from twenty48.plan.habits import HABITS, PLAN
from twenty48.plan.home import CORNER, STANDARD, Home
from twenty48.plan.ideas import IDEAS, up_to
from twenty48.plan.reason import Choice, Reason, options_on
from twenty48.plan.slips import GRAVE_TILE


def planned_move(board: Cells, habit: str) -> Direction:
    """The whole plan's, with any later ideas up to this. One that scores now shows it sooner."""
    options = narrowed(options_on(board), {*HABITS, *up_to(habit)})
    return max(options, key=lambda option: option.gained).move


def fault_in(
    board: Cells, move: Direction, taught: Direction, habit: str, home: Home = STANDARD
) -> Reason | None:
    """Why a legal move is wrong in a lesson on this habit. None if it does as well as `taught`."""
    choice = Choice.of(board, better=taught, worse=move)
    for marker in (IDEAS[habit], PLAN["room"]):
        if marker.likes(choice.worse) < marker.likes(choice.better):
            return marker.reason(choice, home)
    if unseats(board, move) and not unseats(board, taught):
        return PLAN["corner"].reason(choice, home)
    return None


def merit_of(board: Cells, move: Direction, habit: str, home: Home = STANDARD) -> Reason | None:
    """Why a legal move is right: what would be wrong with the one that this habit likes least."""
    worst = min(options_on(board), key=IDEAS[habit].likes)
    return fault_in(board, worst.move, move, habit, home)


def unseats(board: Cells, move: Direction) -> bool:
    """Whether this move leaves the corner without the large tile that it had."""
    has_large_tile = board[CORNER] == max(board) >= GRAVE_TILE
    return has_large_tile and slide(board, move).cells[CORNER] < board[CORNER]
