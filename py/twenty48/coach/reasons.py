"""Why a move was worse than another, as facts that are true of the two boards that they leave."""

from collections.abc import Callable
from math import fsum
from typing import NamedTuple

from twenty48.coach.board import Board, landings, pushes
from twenty48.coach.formation import (
    CORNER_WALLS,
    LARGE_TILE,
    cut_off_cells,
    home_rows,
    is_cornered,
    is_locked,
    neighbours,
    ready_pairs,
    shut_in_cells,
    walls_at_largest,
)
from twenty48.coach.rings import merged_tiles, named_cells
from twenty48.coach.risk import SOON, Risk, percent_stuck
from twenty48.game.cells import Cells, pack_cells
from twenty48.game.rules import Direction, Slide, slide
from twenty48.words.reasons import KINDS

CROWDED = 4  # empty cells
NOTABLE_RISK = 5  # in percentage points
SHORTEST_CHAIN = 3  # moves
LONGEST_CHAIN = 6  # on 5×5 and up, where ruling out a longer one would take seconds

RISKS = ("stuck", "stuck-soon", "forced")  # their figures are percentages


class Fault(NamedTuple):
    kind: str = ""
    figure: int = 0  # the tile, count or percentage that it is about
    better_figure: int = 0  # the better move's, where they are compared
    cells: tuple[int, ...] = ()  # of the tiles that it names, on the board before the move


class _Choice(NamedTuple):
    before: Cells
    played: Slide
    better: Slide
    goal: int


class _Chain(NamedTuple):
    rank: int  # of the last tile that it makes
    moves: int


def fault(
    before: Cells,
    move: Direction,
    better_move: Direction,
    goal: int,
    share_lost: float = 0,
    habit: str = "",
) -> Fault:
    """The gravest fault that `move` has and `better_move` has not, if there is one.

    `share_lost` is how much of the better move's chance it gave up. A risk that would explain
    less than a third of that is not the cause, so it is given only if nothing else is found.
    With a `habit`, only the faults of that habit count.
    """
    choice = _Choice(before, slide(before, move), slide(before, better_move), goal)
    slight_risks = []
    for find in _FINDERS:
        if (found := find(choice)) and habit in ("", KINDS[found.kind].habit):
            extra_risk = found.figure - found.better_figure
            if found.kind not in RISKS or extra_risk >= 100 * share_lost / 3:
                return _ringed(found, before, choice.played, choice.better)
            slight_risks.append(found)
    return slight_risks[0] if slight_risks else Fault()


def risk_fault(risk: Risk, better_risk: Risk) -> Fault:
    """The fault of a move that is clearly riskier than the better one."""
    if risk.now - better_risk.now >= risk.soon - better_risk.soon:
        return Fault("stuck", risk.now, better_risk.now)
    return Fault("stuck-soon", risk.soon, better_risk.soon)


def merit(before: Cells, move: Direction) -> Fault:
    """Something good about a move that has no plain edge over the others."""
    pushed = slide(before, move)
    return _ringed(_merit(before, pushed), before, pushed, pushed)


def _ringed(found: Fault, before: Cells, played: Slide, better: Slide) -> Fault:
    return found._replace(cells=named_cells(before, played, better, found.kind, found.figure))


def _merit(before: Cells, pushed: Slide) -> Fault:
    if merged := merged_tiles(before, pushed):
        return Fault("parted-pair", max(merged))
    if pairs := ready_pairs(pushed.cells):
        return Fault("pair-apart", max(pairs))
    if is_cornered(pushed.cells):
        return Fault("left-corner" if is_cornered(before) else "missed-corner", max(before))
    return Fault()


def _missed_the_goal(choice: _Choice) -> Fault | None:
    played, better, goal = choice.played, choice.better, choice.goal
    return Fault("missed-goal", goal) if max(played.cells) < goal <= max(better.cells) else None


def _risked_the_end(choice: _Choice) -> Fault | None:
    risk, better_risk = _percent_stuck(choice.played, 1), _percent_stuck(choice.better, 1)
    return Fault("stuck", risk, better_risk) if risk > better_risk else None


def _risked_the_end_soon(choice: _Choice) -> Fault | None:
    if (risk := _percent_stuck(choice.played, SOON)) < NOTABLE_RISK:
        return None
    better_risk = _percent_stuck(choice.better, SOON)
    return Fault("stuck-soon", risk, better_risk) if risk >= better_risk + NOTABLE_RISK else None


def _percent_stuck(pushed: Slide, tiles: int) -> int:
    return percent_stuck(pack_cells(pushed.cells), tiles)


def _left_the_corner(choice: _Choice) -> Fault | None:
    before, played, better = choice.before, choice.played, choice.better
    largest = max(before)
    if largest < LARGE_TILE or not largest == max(played.cells) == max(better.cells):
        return None
    had, has, could_have = map(walls_at_largest, (before, played.cells, better.cells))
    if has >= could_have:
        return None
    if could_have == CORNER_WALLS:
        return Fault("left-corner" if had == CORNER_WALLS else "missed-corner", largest)
    return Fault("off-the-edge", largest)


def _forced_a_bad_move(choice: _Choice) -> Fault | None:
    played, better = choice.played.cells, choice.better.cells
    if max(played) < LARGE_TILE or not (is_cornered(played) and is_cornered(better)):
        return None
    risk, better_risk = _percent_forced(played), _percent_forced(better)
    return Fault("forced", risk, better_risk) if risk >= better_risk + NOTABLE_RISK else None


def _percent_forced(after: Cells) -> int:
    """That the new tile leaves no move which keeps the largest tile in a corner."""
    forced = (
        chance
        for chance, board in landings(pack_cells(after))
        if (replies := list(pushes(board))) and not any(map(is_cornered, replies))
    )
    return round(100 * fsum(forced))


