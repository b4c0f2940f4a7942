"""Why a move was worse than the best, as facts that are true of the two boards."""

from typing import NamedTuple

from twenty48.game.rules import DIRECTIONS, Cells, Direction, Slide, slide

CORNERS = (0, 3, 12, 15)
NEIGHBOURS = [
    [other for other in range(16) if abs(cell // 4 - other // 4) + abs(cell % 4 - other % 4) == 1]
    for cell in range(16)
]
LARGE_TILE = 32
SMALL_TILE = 8
CROWDED = 3  # empty cells


class Fault(NamedTuple):
    kind: str = ""
    figure: int = 0  # the tile or the count that it is about
    better_figure: int = 0  # the better move's count, where they are compared


class _Choice(NamedTuple):
    before: Cells
    played: Slide
    better: Slide


def fault(before: Cells, move: Direction, better_move: Direction) -> Fault:
    """The gravest simple fault that `move` has and `better_move` has not, if there is one."""
    choice = _Choice(before, slide(before, move), slide(before, better_move))
    faults = (_risked_the_end, _left_the_corner, _parted_a_pair, _shut_a_tile_in, _left_less_room)
    return next(filter(None, (find(choice) for find in faults)), Fault())


def _risked_the_end(choice: _Choice) -> Fault | None:
    tenths = _tenths_stuck(choice.played.cells)
    if tenths <= _tenths_stuck(choice.better.cells):
        return None
    return Fault("stuck", tenths)


def _tenths_stuck(after: Cells) -> int:
    if after.count(0) > 1:
        return 0
    tenths = 0
    for new_tile, chance in ((2, 9), (4, 1)):
        full = tuple(tile or new_tile for tile in after)
        if all(slide(full, direction).cells == full for direction in DIRECTIONS):
            tenths += chance
    return tenths


def _left_the_corner(choice: _Choice) -> Fault | None:
    before, played, better = choice
    largest = max(before)
    if largest < LARGE_TILE or before.count(largest) > 1:
        return None
    cell = before.index(largest)
    if played.targets[cell] in CORNERS or better.targets[cell] not in CORNERS:
        return None
    return Fault("left-corner" if cell in CORNERS else "missed-corner", largest)


def _parted_a_pair(choice: _Choice) -> Fault | None:
    before, played, better = choice
    pairs = [
        (before[first], played.targets[first], played.targets[second])
        for first, target in better.targets.items()
        for second in NEIGHBOURS[first]
        if better.targets.get(second) == target
    ]
    parted = [
        tile
        for tile, first, second in pairs
        if tile >= LARGE_TILE
        and played.cells[first] == played.cells[second] == tile
        and second not in NEIGHBOURS[first]
    ]
    return Fault("parted-pair", max(parted)) if parted else None


def _shut_a_tile_in(choice: _Choice) -> Fault | None:
    before, played, better = choice
    already = {played.targets[cell] for cell in _shut_in(before)}
    newly = [played.cells[cell] for cell in _shut_in(played.cells) - already]
    if not newly or len(_shut_in(better.cells)) >= len(_shut_in(played.cells)):
        return None
    return Fault("shut-in", min(newly))


def _shut_in(cells: Cells) -> set[int]:
    """The small tiles that are at least two merges short of every neighbour."""
    return {
        cell
        for cell, tile in enumerate(cells)
        if 0 < tile <= SMALL_TILE and all(cells[other] >= 4 * tile for other in NEIGHBOURS[cell])
    }


def _left_less_room(choice: _Choice) -> Fault | None:
    room, better_room = choice.played.cells.count(0), choice.better.cells.count(0)
    if room > CROWDED or better_room < room + 2:
        return None
    return Fault("less-room", room, better_room)
