"""A position as it is stored, and as js/picture.js reads it: the score, and two hex digits for
each cell's power of two. MicroPython runs this too: see docs/starter.md."""

from functools import cache

from twenty48.game.cells import Cells


def snapshot(cells: Cells, score: int) -> str:
    return f"{score}:" + "".join(map(_digits, cells))


def read_snapshot(text: str) -> tuple[Cells, int]:
    score, _, powers = text.partition(":")
    return tuple(1 << power if power else 0 for power in bytes.fromhex(powers)), int(score)


@cache
def _digits(tile: int) -> str:
    return f"{len(bin(tile)) - len('0b1'):02x}"
