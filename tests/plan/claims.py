"""What the plan's words mean, worked out from the rules of the game alone, in any home."""

from itertools import pairwise, takewhile

from twenty48 import Game
from twenty48.game.rules import DIRECTIONS, slide

STEPS = {"up": -4, "right": 1, "down": 4, "left": -1}
IDEA_KINDS = (
    "unfed-snake",
    "gappy-second-row",
    "buried",
    "covered",
    "hole",
    "unmended",
    "may-shift",
)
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


def lines_of(cells, home):
    """From the row outward, each from the corner's side."""
    return [[cells[cell - far * STEPS[home.edge]] for cell in row_of(home)] for far in range(4)]


def snake_in_two_moves(cells, move, home):
    first = after(cells, move)
    if first[corner_of(home)] < max(first):
        return 0
    boards = [first, *(after(first, second) for second in DIRECTIONS)]
    lines = (lines_of(it, home) for it in boards if it[corner_of(home)] >= first[corner_of(home)])
    return max(sum(falling([*row, *reversed(second), *third])) for row, second, third, _ in lines)


def buried(cells):
    def around(cell):
        column, row = range(cell % 4, 16, 4), range(cell - cell % 4, cell - cell % 4 + 4)
        return [it for it in column if abs(it - cell) == 4] + [
            it for it in row if abs(it - cell) == 1
        ]

    return [tile for at, tile in enumerate(cells) if 0 < tile < min(cells[it] for it in around(at))]


def covered(cells, home):
    pairs = (zip(near, far, strict=True) for near, far in pairwise(lines_of(cells, home)))
    return sum(0 < tile < outer for pair in pairs for tile, outer in pair)


def mending(cells, home):
    """Fewer small tiles between larger ones; a larger one there; and then one beside it to join."""
    row, second, third, _ = lines_of(cells, home)
    stuck = [
        (line[at], beside[at] if beside[at] <= line[at] else -1)
        for line, beside, places in ((row, second, (1, 2)), (second, third, (2, 1)))
        for at in places
        if 0 < line[at] < min(line[at - 1], line[at + 1]) and max(line[at - 1 : at + 2]) >= 32
    ]
    return -len(stuck), stuck[:1]


def chance_of_shifting(cells, move):
    def shifts(board, push):
        targets = slide(board, push).targets
        return any(board[at] >= 512 and to != at for at, to in targets.items())

    outcomes = Game(cells, "test").outcomes(move)
    forced = (p for p, it in outcomes if all(shifts(it.cells, push) for push in it.legal_moves))
    return 100 if shifts(cells, move) else round(100 * sum(forced))


IDEA_MEASURES = {
    "feed": lambda cells, move, home: (
        snake_in_two_moves(cells, move, home),
        -lines_of(after(cells, move), home)[1].count(0),
    ),
    "free": lambda cells, move, home: (
        -len(buried(after(cells, move))),
        -covered(after(cells, move), home),
    ),
    "mend": lambda cells, move, home: mending(after(cells, move), home),
    "still": lambda cells, move, home: -chance_of_shifting(cells, move),
}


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
