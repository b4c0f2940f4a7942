"""What the plan says of the moves that the coach compares. It has a say on 4×4, before 2048."""

from collections.abc import Collection

from twenty48.coach.formation import is_cornered
from twenty48.game.cells import Cells
from twenty48.game.rules import Direction, slide
from twenty48.plan import Home, Reason, preferred, reason_for
from twenty48.plan.home import AREA
from twenty48.plan.homing import GOAL, LARGE_TILE, follow_home, homes_shown
from twenty48.plan.shapes import Hold, hold


def homes_for(cells: Cells, home: Home | None) -> list[Home]:
    """The player's or, failing that, those that the board shows. Only 4×4 has any.

    After 2048 no moves are read for it, so it follows a largest tile that has settled elsewhere.
    """
    if len(cells) != AREA:
        return []
    if not home:
        return homes_shown(cells)
    return [follow_home(cells, home) if max(cells) >= GOAL and is_cornered(cells) else home]


def is_taught(cells: Cells) -> bool:
    return len(cells) == AREA and max(cells) < GOAL


def wins(cells: Cells, move: Direction) -> bool:
    """No habit is worth putting off what the plan is for."""
    return max(slide(cells, move).cells) >= GOAL


def preference(cells: Cells, pair: tuple[Direction, Direction], homes: list[Home]) -> Reason | None:
    """Why the plan prefers one of two moves, if it does."""
    if not is_taught(cells) or any(wins(cells, move) for move in pair):
        return None
    home = homes[0]
    reason = reason_for(cells, pair[0], home, pair) or reason_for(cells, pair[1], home, pair)
    # With the largest tile adrift, there is no row to pull tiles away from.
    if reason and reason.kind == "moved-away" and hold(home.unturn_board(cells)) == Hold.ADRIFT:
        return None
    return reason


def objection(
    cells: Cells, move: Direction, among: Collection[Direction], homes: list[Home]
) -> Reason | None:
    """Why the plan prefers another of these moves, if it does so from every one of the homes."""
    if not is_taught(cells) or max(cells) < LARGE_TILE or move not in among or len(among) == 1:
        return None
    choices = [preferred(cells, home, among=among) for home in homes]
    if any(move in choice for choice in choices):
        return None
    return preference(cells, (choices[0][0], move), homes)
