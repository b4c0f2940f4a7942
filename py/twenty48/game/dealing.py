"""The tiles that a seed deals. MicroPython runs this too: see docs/starter.md."""

from hashlib import sha256
from os import urandom

from twenty48.game.cells import Cells

RULES_VERSION = 1
OPENING_TILES = 2

# Thirty-two characters that are hard to mistake for one another.
_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def random_seed() -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in urandom(8))


def opening(size: int, seed: str) -> Cells:
    cells = (0,) * size**2
    for number in range(OPENING_TILES):
        cells = deal(cells, seed, number)
    return cells


def deal(cells: Cells, seed: str, number: int) -> Cells:
    """These cells, with tile `number` of the seed's game on an empty one."""
    empty = [cell for cell, tile in enumerate(cells) if not tile]
    choice, tile = draw_tile(seed, number, len(empty))
    return with_tile(cells, empty[choice], tile)


def with_tile(cells: Cells, cell: int, tile: int) -> Cells:
    changed = list(cells)
    changed[cell] = tile
    return tuple(changed)


def draw_tile(seed: str, number: int, empty_cells: int) -> tuple[int, int]:
    """Which empty cell tile `number` of a game lands on, and its value.

    A hash leaves no generator state to save or to re-roll, and is the same in every Python.
    """
    digest = sha256(f"{RULES_VERSION}:{number}:{seed}".encode()).digest()
    cell_draw, value_draw = int.from_bytes(digest[:8]), int.from_bytes(digest[8:16])
    value = 4 if value_draw % 10 == 0 else 2
    return cell_draw % empty_cells, value
