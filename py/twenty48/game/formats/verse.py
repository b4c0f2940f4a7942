"""A replay from 2048verse: a header such as `4x4-1_`, then three characters for each new tile."""

import re
from string import ascii_lowercase, ascii_uppercase, digits
from unicodedata import normalize

from twenty48.game.formats.replay_code import Recording, check_length
from twenty48.game.history import given_tile
from twenty48.game.rules import Game, check_size

SEED = "2048verse"  # it deals nothing: the replay gives every tile

_HEADER = r"(?i)[\s\ufeff]*(?:([0-9]{1,2})x([0-9]{1,2})-[^_\s]{0,20}|replay)_"
_DIGITS = digits + ascii_lowercase + ascii_uppercase + bytes(range(0xC0, 0x100)).decode("latin-1")
_VALUES = {digit: value for value, digit in enumerate(_DIGITS + "¤¾")}
_MOVES = "udlr"
_LONGEST = 2_000_000  # characters: the most moves, with room for line ends


def is_verse(text: str) -> bool:
    return re.match(_HEADER, text) is not None


def read_verse(text: str) -> Recording:
    """Raises ValueError."""
    header = re.match(_HEADER, text)
    if not header or not header[1]:
        raise ValueError("it is an older kind of 2048verse replay, which starts “replay_”")
    if int(header[1]) != int(header[2]):
        raise ValueError(f"it is a game on a {header[1]}×{header[2]} board, and ours are square")
    size = check_size(int(header[1]))
    body = re.sub(r"\s+", "", normalize("NFC", text[header.end() : _LONGEST]))
    check_length(len(text) if len(text) > _LONGEST else len(body) // 3 - 2)
    if strangers := set(body).difference(_VALUES):
        raise ValueError(f"the replay was garbled on the way: “{min(strangers)}” is no part of one")
    if len(body) % 3 or len(body) < 6:
        raise ValueError("the replay was cut short")
    # Of a record's 21 bits, the highest 11 hold the time taken.
    records = [
        (_VALUES[middle] << 7 | _VALUES[last]) & 0x3FF
        for middle, last in zip(body[1::3], body[2::3], strict=True)
    ]
    new_tiles = {record: _new_tile(record, size) for record in set(records)}
    first = dict(map(new_tiles.__getitem__, records[:2]))
    if len(first) < 2:
        raise ValueError("the replay starts with two tiles on one cell")
    start = Game(tuple(first.get(cell, 0) for cell in range(size**2)), SEED)
    moves = "".join(_MOVES[record & 3] for record in records[2:])
    return Recording(start, moves, bytes(given_tile(*new_tiles[record]) for record in records[2:]))


def _new_tile(record: int, size: int) -> tuple[int, int]:
    """Its cell and its value."""
    kind, column, row = record >> 2 & 3, record >> 4 & 7, record >> 7
    if kind > 1 or max(column, row) >= size:
        raise ValueError("the replay holds a new tile that is not a 2 or a 4 on the board")
    return row * size + column, 2 << kind
