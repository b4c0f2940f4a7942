"""Moves that break a habit, and when the coach should speak in practice: to warn, or to praise."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from twenty48.game.cells import Cells
from twenty48.game.rules import DIRECTIONS, Direction, check_direction
from twenty48.plan.choosing import in_priority, narrowed, options_among, preferred
from twenty48.plan.habits import HABITS, PLAN
from twenty48.plan.home import STANDARD, Home
from twenty48.plan.ideas import IDEAS, up_to
from twenty48.plan.reason import Choice, Option, Reason, options_on
from twenty48.plan.shapes import percent_risk

GRAVE_TILE = 128  # a smaller tile that leaves its corner is soon made good
PRAISE_TILE = 32  # before it, no move matters enough
WARNING_GAP = 15  # these two are in moves
PRAISE_GAP = 30


class Slip(NamedTuple):
    reason: Reason
    grave: bool  # whether it is worth a warning without the coach's word


def find_slip(
    cells: Cells,
    move: Direction,
    home: Home = STANDARD,
    habits: Collection[str] = HABITS,
    among: Collection[Direction] = DIRECTIONS,
) -> Slip | None:
    """How this move breaks one of these habits that another of these moves keeps, if it does.

    A move that the whole plan would make breaks none, so nobody is faulted for knowing more.
    """
    board, options = home.unturn_board(cells), options_among(cells, home, among)
    played = Option.of(board, home.unturn_move(check_direction(move)))
    if played not in options or move in preferred(cells, home, {*HABITS, *habits}):
        return None
    for habit in in_priority(habits):
        options = habit.liked(options)
        if played not in options:
            better = narrowed(narrowed(options, habits))[0]
            reason = habit.reason(Choice(board, better, played), home)
            is_safe = percent_risk(better.after) <= percent_risk(played.after)
            loses_corner = reason.kind == "left-home" and reason.figure >= GRAVE_TILE and is_safe
            return Slip(reason, grave=loses_corner or reason.kind == "stuck")
    return None


def plain_break(
    cells: Cells, move: Direction, home: Home, idea: str, among: Collection[Direction] = DIRECTIONS
) -> Slip | None:
    """A grave slip; or one of the idea being practised, if any, with enough at stake to see.

    A habit stands on those before it, and a corner on its row. A later idea stands alone, since
    strong players bend the habits to suit their formations.
    """
    slip = find_slip(cells, move, home, ("room", "corner"), among)
    if not idea or (slip and slip.grave):
        return slip if slip and slip.grave else None
    watched = up_to("row" if idea == "corner" else idea) if idea in HABITS else [idea]
    if slip := find_slip(cells, move, home, watched, among):
        return slip if slip.reason.stake >= IDEAS[slip.reason.habit].least_stake else None
    return None


def should_warn(
    slip: Slip,
    chances: Mapping[Direction, float] | None,
    margin: float = 0,
    moves_since_refusal: int = WARNING_GAP,
) -> bool:
    """Whether the coach should offer to take this move back.

    `chances` are the coach's for the board before the move, or None until it answers. The better
    move must lead by `margin`. Soon after another warning, only a grave slip is worth one.
    """
    if chances is None:
        return slip.grave
    lead = chances[slip.reason.better] - chances[slip.reason.worse]
    return lead >= 0 if slip.grave else lead >= margin and moves_since_refusal >= WARNING_GAP


def find_praise(
    cells: Cells, move: Direction, home: Home, habit: str, quiet_moves: int
) -> Reason | None:
    """Why this move was a find: it kept the habit, where the one that scores most would not.

    `quiet_moves` is how many moves have passed since the game last warned or praised.
    """
    board, taught = home.unturn_board(cells), up_to(habit)
    options, played = options_on(board), Option.of(board, home.unturn_move(check_direction(move)))
    if quiet_moves < PRAISE_GAP or max(board) < PRAISE_TILE:
        return None
    if played not in narrowed(options, taught) or played not in PLAN["room"].liked(options):
        return None
    most = max(option.gained for option in options)
    obvious = narrowed([option for option in options if option.gained == most], taught)[0]
    slip = find_slip(cells, home.turn_move(obvious.move), home, taught)
    if slip and slip.reason.habit == habit:
        return PLAN[habit].reason(Choice(board, played, obvious), home)
    return None
