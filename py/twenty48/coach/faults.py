"""The coach's reasons: what is true of the board that one move leaves, and not of another's."""

from collections.abc import Callable
from functools import partial
from math import fsum

from twenty48.coach.board import landings, pushes
from twenty48.coach.chains import largest_made, longest_chain, pairs_making
from twenty48.coach.formation import (
    CORNER_WALLS,
    cut_off_cells,
    home_rows,
    is_cornered,
    is_locked,
    neighbours,
    outermost_largest,
    ready_pairs,
    shut_in_cells,
    walls_at_largest,
)
from twenty48.coach.risk import SOON, Risk, percent_stuck
from twenty48.game.cells import Cells, pack_cells
from twenty48.game.rules import Direction
from twenty48.plan.homing import LARGE_TILE
from twenty48.plan.reason import Choice, Facts, Option, Reason

CROWDED = 4  # empty cells
NOTABLE_RISK = 5  # in percentage points
SHORTEST_CHAIN = 3  # moves
LONGEST_CHAIN = 6  # on 5×5 and up, where ruling out a longer one would take seconds

RISKS = ("stuck", "stuck-soon", "forced")  # their figures are percentages

_Finder = Callable[[Choice], Facts | None]


def find_fault(choice: Choice, goal: int, share_lost: float = 0, habit: str = "") -> Reason | None:
    """The gravest fault that the worse move has and the better has not, or that of one habit.

    `share_lost` is how much of the better move's chance it gave up. A risk that would explain
    less than a third of that is not the cause, so it is given only if nothing else is found.
    """
    slight_risk = None
    missed_the_goal: _Finder = partial(_missed_the_goal, goal)
    for about, find in [("merge", missed_the_goal), *_FINDERS]:
        if habit in ("", about) and (found := find(choice)):
            extra_risk = found.figure - found.better_figure
            if found.kind not in RISKS or extra_risk >= 100 * share_lost / 3:
                return choice.reason(about, found)
            slight_risk = slight_risk or choice.reason(about, found)
    return slight_risk


def risk_fault(better: Direction, worse: Direction, risks: dict[Direction, Risk]) -> Reason:
    """Of a move that is clearly the riskier."""
    risk, least = risks[worse], risks[better]
    if risk.now - least.now >= risk.soon - least.soon:
        return Reason("stuck", "room", better, worse, (), risk.now, least.now)
    return Reason("stuck-soon", "room", better, worse, (), risk.soon, least.soon)


