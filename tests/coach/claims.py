"""What each kind of reason claims, checked from the rules alone and with none of the coach's code.

A claim is given the game, the two moves, the boards that they leave, and the reason's figures.
"""

from functools import cache
from itertools import groupby

from tools.symmetries import every_view
from twenty48 import Game

PLAN_KINDS = (
    "left-home", "missed-home", "far-from-home", "moved-away", "disordered-row", "short-row",
    "short-run", "fewer-points", "short-snake", "unfed", "no-safe-move",
)  # fmt: skip


def pushed(game, move):
    """The rows after a move, without its new tile."""
    outcomes = [after.rows for _, after in game.outcomes(move)]  # a 2 first, and a 4 last
    first, last = outcomes[0], outcomes[-1]
    return [
        [tile if tile == other else 0 for tile, other in zip(row, other_row, strict=True)]
        for row, other_row in zip(first, last, strict=True)
    ]


def tiles(rows):
    return [tile for row in rows for tile in row]


def places(rows, tile):
    return [(y, x) for y, row in enumerate(rows) for x, each in enumerate(row) if each == tile]


def walls(rows, tile):
    ends = (0, len(rows) - 1)
    return max((y in ends) + (x in ends) for y, x in places(rows, tile))


def beside(rows, y, x):
    around = ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))
    return [rows[j][i] for j, i in around if j in range(len(rows)) and i in range(len(rows))]


def edges(rows):
    """Each edge's tiles, from each of its ends."""
    columns = [list(column) for column in zip(*rows, strict=True)]
    lines = [rows[0], rows[-1], columns[0], columns[-1]]
    return lines + [line[::-1] for line in lines]


def next_boards(rows):
    game = Game.from_rows(rows, seed="kiwi")
    return [pushed(game, move) for move in game.legal_moves]


@cache
def stuck(game, move, moves):
    """The chance, within this many moves, with the safest play."""
    if len(game.outcomes(move)) > 2 * moves:
        return 0
    return sum(
        odds * min((stuck(after, way, moves - 1) for way in after.legal_moves), default=1)
        for odds, after in game.outcomes(move)
    )


def unseated(game, move):
    """The chance that every next move takes the largest tile out of the corners."""

    def is_forced(after):
        boards = next_boards(after.rows)
        return bool(boards) and all(walls(rows, max(tiles(rows))) < 2 for rows in boards)

    return sum(odds for odds, after in game.outcomes(move) if is_forced(after))


def near(percent, chance):
    return abs(percent - 100 * chance) <= 0.501


def can_make(game, rows, tile, moves):
    if _sum_from(tiles(rows), tile) > _sum_from(game.cells, tile):
        return True
    return moves > 0 and any(can_make(game, board, tile, moves - 1) for board in next_boards(rows))


def lined_up(rows, tile):
    lines = [*rows, *zip(*rows, strict=True)]
    runs = (groupby(filter(None, line)) for line in lines)
    return any(each == tile and len(list(run)) > 1 for line in runs for each, run in line)


def joins(game, rows, tile):
    return _sum_from(tiles(rows), 2 * tile) > _sum_from(game.cells, 2 * tile)


def cut_off(rows, tile):
    return any(max(beside(rows, *place)) < tile for place in places(rows, tile))


def shut_in(rows, tile):
    return any(min(beside(rows, *place)) >= 4 * tile for place in places(rows, tile))


def room(rows):
    return tiles(rows).count(0)


def merges(rows):
    return max(map(room, next_boards(rows)), default=room(rows)) - room(rows)


def holds(fault, game, move, better, goal):
    kind, figure, better_figure = fault
    if kind in PLAN_KINDS:
        sides = zip(
            *(every_view(game.rows, each, game.rows) for each in (move, better)), strict=True
        )
        return any(
            _holds_at_bottom_left(fault, Game.from_rows(rows), seen_move, seen_better)
            for (rows, seen_move, _), (_, seen_better, _) in sides
        )
    mine, theirs, largest = pushed(game, move), pushed(game, better), max(game.cells)
    match kind:
        case "missed-goal":
            return figure == goal and goal in tiles(theirs) and goal not in tiles(mine)
        case "stuck" | "stuck-soon":
            moves = 1 if kind == "stuck" else 3
            risk, better_risk = stuck(game, move, moves), stuck(game, better, moves)
            return near(figure, risk) and near(better_figure, better_risk) and risk > better_risk
        case "forced":
            risk, better_risk = unseated(game, move), unseated(game, better)
            return near(figure, risk) and near(better_figure, better_risk) and risk > better_risk
        case "left-corner" | "missed-corner":
            was_home = walls(game.rows, largest) == 2
            moved = walls(mine, largest) < walls(theirs, largest) == 2
            return figure == largest and moved and was_home == (kind == "left-corner")
        case "off-the-edge":
            return figure == largest and walls(mine, largest) == 0 < walls(theirs, largest)
        case "broken-row":
            return any(
                old[0] == largest
                and figure in old
                and _sum_from(new, figure) < _sum_from(old, figure) <= _sum_from(kept, figure)
                for old, new, kept in zip(edges(game.rows), edges(mine), edges(theirs), strict=True)
            )
        case "open-row":
            return any(
                open_row[0] == figure
                and 0 in open_row
                and 0 not in locked
                and not _has_pair(locked)
                for open_row, locked in zip(edges(mine), edges(theirs), strict=True)
            )
        case "missed-chain":
            found = can_make(game, theirs, figure, better_figure - 1)
            return found and not can_make(game, mine, figure, better_figure)
        case "parted-pair" | "pair-apart":
            apart = tiles(mine).count(figure) > 1 and not lined_up(mine, figure)
            together = (
                joins(game, theirs, figure) if kind == "parted-pair" else lined_up(theirs, figure)
            )
            return apart and together
        case "late-merge":
            return joins(game, theirs, figure) and not joins(game, mine, figure)
        case "cut-off":
            touched = [max(beside(theirs, *place)) for place in places(theirs, figure)]
            return cut_off(mine, figure) and min(touched) >= figure < max(touched)
        case "shut-in":
            return shut_in(mine, figure) and not any(shut_in(theirs, tile) for tile in (2, 4, 8))
        case "less-room":
            return figure == room(mine) < room(theirs) == better_figure
        case "few-merges":
            return figure == merges(mine) < merges(theirs) == better_figure
    raise AssertionError(f"nothing checks {kind}")


