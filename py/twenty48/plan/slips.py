"""Moves that break a habit, and when a guided game should speak: to warn, or to praise."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from twenty48.game.cells import Cells
from twenty48.game.rules import Direction, check_direction
from twenty48.plan.habits import (
    HABITS,
    Habit,
    Option,
    in_priority,
    liked_by,
    narrowed,
    options_on,
    percent_risk,
    up_to,
)
from twenty48.plan.home import STANDARD, Home
from twenty48.plan.reasons import Reason, compare

GRAVE_TILE = 128  # a smaller tile that leaves its corner is soon made good
PRAISE_TILE = 32  # before it, no move matters enough
WARNING_GAP = 10  # these two are in moves
PRAISE_GAP = 30


class Slip(NamedTuple):
    move: Direction
    better: tuple[Direction, ...]  # the reason is about the first
    reason: Reason
    grave: bool  # whether it is worth a warning without the coach's word

    @property
    def habit(self) -> Habit:
        return self.reason.habit

    @property
    def cells(self) -> tuple[int, ...]:
        return self.reason.cells


def find_slip(
    cells: Cells, move: Direction, home: Home = STANDARD, habits: Collection[Habit] = HABITS
) -> Slip | None:
    """How this move breaks one of these habits, if it does.

    A move that the whole plan would make breaks none, so nobody is faulted for knowing more.
    """
    board, taught = home.unturn_board(cells), in_priority(habits)
    options = options_on(board)
    played = _option_for(move, options, home)
    if played is None or played in narrowed(options):
        return None
    for habit in taught:
        options = liked_by(habit, options)
        if played not in options:
            better = narrowed(narrowed(options, taught))
            reason = compare(habit, board, better[0], played, home)
            moves = tuple(home.turn_move(option.move) for option in better)
            return Slip(move, moves, reason, _is_grave(reason, better[0], played))
    return None


def should_warn(
    slip: Slip,
    chances: Mapping[Direction, float] | None,
    margin: float,
    moves_since_refusal: int = WARNING_GAP,
) -> bool:
    """Whether a guided game should offer to take this move back.

    `chances` are the coach's for the board before the move, or None until it answers. It cannot
    tell apart moves that are closer than `margin`. A player who has just turned a warning
    down is left in peace for a while, unless the slip is grave.
    """
    if chances is None:
        return slip.grave
    lead = min(chances[move] for move in slip.better) - chances[slip.move]
    if slip.grave:
        return lead >= 0
    return lead > margin and moves_since_refusal >= WARNING_GAP


def find_praise(
    cells: Cells, move: Direction, home: Home, habit: Habit, quiet_moves: int
) -> Reason | None:
    """Why this move was a find: it kept the habit, where the one that scores most would not.

    `quiet_moves` is how many moves have passed since the game last warned or praised.
    """
    board, taught = home.unturn_board(cells), up_to(habit)
    options = options_on(board)
    played = _option_for(move, options, home)
    if played is None or quiet_moves < PRAISE_GAP or max(board) < PRAISE_TILE:
        return None
    most = max(option.gained for option in options)
    if played.gained == most or played not in narrowed(options, taught):
        return None
    obvious = narrowed([option for option in options if option.gained == most], taught)[0]
    slip = find_slip(cells, home.turn_move(obvious.move), home, taught)
    if slip is None or slip.habit != habit or percent_risk(played.after) > _least_risk(options):
        return None
    return compare(habit, board, played, obvious, home)


def _option_for(move: Direction, options: list[Option], home: Home) -> Option | None:
    """None if the move moves nothing."""
    standard = home.unturn_move(check_direction(move))
    return next((option for option in options if option.move == standard), None)


def _least_risk(options: list[Option]) -> int:
    return min(percent_risk(option.after) for option in options)


def _is_grave(reason: Reason, better: Option, played: Option) -> bool:
    if reason.kind == "keeps-corner":
        is_safe = percent_risk(better.after) <= percent_risk(played.after)
        return reason.figure >= GRAVE_TILE and is_safe
    return reason.kind == "room"
