"""The coach's reasons: what is true of the board that one move leaves, and not of another's."""

from collections.abc import Callable, Sequence
from functools import partial

from twenty48.coach import upsets
from twenty48.coach.board import pushes
from twenty48.coach.chains import largest_made, longest_chain, pairs_making
from twenty48.coach.formation import (
    Formation,
    cut_off_cells,
    longest_staircase,
    neighbours,
    ready_pairs,
    walled_in_cells,
)
from twenty48.coach.risk import Risk, percent_mergeable, percent_stuck_soon, room_after
from twenty48.game.cells import Cells, pack_cells
from twenty48.game.rules import Direction
from twenty48.plan import Home
from twenty48.plan.homing import LARGE_TILE
from twenty48.plan.reason import Choice, Facts, Option, Reason
from twenty48.plan.shapes import percent_risk

CROWDED = 4  # empty cells
NOTABLE_RISK = 5  # in percentage points
NOTABLE_ODDS = 20  # of a merge, in percentage points
NOTABLE_ROOM = 5  # in tenths of a cell
SHORTEST_STAIRCASE = 3  # tiles
SHORTEST_CHAIN = 3  # moves
LONGEST_CHAIN = 6  # on 5×5 and up, where ruling out a longer one would take seconds

RISKS = ("stuck", "stuck-soon", "forced-out")  # their figures are percentages

_Finder = Callable[[Choice], Facts | None]


def find_fault(
    choice: Choice, goal: int, share_lost: float = 0, habit: str = "", homes: Sequence[Home] = ()
) -> Reason | None:
    """The gravest fault that the worse move has and the better has not, or that of one habit.

    `share_lost` is how much of the better move's chance it gave up. A risk that would explain
    less than a third of that is not the cause, so it is given only if nothing else is found.
    """
    slight_risk = None
    for about, find in _finders(goal, Formation.of(choice.before, homes), share_lost):
        if habit in ("", about) and (found := find(choice)):
            extra_risk = found.figure - found.better_figure
            if found.kind not in RISKS or extra_risk >= 100 * share_lost / 3:
                return choice.reason(about, found)
            slight_risk = slight_risk or choice.reason(about, found)
    return slight_risk


def _finders(goal: int, formation: Formation, share_lost: float) -> list[tuple[str, _Finder]]:
    """Each with its habit, from the gravest down. Some look for smaller cases of earlier ones."""
    return [
        ("merge", partial(_missed_the_goal, goal)),
        ("room", _risked_the_end),
        ("corner", partial(upsets.left_the_corner, formation)),
        ("row", partial(upsets.moved_a_held_tile, formation)),
        ("ahead", partial(_risked_a_forced_move, formation)),
        ("room", _risked_the_end_soon),
        ("merge", _missed_a_chain),
        ("merge", _kept_a_pair_apart),
        ("row", partial(upsets.blocked_the_row, formation)),
        ("order", _cut_a_tile_off),
        ("room", _left_less_room),
        ("row", partial(upsets.left_the_row_open, formation)),
        ("merge", _put_off_a_merge),
        ("order", partial(upsets.disordered_the_second_row, formation)),
        ("order", _walled_a_tile_in),
        ("merge", partial(_kept_a_pair_apart, least=4)),
        ("merge", _left_fewer_merges),
        ("order", partial(upsets.left_the_second_row_open, formation)),
        # It takes as long as the search, which is too long for telling equal moves apart.
        *([("room", _left_less_room_later)] if share_lost else []),
        ("merge", _made_a_merge_unlikely),
        ("room", partial(_left_less_room, least=1)),
        ("order", _left_a_shorter_staircase),
        ("order", partial(upsets.left_a_shorter_snake, formation)),
    ]


def find_upset(choice: Choice, homes: Sequence[Home]) -> Reason | None:
    """That the worse move gives up more of the corner, the row or the block than the better."""
    formation = Formation.of(choice.before, homes)
    upset, least = formation.given_up(choice.worse), formation.given_up(choice.better)
    if upset <= least:
        return None
    if upset.corner > least.corner:
        habit, found = "corner", upsets.left_the_corner(formation, choice)
    else:
        habit, found = "row", upsets.moved_a_held_tile(formation, choice)
    return choice.reason(habit, found) if found else None


def risk_fault(better: Direction, worse: Direction, risks: dict[Direction, Risk]) -> Reason:
    """Of a move that is clearly the riskier."""
    risk, least = risks[worse], risks[better]
    if risk.now - least.now >= risk.soon - least.soon:
        return Reason("stuck", "room", better, worse, (), risk.now, least.now)
    return Reason("stuck-soon", "room", better, worse, (), risk.soon, least.soon)


