"""What the plan's words mean, worked out from the rules of the game alone, in any home."""

from itertools import takewhile

from twenty48 import Game
from twenty48.game.rules import DIRECTIONS, slide

STEPS = {"up": -4, "right": 1, "down": 4, "left": -1}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}


def after(cells, move):
    return slide(cells, move).cells


def corner_of(home):
    return 12 * ("down" in home) + 3 * ("right" in home)


def row_of(home):
    return [corner_of(home) - step * STEPS[home.side] for step in range(4)]


def falling(tiles):
    in_order = takewhile(lambda n: 0 < tiles[n] <= tiles[max(n - 1, 0)], range(len(tiles)))
    return [tiles[n] for n in in_order]


def row_total(cells, home):
    return sum(falling([cells[cell] for cell in row_of(home)]))


def turn_total(cells, home):
    row = [cells[cell] for cell in row_of(home)]
    run = falling(row)
    if not run or row[len(run) : len(run) + 1] == [0]:
        return 0
    beside = [cells[cell - STEPS[home.edge]] for cell in row_of(home)[: len(run)]]
    return sum(falling([run[-1], *reversed(beside)])[1:])


def two_swipes(cells, move):
    first = slide(cells, move)
    return first.gained + max(slide(first.cells, second).gained for second in DIRECTIONS)


def risk(cells, move):
    outcomes = Game(cells, "test").outcomes(move)
    return round(100 * sum(chance for chance, game in outcomes if game.over))


def has_safe_swipe(game, home):
    along = OPPOSITE[home.side]
    slid = after(game.cells, along)
    is_locked = all(0 < game.cells[cell] == slid[cell] for cell in row_of(home))
    return any(move in home or (move == along and is_locked) for move in game.legal_moves)


def can_be_trapped(cells, move, home):
    outcomes = [game for _, game in Game(cells, "test").outcomes(move)]
    with_a_two = [game for game in outcomes if sum(game.cells) == sum(cells) + 2]
    return not all(has_safe_swipe(game, home) for game in with_a_two)


def names_what_is_there(line, cells, home):
    """A row is the largest tile in its corner and one more in order. A snake needs a whole row."""
    row = falling([cells[cell] for cell in row_of(home)])
    tiles = len(row) if row[:1] == [max(cells)] else 0
    return tiles >= (4 if "snake" in line else 2 if "your row" in line else 0)


def holds(kind, cells, home, better, rival, figures):
    """Whether a line of this kind is true. `figures` are the numbers that it shows."""
    corner, good, bad = corner_of(home), after(cells, better), after(cells, rival)
    match kind:
        case "left-home":
            return (
                figures == [cells[corner]] == [max(cells)]
                and slide(cells, better).targets[corner] == corner
                and slide(cells, rival).targets[corner] != corner
            )
        case "missed-home":
            return figures == [good[corner]] == [max(good)] and bad[corner] < max(bad)
        case "far-from-home":
            returns = any(after(good, move)[corner] >= max(good) for move in DIRECTIONS)
            return figures == [max(good)] and good[corner] < max(good) and returns
        case "moved-away":
            return rival == OPPOSITE[home.edge] != better
        case "short-run":
            return row_total(good, home) > row_total(bad, home)
        case "unfed":
            fed = falling([good[cell] for cell in row_of(home)])[-1]
            return figures == [fed] and turn_total(good, home) > turn_total(bad, home)
        case "disordered-row":
            return row_total(bad, home) < min(row_total(cells, home), row_total(good, home))
        case "short-row":
            return row_total(good, home) > row_total(bad, home) >= row_total(cells, home)
        case "fewer-points":
            points = [two_swipes(cells, better), two_swipes(cells, rival)]
            return points[0] > points[1] and figures in (points, [])
        case "short-snake":
            return turn_total(good, home) > turn_total(bad, home)
        case "no-safe-move":
            return can_be_trapped(cells, rival, home) and not can_be_trapped(cells, better, home)
        case "stuck":
            is_safer = risk(cells, better) < risk(cells, rival)
            return is_safer and figures in ([risk(cells, rival)], [])
