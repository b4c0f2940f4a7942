"""The reasons that are about a player's formation: its corner, its row, and the row beside that."""

from collections.abc import Sequence
from math import fsum

from twenty48.coach.board import Board, landings, moves
from twenty48.coach.formation import (
    CORNER_WALLS,
    Formation,
    is_cornered,
    is_locked,
    outermost_largest,
    walls_at_largest,
)
from twenty48.game.cells import Cells, pack_cells
from twenty48.plan.habits import PLAN
from twenty48.plan.homing import LARGE_TILE
from twenty48.plan.reason import Choice, Facts, Option


def left_the_corner(formation: Formation, choice: Choice) -> Facts | None:
    """Or did not reach it. Another corner than the player's is only better than none."""
    before, better, worse = choice
    corner, largest = formation.corner, max(before)
    if formation.unseats(worse) and not formation.unseats(better):
        return Facts("left-home" if is_cornered(worse.after) else "left-corner", corner, largest)
    if not LARGE_TILE <= largest == max(worse.after) == max(better.after):
        return None
    ringed = better.sources(outermost_largest(better.after))
    if walls_at_largest(worse.after) < (walls := walls_at_largest(better.after)):
        stays = any(before[cell] == largest and better.targets[cell] == cell for cell in ringed)
        in_a_corner = "left-corner" if stays else "missed-corner"
        return Facts(in_a_corner if walls == CORNER_WALLS else "off-the-edge", ringed, largest)
    if formation.is_home(better.after) and not formation.is_home(worse.after):
        return Facts("missed-home", better.sources(corner), largest)
    return None


def moved_a_held_tile(formation: Formation, choice: Choice) -> Facts | None:
    before, better, worse = choice
    if (tile := formation.given_up(worse).tile) <= formation.given_up(better).tile:
        return None
    cells = [cell for cell in formation.displaced(worse) if before[cell] == tile]
    return Facts("broken-row" if set(cells) & set(formation.row) else "broken-block", cells, tile)


def percent_forced(formation: Formation, option: Option) -> int:
    """That the new tile leaves moves, but none that keeps the held tiles in place."""
    after = pack_cells(option.after)
    lines = set(formation.places.values())

    def is_kept(reply: Board) -> bool:
        return all(reply[cell] >= after[cell] for cell in formation.corner) and all(
            _large_total(reply, places) >= _large_total(after, places) for places in lines
        )

    forced = (
        chance
        for chance, board in landings(after)
        if (replies := moves(board).values()) and not any(map(is_kept, replies))
    )
    return round(100 * fsum(forced))


def _large_total(board: Board, cells: Sequence[int]) -> int:
    return sum([tile for cell in cells if (tile := 1 << board[cell]) >= LARGE_TILE])


def blocked_the_row(formation: Formation, choice: Choice) -> Facts | None:
    """A tile in the row cannot grow while a larger one stands beside it in the second row."""

    def blocked(after: Cells) -> list[int]:
        pairs = zip(formation.row, formation.second_row, strict=True)
        return [cell for cell, beside in pairs if 0 < after[cell] < after[beside]]

    _, better, worse = choice
    cells, better_cells = blocked(worse.after), blocked(better.after)
    tiles = {worse.after[cell] for cell in cells} - {better.after[cell] for cell in better_cells}
    if len(cells) <= len(better_cells) or not tiles or formation.unseats(worse):
        return None
    ringed = worse.sources([cell for cell in cells if worse.after[cell] == max(tiles)])
    return Facts("blocked-row", ringed, max(tiles))


def left_the_row_open(formation: Formation, choice: Choice) -> Facts | None:
    worse = choice.worse
    if _is_open_only_after_worse(formation, choice, formation.row) and not formation.unseats(worse):
        return Facts("open-row", worse.sources(formation.corner), worse.after[formation.row[0]])
    return None


def left_the_second_row_open(formation: Formation, choice: Choice) -> Facts | None:
    second = formation.second_row
    if _has_whole_row(formation, choice) and _is_open_only_after_worse(formation, choice, second):
        return Facts("open-second-row", choice.better.sources(second))
    return None


def _is_open_only_after_worse(formation: Formation, choice: Choice, line: Sequence[int]) -> bool:
    _, better, worse = choice
    has_gap = not all(worse.after[cell] for cell in line)
    return has_gap and is_locked(better.after, line) and not formation.unseats(better)


def disordered_the_second_row(formation: Formation, choice: Choice) -> Facts | None:
    def is_in_order(after: Cells) -> bool:
        tiles = [after[cell] for cell in formation.second_row if after[cell]]
        return sorted(tiles) in (tiles, tiles[::-1])

    _, better, worse = choice
    if _has_whole_row(formation, choice) and is_in_order(better.after) > is_in_order(worse.after):
        return Facts("mixed-second-row", worse.sources(formation.second_row))
    return None


def left_a_shorter_snake(formation: Formation, choice: Choice) -> Facts | None:
    """As the plan sees it, which has no say in the choice after 2048."""
    if not (home := formation.home) or any(formation.given_up(choice.better)):
        return None
    pair = (home.unturn_move(option.move) for option in (choice.better, choice.worse))
    seen, order = Choice.of(home.unturn_board(choice.before), *pair), PLAN["order"]
    if order.likes(seen.better) <= order.likes(seen.worse):
        return None
    facts = order.explain(seen)
    return facts._replace(cells=map(home.turn_cell, facts.cells))


def _has_whole_row(formation: Formation, choice: Choice) -> bool:
    """After either move. Until then, the second row is not what the player is building."""
    afters = choice.better.after, choice.worse.after
    return bool(formation.row) and all(after[cell] for after in afters for cell in formation.row)