def find_merit(before: Cells, move: Direction) -> Reason | None:
    """Something good about a move that has no plain edge over the others."""
    choice = Choice.of(before, move, move)
    option = choice.better
    if tile := _largest_joinable(option):
        return choice.reason("merge", _pair_facts(option, largest_made(option) // 2 or tile))
    if is_cornered(option.after):
        return choice.reason("corner", _corner_facts(choice))
    return None


def _missed_the_goal(goal: int, choice: Choice) -> Facts | None:
    _, better, worse = choice
    if max(worse.after) < goal <= max(better.after):
        return Facts("missed-goal", pairs_making(better, goal), goal)
    return None


def _risked_the_end(choice: Choice) -> Facts | None:
    risk, better_risk = _percent_stuck(choice.worse, 1), _percent_stuck(choice.better, 1)
    return Facts("stuck", (), risk, better_risk) if risk > better_risk else None


def _risked_the_end_soon(choice: Choice) -> Facts | None:
    return _notably_riskier("stuck-soon", partial(_percent_stuck, tiles=SOON), choice)


def _forced_a_bad_move(choice: Choice) -> Facts | None:
    worse, better = choice.worse.after, choice.better.after
    if max(worse) < LARGE_TILE or not (is_cornered(worse) and is_cornered(better)):
        return None
    return _notably_riskier("forced", _percent_forced, choice)


def _notably_riskier(kind: str, risk_of: Callable[[Option], int], choice: Choice) -> Facts | None:
    if (risk := risk_of(choice.worse)) < NOTABLE_RISK:
        return None
    better_risk = risk_of(choice.better)
    return Facts(kind, (), risk, better_risk) if risk >= better_risk + NOTABLE_RISK else None


def _percent_stuck(option: Option, tiles: int) -> int:
    return percent_stuck(pack_cells(option.after), tiles)


def _percent_forced(option: Option) -> int:
    """That the new tile leaves no move which keeps the largest tile in a corner."""
    forced = (
        chance
        for chance, board in landings(pack_cells(option.after))
        if (replies := list(pushes(board))) and not any(map(is_cornered, replies))
    )
    return round(100 * fsum(forced))


def _left_the_corner(choice: Choice) -> Facts | None:
    before, better, worse = choice
    if not LARGE_TILE <= max(before) == max(worse.after) == max(better.after):
        return None
    is_further_in = walls_at_largest(worse.after) < walls_at_largest(better.after)
    return _corner_facts(choice) if is_further_in else None


def _corner_facts(choice: Choice) -> Facts:
    before, better, _ = choice
    kind = "left-corner" if is_cornered(before) else "missed-corner"
    if walls_at_largest(better.after) < CORNER_WALLS:
        kind = "off-the-edge"
    return Facts(kind, better.sources(outermost_largest(better.after)), max(before))


def _broke_the_row(choice: Choice) -> Facts | None:
    before, better, worse = choice
    lifted = [
        cell
        for row in home_rows(before)
        for cell in row
        if before[cell] >= LARGE_TILE and worse.targets[cell] not in row
        if all(better.targets[other] in row for other in row if before[other] >= before[cell])
    ]
    tile = max((before[cell] for cell in lifted), default=0)
    return Facts("broken-row", _holding(before, lifted, tile), tile) if lifted else None


def _left_the_row_open(choice: Choice) -> Facts | None:
    worse, better = choice.worse.after, choice.better.after
    for row in home_rows(better) if max(worse) >= LARGE_TILE else []:
        has_gap = not all(worse[cell] for cell in row)
        if has_gap and row in home_rows(worse) and is_locked(better, row):
            return Facts("open-row", choice.worse.sources(row[:1]), worse[row[0]])
    return None


def _missed_a_chain(choice: Choice) -> Facts | None:
    before, better, worse = choice
    tile, moves, links = longest_chain(better, LONGEST_CHAIN if len(before) > 16 else len(before))
    if moves < SHORTEST_CHAIN or tile < 4 * LARGE_TILE:
        return None
    boards, rank = {pack_cells(worse.after)}, tile.bit_length() - 1
    for _ in range(moves):  # one move more than the chain takes
        boards |= {pushed for board in boards for pushed in pushes(board)}
    had = sum(each for each in before if each >= tile)
    if any(sum(1 << each for each in board if each >= rank) > had for board in boards):
        return None
    return Facts("missed-chain", links, tile, moves)


def _kept_a_pair_apart(choice: Choice, least: int = LARGE_TILE) -> Facts | None:
    _, better, worse = choice
    joined = _largest_joinable(worse)
    apart = (tile for tile in _joinable(better) if tile > joined and worse.after.count(tile) > 1)
    tile = max(apart, default=0)
    return _pair_facts(better, tile) if tile >= least else None


def _joinable(option: Option) -> list[int]:
    """The tiles that it joins in pairs, or leaves ready to join."""
    joined = [option.after[option.targets[cell]] // 2 for cell in option.merged]
    return joined + [option.after[first] for first, _ in ready_pairs(option.after)]


def _largest_joinable(option: Option) -> int:
    return max(_joinable(option), default=0)


def _pair_facts(better: Option, tile: int) -> Facts:
    if joined := pairs_making(better, 2 * tile):
        return Facts("parted-pair", joined, tile)
    pair = next(pair for pair in ready_pairs(better.after) if better.after[pair[0]] == tile)
    return Facts("pair-apart", better.sources(pair), tile)


def _put_off_a_merge(choice: Choice) -> Facts | None:
    made = largest_made(choice.better)
    if made >= 4 * LARGE_TILE and made > largest_made(choice.worse):
        return Facts("late-merge", pairs_making(choice.better, made), made // 2)
    return None


def _cut_a_tile_off(choice: Choice) -> Facts | None:
    worse, better = choice.worse.after, choice.better.after
    loose = max((worse[cell] for cell in cut_off_cells(worse)), default=0)
    is_beside_larger = any(
        tile == loose < better[other]
        for tile, around in zip(better, neighbours(len(better)), strict=True)
        for other in around
    )
    if loose and is_beside_larger and all(better[cell] < loose for cell in cut_off_cells(better)):
        cells = _holding(worse, cut_off_cells(worse), loose)
        return Facts("cut-off", choice.worse.sources(cells), loose)
    return None


def _shut_a_tile_in(choice: Choice) -> Facts | None:
    worse, cells = choice.worse.after, shut_in_cells(choice.worse.after)
    if not cells or shut_in_cells(choice.better.after):
        return None
    tile = min(worse[cell] for cell in cells)
    return Facts("shut-in", choice.worse.sources(_holding(worse, cells, tile)), tile)


def _holding(board: Cells, cells: list[int], tile: int) -> list[int]:
    return [cell for cell in cells if board[cell] == tile]


def _left_less_room(choice: Choice, least: int = 2) -> Facts | None:
    room, better_room = choice.worse.after.count(0), choice.better.after.count(0)
    if room > CROWDED or better_room < room + least:
        return None
    return Facts("less-room", (), room, better_room)


def _left_fewer_merges(choice: Choice) -> Facts | None:
    worse, better = choice.worse.after, choice.better.after
    merges, better_merges = _merges_ready(worse), _merges_ready(better)
    if merges < better_merges and worse.count(0) + merges < better.count(0) + better_merges:
        return Facts("few-merges", (), merges, better_merges)
    return None


def _merges_ready(after: Cells) -> int:
    """The most that the next push can make, before any new tile."""
    board = pack_cells(after)
    return max((pushed.count(0) for pushed in pushes(board)), default=0) - board.count(0)


# Each with its habit, from the gravest down. The last two look for smaller cases of earlier ones.
_FINDERS: tuple[tuple[str, _Finder], ...] = (
    ("room", _risked_the_end),
    ("corner", _left_the_corner),
    ("row", _broke_the_row),
    ("ahead", _forced_a_bad_move),
    ("room", _risked_the_end_soon),
    ("merge", _missed_a_chain),
    ("merge", _kept_a_pair_apart),
    ("order", _cut_a_tile_off),
    ("order", _shut_a_tile_in),
    ("room", _left_less_room),
    ("row", _left_the_row_open),
    ("merge", _put_off_a_merge),
    ("merge", _left_fewer_merges),
    ("room", partial(_left_less_room, least=1)),
    ("merge", partial(_kept_a_pair_apart, least=4)),
)
