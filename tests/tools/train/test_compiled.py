"""The trainer and the benchmarks play a compiled copy of the game. It must be a true copy."""

from itertools import islice

import numpy as np
import pytest
from hypothesis import given

from tests.coach.positions import any_rows
from tools import players
from tools.bench import compiled
from tools.train import bitboard
from tools.train.book import unpack_book
from tools.train.chances import move_chance, unpack_chances
from tools.train.packing import unpack
from tools.train.players import new_player
from tools.train.search import HINT, choose, new_searcher
from twenty48 import Game
from twenty48.coach import BOOK, CHANCES, WEIGHTS
from twenty48.coach.network import SAFE
from twenty48.coach.search import hint_worths, move_worths
from twenty48.game.cells import pack_cells
from twenty48.game.rules import DIRECTIONS, slide


@pytest.fixture(scope="module")
def models():
    return {size: unpack(path.read_bytes()) for size, path in WEIGHTS.items()}


def assert_searches_agree(network, model, cells, depth):
    board, searcher = pack_cells(cells), new_searcher(model)
    if depth == HINT:
        worths = hint_worths(board, network.evaluate, SAFE)
    else:
        worths = move_worths(board, network.evaluate, depth)
    choice = choose(searcher, bitboard.from_cells(cells), depth)
    assert searcher.worths.tolist() == [worths.get(move, -1) for move in DIRECTIONS]
    assert (*DIRECTIONS, None)[choice] == max(worths, key=worths.get, default=None)


@given(any_rows(sizes=[3, 4], top_rank=14))
def test_slides_agree_with_the_rules(rows):
    cells = Game.from_rows(rows).cells
    for index, direction in enumerate(DIRECTIONS):
        after = bitboard.slide(bitboard.from_cells(cells), index, len(rows))
        assert after == bitboard.from_cells(slide(cells, direction).cells)


@pytest.mark.parametrize(
    ("size", "board", "empty"),
    [(4, 0x1230_4567_0123_4560, (0, 7, 12)), (3, 0x012_0340_0506, (1, 4, 10))],
)
def test_new_tiles_fall_evenly_on_empty_cells_and_a_tenth_are_fours(size, board, empty):
    rng = np.random.default_rng(0)
    new = [bitboard.with_new_tile(board, size, rng) ^ board for _ in range(6000)]
    chances = {rank << 4 * cell: odds / 3 for cell in empty for rank, odds in ((1, 0.9), (2, 0.1))}
    assert {tile: new.count(tile) / len(new) for tile in set(new)} == pytest.approx(
        chances, abs=0.02
    )


@pytest.mark.parametrize(("size", "stride"), [(3, 50), (4, 300)])
def test_hints_agree_through_a_game(networks, models, size, stride):
    game = players.turns(compiled.coach(models[size], depth=2), "kiwi", size)
    for before, _, _ in islice(game, 0, 16_000, stride):
        assert_searches_agree(networks[size], models[size], before.cells, HINT)


@pytest.mark.parametrize(("depth", "top_rank"), [(1, 14), (2, 13), (HINT, 10)])
def test_searches_agree_on_any_board(networks, models, depth, top_rank):
    """Short of two 32768s, which four bits a cell cannot merge."""

    @given(any_rows(sizes=[3, 4], top_rank=top_rank))
    def check(rows):
        size = len(rows)
        assert_searches_agree(networks[size], models[size], Game.from_rows(rows).cells, depth)

    check()


@pytest.mark.parametrize(("size", "goal"), [(3, 128), (4, 512), (4, 2048)])
def test_the_benchmarks_chances_are_the_coachs(coach, models, size, goal):
    learner = unpack_chances(CHANCES[size].read_bytes(), goal)
    player = new_player(None, models[size], depth=1)
    for game, move, _ in islice(players.turns(players.corner_habit, "kiwi", size), 0, 200, 5):
        compiled = move_chance(learner, player, bitboard.from_cells(slide(game.cells, move).cells))
        assert compiled == pytest.approx(coach.chances(game.rows, goal)[move], abs=1e-6)


def test_choices_by_the_book_agree(coach, networks, models):
    searcher = new_searcher(models[4], unpack_book(BOOK.read_bytes()))
    for text in ("fff0fff087211111", "f000f000ff10ff21", "ffff00ff10000001", "dcba008910000001"):
        game, in_book = Game.from_rows(Game.from_text(text).rows, seed="kiwi"), 0
        for _ in range(10):
            move = DIRECTIONS[choose(searcher, bitboard.from_cells(game.cells), HINT)]
            worths = dict(zip(DIRECTIONS, searcher.worths.tolist(), strict=True))
            legal = {move: worths[move] for move in game.legal_moves}
            assert networks[4].points(pack_cells(game.cells), legal) == coach.values(game.rows)
            in_book += coach.hint(game.rows).whose == "exact"
            game = game.play(move)
        assert in_book