def _missed_the_goal(goal: int, choice: Choice) -> Facts | None:
    _, better, worse = choice
    if max(worse.after) < goal <= max(better.after):
        return Facts("missed-goal", pairs_making(better, goal), goal)
    return None


def _risked_the_end(choice: Choice) -> Facts | None:
    risk, better_risk = percent_risk(choice.worse.after), percent_risk(choice.better.after)
    return Facts("stuck", (), risk, better_risk) if risk > better_risk else None


def _risked_the_end_soon(choice: Choice) -> Facts | None:
    return _notably_riskier(
        "stuck-soon", lambda it: percent_stuck_soon(pack_cells(it.after)), choice
    )


def _risked_a_forced_move(formation: Formation, choice: Choice) -> Facts | None:
    _, better, worse = choice
    if not formation.is_seated or worse.after.count(0) > CROWDED:
        return None
    if any(formation.given_up(better) + formation.given_up(worse)):
        return None
    return _notably_riskier("forced-out", partial(upsets.percent_forced, formation), choice)


def _notably_riskier(kind: str, risk_of: Callable[[Option], int], choice: Choice) -> Facts | None:
    if (risk := risk_of(choice.worse)) < NOTABLE_RISK:
        return None
    better_risk = risk_of(choice.better)
    return Facts(kind, (), risk, better_risk) if risk >= better_risk + NOTABLE_RISK else None


def _missed_a_chain(choice: Choice) -> Facts | None:
    before, better, worse = choice
    tile, moves, links = longest_chain(better, LONGEST_CHAIN if len(before) > 16 else len(before))
    if moves < SHORTEST_CHAIN or tile < 4 * LARGE_TILE:
        return None
    boards, rank = {pack_cells(worse.after)}, tile.bit_length() - 1
    had = sum(each for each in before if each >= tile)
    for depth in range(moves + 1):  # one move more than the chain takes
        boards = {pushed for board in boards for pushed in pushes(board)} if depth else boards
        if any(sum([1 << each for each in board if each >= rank]) > had for board in boards):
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


def _walled_a_tile_in(choice: Choice) -> Facts | None:
    worse, better = choice.worse.after, choice.better.after
    cells, better_cells = walled_in_cells(worse), walled_in_cells(better)
    tiles = {worse[cell] for cell in cells} - {better[cell] for cell in better_cells}
    if len(cells) <= len(better_cells) or not tiles:
        return None
    return Facts("walled-in", choice.worse.sources(_holding(worse, cells, min(tiles))), min(tiles))


def _left_a_shorter_staircase(choice: Choice) -> Facts | None:
    _, better, worse = choice
    stairs = longest_staircase(better.after)
    if len(stairs) < SHORTEST_STAIRCASE or len(stairs) <= len(longest_staircase(worse.after)):
        return None
    foot, top = better.after[stairs[0]], better.after[stairs[-1]]
    return Facts("short-chain", better.sources(stairs), top, foot)


def _holding(board: Cells, cells: list[int], tile: int) -> list[int]:
    return [cell for cell in cells if board[cell] == tile]


def _left_less_room(choice: Choice, least: int = 2) -> Facts | None:
    room, better_room = choice.worse.after.count(0), choice.better.after.count(0)
    if room > CROWDED or better_room < room + least:
        return None
    return Facts("less-room", (), room, better_room)


def _left_less_room_later(choice: Choice) -> Facts | None:
    """In tenths of a cell, after two more moves."""
    afters = choice.worse.after, choice.better.after
    if any(after.count(0) > CROWDED for after in afters):
        return None
    room, better_room = (round(10 * room_after(pack_cells(after), 2)) for after in afters)
    is_notable = better_room >= room + NOTABLE_ROOM
    return Facts("less-room-later", (), room, better_room) if is_notable else None


def _left_fewer_merges(choice: Choice) -> Facts | None:
    worse, better = choice.worse.after, choice.better.after
    merges, better_merges = _merges_ready(worse), _merges_ready(better)
    if merges < better_merges and worse.count(0) + merges < better.count(0) + better_merges:
        return Facts("few-merges", (), merges, better_merges)
    return None


def _made_a_merge_unlikely(choice: Choice) -> Facts | None:
    afters = choice.worse.after, choice.better.after
    if choice.worse.after.count(0) > CROWDED:
        return None
    odds, better_odds = (percent_mergeable(pack_cells(after)) for after in afters)
    is_notable = better_odds >= odds + NOTABLE_ODDS
    return Facts("unlikely-merge", (), odds, better_odds) if is_notable else None


def _merges_ready(after: Cells) -> int:
    """The most that the next push can make, before any new tile."""
    board = pack_cells(after)
    return max((pushed.count(0) for pushed in pushes(board)), default=0) - board.count(0)
