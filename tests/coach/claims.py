"""What each kind of reason claims, checked from the rules alone and with none of the coach's code.

A claim is given the game, the two moves, the boards that they leave, and the reason's figures.
"""

from functools import cache
from itertools import groupby
from math import dist

from tools.symmetries import every_view
from twenty48 import Game

PLAN_KINDS = (
    "left-home", "missed-home", "far-from-home", "moved-away", "disordered-row", "short-row",
    "short-run", "fewer-points", "short-snake", "unfed", "no-safe-move",
)  # fmt: skip
ROW_KINDS = ("broken-row", "open-row", "blocked-row", "mixed-second-row", "open-second-row")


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


def forced_out(game, move):
    """For each thing that may be held (a corner, with an edge or the block), the chance that every
    next move takes something from it."""
    size, board = game.size, tiles(pushed(game, move))
    numbered = [list(range(start, start + size)) for start in range(0, size * size, size)]
    lines = [line for line in edges(numbered) if game.cells[line[0]] == max(game.cells)]
    block = [cell for cell, tile in enumerate(game.cells) if tile >= 256]

    def chance(corner, parts):
        def is_kept(new):
            totals = (
                [_large_total(each[cell] for cell in part) for each in (new, board)]
                for part in parts
            )
            return new[corner] >= board[corner] and all(now >= was for now, was in totals)

        return sum(
            odds
            for odds, after in game.outcomes(move)
            if not (after.over or any(is_kept(tiles(rows)) for rows in next_boards(after.rows)))
        )

    return [
        chance(line[0], parts) for line in lines for parts in ([], [line], [block], [line, block])
    ]


def room_later(game, move, moves):
    if not moves:
        return room(pushed(game, move))
    return sum(
        odds * max((room_later(after, way, moves - 1) for way in after.legal_moves), default=0)
        for odds, after in game.outcomes(move)
    )


def mergeable(game, move):
    return sum(odds for odds, after in game.outcomes(move) if merges(after.rows))


def has_chain(rows, foot, top):
    def climbs(y, x):
        steps = (place for place in places(rows, 2 * rows[y][x]) if dist(place, (y, x)) == 1)
        return rows[y][x] == top or any(climbs(*step) for step in steps)

    return any(climbs(*place) for place in places(rows, foot))


def joins_in_line(game, moves, tile):
    """For each way that the new tiles can land: whether the last of these moves joins that pair."""
    move, *rest = moves
    if move not in game.legal_moves:
        return [False]
    if not rest:
        return [bool(tile) and joins(game, pushed(game, move), tile)]
    return [each for _, after in game.outcomes(move) for each in joins_in_line(after, rest, tile)]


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
    return any(min(beside(rows, *place)) > tile for place in places(rows, tile))


def room(rows):
    return tiles(rows).count(0)


def merges(rows):
    return max(map(room, next_boards(rows)), default=room(rows)) - room(rows)


def holds(fault, game, move, better, goal):
    kind, figure, better_figure = fault
    if kind in PLAN_KINDS + ROW_KINDS:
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
        case "forced-out":
            risks = zip(forced_out(game, move), forced_out(game, better), strict=True)
            is_measured = any(
                near(figure, one) and near(better_figure, other) for one, other in risks
            )
            return is_measured and figure > better_figure
        case "left-corner":
            return figure == largest and any(
                old[0] == largest <= kept[0] and walls(mine, max(tiles(mine))) < 2
                for old, kept in zip(edges(game.rows), edges(theirs), strict=True)
            )
        case "missed-corner":
            return figure == largest and walls(mine, largest) < walls(theirs, largest) == 2
        case "off-the-edge":
            return figure == largest and walls(mine, largest) == 0 < walls(theirs, largest)
        case "broken-block":
            block = [cell for cell, tile in enumerate(game.cells) if tile >= 256]
            totals = [
                _sum_from([board[cell] for cell in block], figure)
                for board in (tiles(mine), game.cells, tiles(theirs))
            ]
            return figure in game.cells and totals[0] < totals[1] <= totals[2]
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
        case "walled-in":
            return shut_in(mine, figure) and not shut_in(theirs, figure)
        case "short-chain":
            ends = better_figure, figure
            return has_chain(theirs, *ends) and not has_chain(mine, *ends)
        case "less-room-later":
            return room_later(game, move, 2) + 0.39 < room_later(game, better, 2)
        case "unlikely-merge":
            return mergeable(game, move) + 0.18 < mergeable(game, better)
        case "less-room":
            return figure == room(mine) < room(theirs) == better_figure
        case "few-merges":
            return figure == merges(mine) < merges(theirs) == better_figure
    raise AssertionError(f"nothing checks {kind}")


def _holds_at_bottom_left(fault, game, move, better):
    kind, figure, better_figure = fault
    mine, theirs = pushed(game, move), pushed(game, better)
    if kind in ROW_KINDS and not _is_home(game.rows):
        return False
    match kind:
        case "broken-row":
            totals = [_sum_from(rows[-1], figure) for rows in (mine, game.rows, theirs)]
            return figure in game.rows[-1] and totals[0] < totals[1] <= totals[2]
        case "open-row":
            return figure == mine[-1][0] and 0 in mine[-1] and _is_locked(theirs[-1])
        case "open-second-row":
            return all(mine[-1]) and 0 in mine[-2] and _is_locked(theirs[-2])
        case "mixed-second-row":
            return all(mine[-1]) and _is_in_order(theirs[-2]) and not _is_in_order(mine[-2])
        case "blocked-row":
            return _is_blocked(mine, figure) and not _is_blocked(theirs, figure)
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
        case "stuck-soon" | "forced-out" | "less-room" | "less-room-later":
            return ringed == []
        case "few-merges" | "unlikely-merge":
            return ringed == []
        case "short-chain":
            return len(ringed) >= 3 and all(ringed) and figure < sum(ringed) < 2 * figure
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
            | "mixed-second-row"
            | "open-second-row"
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


def _large_total(line):
    return _sum_from(line, 16)


def _is_locked(line):
    return all(line) and len(list(groupby(line))) == len(line)


def _is_in_order(line):
    line = list(filter(None, line))
    return line in (_descent(line), _descent(line[::-1])[::-1])


def _is_blocked(rows, tile):
    return any(low == tile < high for low, high in zip(rows[-1], rows[-2], strict=True))
