from functools import cache

import numpy as np
import pytest

from tools.bench.soundness import ENDGAMES
from tools.train.bitboard import from_cells, ranks_of, tile_sum
from tools.train.solver import new_endgame, solve
from twenty48 import Game
from twenty48.game.cells import unpack_cells
from twenty48.game.rules import DIRECTIONS, slide


def solved_from(cells, endgame):
    board = from_cells(cells) & endgame.free
    layers = solve(endgame, np.array([board | endgame.held]))
    return layers, layers[tile_sum(board)]


@pytest.mark.parametrize(("text", "landing"), list(zip(ENDGAMES, (11, 10, 11, 10), strict=True)))
def test_the_published_chances_come_out(text, landing):
    """There, the twin of the eighth tile has to be made beside it."""
    cells = Game.from_text(text).cells
    held = sorted(range(16), key=cells.__getitem__)[8:]
    _, first = solved_from(cells, new_endgame(held, cells[held[0]], [landing]))
    assert first.chances.max() == pytest.approx(ENDGAMES[text], abs=1e-6)


@pytest.mark.parametrize("free", [(0, 1, 2, 3, 6, 7), (0, 1, 2, 3, 7, 11), (7, 11, 15, 3, 2, 6)])
def test_every_chance_is_what_brute_force_finds_from_the_rules(free):
    held = [cell for cell in range(16) if cell not in free]

    @cache
    def chance(after):
        if any(after[cell] == 32 for cell in free):
            return 1
        empty = [cell for cell in free if not after[cell]]
        return sum(
            odds * best((*after[:cell], tile, *after[cell + 1 :])) / len(empty)
            for cell in empty
            for tile, odds in ((2, 0.9), (4, 0.1))
        )

    def best(cells):
        afters = {slide(cells, move).cells for move in DIRECTIONS} - {cells}
        holding = (after for after in afters if all(after[cell] == cells[cell] for cell in held))
        return max(map(chance, holding), default=0)

    layers, first = solved_from(
        tuple(2 * (cell in free) for cell in range(16)), new_endgame(held, 32)
    )
    assert 0.01 < first.chances.max() < 0.999
    for afters, chances in layers.values():
        found = [chance(unpack_cells(ranks_of(after))) for after in afters.tolist()]
        assert chances.tolist() == pytest.approx(found, abs=1e-5)
