"""What the plan says of the moves that the coach compares. It has a say on 4×4, before 2048."""

from collections.abc import Collection

from twenty48.game.cells import Cells
from twenty48.game.rules import Direction, slide
from twenty48.plan import Home, Reason, preferred, reason_for
from twenty48.plan.home import AREA
from twenty48.plan.homing import GOAL, homes_shown
from twenty48.plan.shapes import Hold, hold


def homes_for(cells: Cells, home: Home | None) -> list[Home]:
    """The player's or, failing that, those that the board shows. None where the plan has no say."""
    if len(cells) != AREA or max(cells) >= GOAL:
        return []
    return [home] if home else homes_shown(cells)


def wins(cells: Cells, move: Direction) -> bool:
    """No habit is worth putting off what the plan is for."""
    return max(slide(cells, move).cells) >= GOAL


def preference(cells: Cells, pair: tuple[Direction, Direction], homes: list[Home]) -> Reason | None:
    """Why the plan prefers one of two moves, if it does."""
    if not homes or any(wins(cells, move) for move in pair):
        return None
    home = homes[0]
    reason = reason_for(cells, preferred(cells, home, among=pair)[0], home, pair)
    # With the largest tile adrift, there is no row to pull tiles away from.
    if reason and reason.kind == "moved-away" and hold(home.unturn_board(cells)) == Hold.ADRIFT:
        return None
    return reason


def objection(
    cells: Cells, move: Direction, among: Collection[Direction], homes: list[Home]
) -> Reason | None:
    """Why the plan prefers another of these moves, if it does so from every one of the homes."""
    if not homes or move not in among or len(among) == 1:
        return None
    choices = [preferred(cells, home, among=among) for home in homes]
    if any(move in choice for choice in choices):
        return None
    return preference(cells, (choices[0][0], move), homes)
