from hypothesis import given

from tests.coach.positions import any_rows
from twenty48 import Game
from twenty48.coach.board import moves, points_made, pushes, transposed
from twenty48.game.cells import pack_cells
from twenty48.game.rules import slide


def by_the_rules(game):
    slides = {move: slide(game.cells, move) for move in game.legal_moves}
    return {move: pack_cells(slid.cells) for move, slid in slides.items()}


@given(any_rows(top_rank=65))
def test_moves_agree_with_the_rules(rows):
    game = Game.from_rows(rows)
    assert moves(pack_cells(game.cells)) == by_the_rules(game)


@given(any_rows())
def test_pushes_agree_with_the_rules_but_leave_columns_transposed(rows):
    game = Game.from_rows(rows)
    expected = [
        transposed(after) if move in ("up", "down") else after
        for move, after in by_the_rules(game).items()
    ]
    assert sorted(pushes(pack_cells(game.cells))) == sorted(expected)


@given(any_rows())
def test_transposing_exchanges_rows_and_columns(rows):
    columns = sum(zip(*rows, strict=True), ())
    assert transposed(pack_cells(Game.from_rows(rows).cells)) == pack_cells(columns)


@given(any_rows())
def test_a_move_scores_what_it_adds_to_the_points_made(rows):
    cells = Game.from_rows(rows).cells
    after, gained, _ = slide(cells, "left")
    assert points_made(pack_cells(after)) - points_made(pack_cells(cells)) == gained
