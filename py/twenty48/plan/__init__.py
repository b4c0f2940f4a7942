"""The ladder's habits and ideas for 4×4, with no weights and no search. See docs/plan.md."""

from twenty48.game.cells import Rows, cells_from_rows
from twenty48.game.rules import Direction
from twenty48.plan.choosing import preferred, reason_for
from twenty48.plan.diagnosis import Diagnosis, Stage, Standing, diagnose, standings
from twenty48.plan.habits import HABITS
from twenty48.plan.home import HOMES, SIZE, STANDARD, Home
from twenty48.plan.homing import follow_home
from twenty48.plan.ideas import up_to
from twenty48.plan.reason import Reason
from twenty48.plan.slips import Slip, find_praise, find_slip, should_warn
from twenty48.plan.tallies import Count, Tally, tally

__all__ = [
    "HABITS",
    "HOMES",
    "SIZE",
    "STANDARD",
    "Count",
    "Diagnosis",
    "Home",
    "Reason",
    "Slip",
    "Stage",
    "Standing",
    "Tally",
    "diagnose",
    "find_praise",
    "find_slip",
    "follow_home",
    "moves",
    "preferred",
    "reason_for",
    "should_warn",
    "standings",
    "tally",
    "up_to",
]


def moves(rows: Rows) -> tuple[Direction, ...]:
    """The moves that the whole plan leaves, for a corner at bottom left; none on a lost board."""
    return preferred(cells_from_rows(rows))
