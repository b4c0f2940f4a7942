"""Boards for the coach's tests."""

import random

from hypothesis import strategies as st

from tools import pupils
from twenty48 import Game
from twenty48.coach.judge import fault_label
from twenty48.coach.ranking import error_at
from twenty48.game.cells import rows_from_cells
from twenty48.game.rules import slide
from twenty48.plan import HOMES


def rows(text):
    """A board written as in a practice link."""
    return [[int(tile) for tile in row.split(",")] for row in text.split("/")]


@st.composite
def any_rows(draw, sizes=range(3, 9), top_rank=17):
    """Open and crowded boards, of a few neighbouring ranks or of many."""
    size = draw(st.sampled_from(sizes))
    highest = draw(st.integers(2, top_rank))
    tiles = [2**rank for rank in range(draw(st.integers(1, highest)), highest + 1)]
    tile = st.sampled_from(tiles + [0] * draw(st.integers(0, 3)))
    cells = draw(st.lists(tile, min_size=size**2, max_size=size**2).filter(any))
    return rows_from_cells(tuple(cells))


def outcomes(game, move):
    """Every board that the move can lead to, with its chance."""
    after = slide(game.cells, move).cells
    empty = [cell for cell, tile in enumerate(after) if not tile]
    for cell in empty:
        for tile, chance in ((2, 0.9), (4, 0.1)):
            yield rows_from_cells((*after[:cell], tile, *after[cell + 1 :])), chance / len(empty)


def label_at(lost, chance):
    """The label of a move that risks nothing, for judgements that a test makes up."""
    if lost > error_at(chance):
        return fault_label(lost)
    return "good" if lost else "best"


def crowded_games(count, size, seed="kiwi"):
    """Nearly full boards with a choice of moves. Their largest tiles are of every stage."""
    rng, found = random.Random(f"{seed}-{size}"), 0
    while found < count:
        top_rank = rng.randint(5, 11 if size == 3 else 17)
        cells = []
        for cell in range(size * size):
            left = cells[-1] if cell % size else None
            above = cells[-size] if cell >= size else None
            tiles = [2**rank for rank in range(1, top_rank + 1) if 2**rank not in (left, above)]
            cells.append(rng.choices(tiles, [3 if tile <= 4 else 1 for tile in tiles])[0])
        for cell in rng.sample(range(size * size), rng.randint(1, 2)):
            cells[cell] = rng.choice([0, 2, 4, cells[cell - 1]])
        game = Game.from_rows(rows_from_cells(tuple(cells)), seed="kiwi")
        if len(game.legal_moves) > 1:
            found += 1
            yield game


def late_games(seed="kiwi"):
    """Past 2048, each with its home: careless play from a row, a snake and a perimeter."""
    starts = [
        "0,0,0,0/0,0,0,2/4,8,16,32/2048,256,128,64",
        "0,0,0,0/0,2,0,0/4,16,512,1024/16384,8192,4096,2048",
        "0,0,0,0/0,2,4,0/8192,2048,512,0/16384,4096,1024,32",
    ]
    rng, player = random.Random(seed), pupils.pupil(forgets={"merge": 0.2, "order": 0.2})
    for start in starts * 2:
        game = Game.from_rows(rows(start), seed=str(rng.random()))
        for _ in range(40):
            if not game.over:
                home = rng.choice(HOMES)
                yield Game(home.turn_board(game.cells), "kiwi"), home
                game = game.play(player(game, rng))