def _broke_the_row(choice: _Choice) -> Fault | None:
    before, played, better = choice.before, choice.played, choice.better
    lifted = [
        before[cell]
        for row in home_rows(before)
        for cell in row
        if before[cell] >= LARGE_TILE and played.targets[cell] not in row
        if all(better.targets[other] in row for other in row if before[other] >= before[cell])
    ]
    return Fault("broken-row", max(lifted)) if lifted else None


def _left_the_row_open(choice: _Choice) -> Fault | None:
    played, better = choice.played.cells, choice.better.cells
    for row in home_rows(better) if max(played) >= LARGE_TILE else []:
        has_gap = not all(played[cell] for cell in row)
        if has_gap and row in home_rows(played) and is_locked(better, row):
            return Fault("open-row", played[row[0]])
    return None


def _missed_a_chain(choice: _Choice) -> Fault | None:
    before, played, better = map(
        pack_cells, (choice.before, choice.played.cells, choice.better.cells)
    )
    most = LONGEST_CHAIN if len(before) >= 5 * 5 else len(before)
    rank, moves = _longest_chain(before, better, most)
    if moves < SHORTEST_CHAIN or 1 << rank < 4 * LARGE_TILE:
        return None
    boards = {played}
    for _ in range(moves):  # one move more than the chain takes
        boards |= {pushed for board in boards for pushed in pushes(board)}
    if any(_new_rank(before, board) >= rank for board in boards):
        return None
    return Fault("missed-chain", 1 << rank, moves)


def _longest_chain(before: Board, after: Board, most: int) -> _Chain:
    """The quickest way to the largest tile, by moves that each make a larger one than the last."""
    rank = _new_rank(before, after)
    onward = (pushed for pushed in pushes(after) if _new_rank(before, pushed) > rank)
    chains = [_longest_chain(before, pushed, most - 1) for pushed in onward] if most > 1 else []
    if not chains:
        return _Chain(rank, moves=1)
    best = max(chains, key=lambda chain: (chain.rank, -chain.moves))
    return _Chain(best.rank, best.moves + 1)


def _new_rank(before: Board, board: Board) -> int:
    """The rank of the largest tile that merges have made since `before`, or 0."""
    ranks = zip(sorted(before, reverse=True), sorted(board, reverse=True), strict=True)
    return next((new for old, new in ranks if new != old), 0)


def _kept_a_pair_apart(choice: _Choice, least: int = LARGE_TILE) -> Fault | None:
    before, played, better = choice.before, choice.played, choice.better
    merged, better_merged = merged_tiles(before, played), merged_tiles(before, better)
    joined = merged + ready_pairs(played.cells)
    apart = [
        tile
        for tile in better_merged + ready_pairs(better.cells)
        if tile >= least and tile > max(joined, default=0) and played.cells.count(tile) > 1
    ]
    if not apart:
        return None
    return Fault("parted-pair" if max(apart) in better_merged else "pair-apart", max(apart))


def _put_off_a_merge(choice: _Choice) -> Fault | None:
    before, played, better = choice.before, choice.played, choice.better
    tile = max(merged_tiles(before, better), default=0)
    is_put_off = tile >= 2 * LARGE_TILE and tile > max(merged_tiles(before, played), default=0)
    return Fault("late-merge", tile) if is_put_off else None


def _cut_a_tile_off(choice: _Choice) -> Fault | None:
    played, better = choice.played, choice.better
    loose, better_loose = _largest_cut_off(played.cells), _largest_cut_off(better.cells)
    is_beside_larger = any(
        tile == loose < better.cells[other]
        for tile, around in zip(better.cells, neighbours(len(better.cells)), strict=True)
        for other in around
    )
    return Fault("cut-off", loose) if loose > better_loose and is_beside_larger else None


def _largest_cut_off(cells: Cells) -> int:
    return max((cells[cell] for cell in cut_off_cells(cells)), default=0)


def _shut_a_tile_in(choice: _Choice) -> Fault | None:
    played, better = choice.played.cells, choice.better.cells
    tiles = [played[cell] for cell in shut_in_cells(played)]
    return Fault("shut-in", min(tiles)) if tiles and not shut_in_cells(better) else None


def _left_less_room(choice: _Choice, least: int = 2) -> Fault | None:
    room, better_room = choice.played.cells.count(0), choice.better.cells.count(0)
    if room > CROWDED or better_room < room + least:
        return None
    return Fault("less-room", room, better_room)


def _left_fewer_merges(choice: _Choice) -> Fault | None:
    played, better = choice.played.cells, choice.better.cells
    merges, better_merges = _merges_ready(played), _merges_ready(better)
    if merges < better_merges and played.count(0) + merges < better.count(0) + better_merges:
        return Fault("few-merges", merges, better_merges)
    return None


def _merges_ready(after: Cells) -> int:
    """The most that the next push can make, before any new tile."""
    board = pack_cells(after)
    return max((pushed.count(0) for pushed in pushes(board)), default=0) - board.count(0)


# From the gravest fault down. The last two look again, for smaller cases of an earlier one.
_FINDERS: tuple[Callable[[_Choice], Fault | None], ...] = (
    _missed_the_goal,
    _risked_the_end,
    _left_the_corner,
    _broke_the_row,
    _forced_a_bad_move,
    _risked_the_end_soon,
    _missed_a_chain,
    _kept_a_pair_apart,
    _cut_a_tile_off,
    _shut_a_tile_in,
    _left_less_room,
    _left_the_row_open,
    _put_off_a_merge,
    _left_fewer_merges,
    lambda choice: _left_less_room(choice, least=1),
    lambda choice: _kept_a_pair_apart(choice, least=4),
)
