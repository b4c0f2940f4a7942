"""Boards for the coach's tests."""

from hypothesis import strategies as st

from twenty48.game.rules import rows_from_cells, slide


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
