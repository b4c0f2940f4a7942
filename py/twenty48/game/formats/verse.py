"""A replay from 2048verse: a header such as `4x4-1_`, then three characters for each new tile."""

import re
from string import ascii_lowercase, ascii_uppercase, digits
from unicodedata import normalize

from twenty48.game import problems
from twenty48.game.cells import check_size
from twenty48.game.formats.replay_code import MAX_MOVES, Recording, check_length
from twenty48.game.history import given_tile
from twenty48.game.notation.pasted import VERSE_HEADER
from twenty48.game.problems import InputError
from twenty48.game.rules import Game

SEED = "2048verse"  # it deals nothing: the replay gives every tile

# The site counts in base 128, with these digits and then two more.
_DIGITS = digits + ascii_lowercase + ascii_uppercase + bytes(range(0xC0, 0x100)).decode("latin-1")
_VALUES = {digit: value for value, digit in enumerate(_DIGITS + "¤¾")}
_MOVES = "udlr"
_LONGEST = 2_000_000  # characters: the most moves, with room for line ends


def is_verse(text: str) -> bool:
    return re.match(VERSE_HEADER, text) is not None


def read_verse(text: str) -> Recording:
    """Raises ValueError."""
    header = re.match(VERSE_HEADER, text)
    if not header:
        raise InputError(problems.NONE_OF_OURS)
    width, height = int(header["width"]), int(header["height"])
    if width != height:
        raise InputError(problems.OBLONG_REPLAY.given(width=width, height=height))
    size = check_size(width)
    if len(text) > _LONGEST:
        raise InputError(problems.REPLAY_TOO_LONG.given(count=MAX_MOVES))
    body = re.sub(r"\s+", "", normalize("NFC", text[header.end() :]))
    check_length(len(body) // 3 - 2)  # the first two tiles come with no move
    if strangers := set(body).difference(_VALUES):
        raise InputError(problems.GARBLED_REPLAY.given(text=min(strangers)))
    if len(body) % 3 or len(body) < 6:
        raise InputError(problems.CUT_REPLAY)
    # From its highest bit down, a record holds the time taken (11 bits, which are dropped here),
    # the new tile's row (3), column (3) and value (2), and the move (2).
    records = [
        (_VALUES[middle] << 7 | _VALUES[last]) & 0b11_1111_1111
        for middle, last in zip(body[1::3], body[2::3], strict=True)
    ]
    new_tiles = {record: _new_tile(record, size) for record in set(records)}
    first = dict(new_tiles[record] for record in records[:2])
    if len(first) < 2:
        raise InputError(problems.TWO_TILES_ON_A_CELL)
    start = Game(tuple(first.get(cell, 0) for cell in range(size**2)), SEED)
    moves = "".join(_MOVES[record & 0b11] for record in records[2:])
    return Recording(start, moves, bytes(given_tile(*new_tiles[record]) for record in records[2:]))


def _new_tile(record: int, size: int) -> tuple[int, int]:
    """Its cell and its value."""
    row = record >> 7
    column = (record >> 4) & 0b111
    is_four = (record >> 2) & 0b11
    if is_four not in (0, 1) or max(column, row) >= size:
        raise InputError(problems.WRONG_NEW_TILE)
    return row * size + column, 4 if is_four else 2