def _holds_at_bottom_left(fault, game, move, better):
    kind, figure, better_figure = fault
    mine, theirs = pushed(game, move), pushed(game, better)
    match kind:
        case "left-home":
            return figure == game.rows[-1][0] == max(game.cells) <= theirs[-1][0] != mine[-1][0]
        case "missed-home":
            return figure == theirs[-1][0] == max(tiles(theirs)) and not _is_home(mine)
        case "far-from-home":
            return _can_go_home(theirs, figure) and not _can_go_home(mine, max(tiles(mine)))
        case "moved-away":
            return move == "up"
        case "disordered-row":
            return figure == sum(_descent(mine[-1])) < sum(_descent(game.rows[-1]))
        case "unfed":
            return _turn(mine) < _turn(theirs) and figure == _descent(theirs[-1])[-1]
        case "short-row" | "short-run":
            return figure == sum(_descent(mine[-1])) < sum(_descent(theirs[-1])) == better_figure
        case "fewer-points":
            return figure == _points(game, move) < _points(game, better) == better_figure
        case "short-snake":
            return figure == _turn(mine) < _turn(theirs) == better_figure
        case "no-safe-move":
            return _can_be_trapped(game, move) and not _can_be_trapped(game, better)
    raise AssertionError(f"nothing checks {kind}")


def rings_its_tiles(kind, figure, game, cells):
    """A tile that a move makes is ringed as its two halves."""
    ringed = [game.cells[cell] for cell in cells]
    match kind:
        case "stuck-soon" | "forced" | "less-room" | "few-merges":
            return ringed == []
        case "stuck":
            return all(ringed)
        case "missed-goal":
            return ringed == [figure // 2] * 2
        case "parted-pair" | "late-merge":
            return len(ringed) >= 2 and set(ringed) == {figure}
        case "missed-chain":
            return len(ringed) >= 2 and all(ringed) and sum(ringed) % figure == 0
        case "pair-apart":
            return sum(ringed) == 2 * figure and set(ringed) <= {figure, figure // 2}
        case (
            "moved-away"
            | "disordered-row"
            | "short-row"
            | "short-run"
            | "unfed"
            | "fewer-points"
            | "short-snake"
            | "no-safe-move"
        ):
            return bool(ringed) and all(ringed)
    return sum(ringed) >= figure and set(ringed) <= {figure, figure // 2}


def _is_home(rows):
    return rows[-1][0] == max(tiles(rows))


def _can_go_home(rows, tile):
    lines = (rows[-1], [row[0] for row in reversed(rows)])
    return any(next(filter(None, line), 0) == tile for line in lines)


def _descent(line):
    kept = []
    for tile in line:
        if not tile or (kept and tile > kept[-1]):
            break
        kept.append(tile)
    return kept


def _turn(rows):
    run = _descent(rows[-1])
    if not run:
        return 0
    above = rows[-2][: len(run)][::-1]
    is_cut_by_a_gap = len(run) < len(rows) and not rows[-1][len(run)]
    return 0 if is_cut_by_a_gap else sum(_descent([run[-1], *above])[1:])


def _points(game, move):
    then = Game.from_rows(pushed(game, move))
    return game.play(move).score + max(then.play(way).score for way in then.legal_moves)


def _can_be_trapped(game, move):
    def is_trapped(after):
        safe = {"down", "left", "right"} if all(after.rows[-1]) else {"down", "left"}
        return not safe & set(after.legal_moves)

    with_a_two = (
        after for _, after in game.outcomes(move) if sum(after.cells) == sum(game.cells) + 2
    )
    return any(map(is_trapped, with_a_two))


def _sum_from(line, least):
    return sum(tile for tile in line if tile >= least)


def _has_pair(line):
    return len(list(groupby(line))) < len(line)
