"""A whole game as one short, URL-safe word. docs/formats.md gives the layout."""

import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from itertools import product
from typing import NamedTuple
from zlib import crc32

from twenty48.game.history import MOVE_BY_LETTER, History
from twenty48.game.rules import Game, pack_cells, rows_from_cells, unpack_cells

VERSION = 1
MAX_MOVES = 300_000

_HEADER = struct.Struct(">BBHI")  # size, bytes of start position, bytes of seed, moves
_FOURS = ["".join(letters) for letters in product(MOVE_BY_LETTER, repeat=4)]
_BYTE_BY_FOUR = {four: byte for byte, four in enumerate(_FOURS)}


class Recording(NamedTuple):
    """A game whose moves have yet to be played out, which for a long one takes seconds."""

    start: Game
    moves: str

    @classmethod
    def of(cls, history: History) -> "Recording":
        """The moves before the cursor."""
        return cls(history.start, history.played)


def encode_replay(recording: Recording) -> str:
    start, moves = recording
    position = b"" if start.dealt else pack_cells(start.cells)
    seed = start.seed.encode()
    fours = (moves[index : index + 4].ljust(4, "u") for index in range(0, len(moves), 4))
    header = _HEADER.pack(start.size, len(position), len(seed), len(moves))
    packed = header + position + seed + bytes(_BYTE_BY_FOUR[four] for four in fours)
    body = urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{VERSION}.{body}.{_checksum(body)}"


def decode_replay(code: str) -> Recording:
    """Raises ValueError."""
    version, _, rest = code.partition(".")
    body, _, checksum = rest.partition(".")
    if version.isdecimal() and len(version) < 4 and int(version) > VERSION:
        raise ValueError("the replay comes from a newer version of twenty48; reload to update")
    if version != str(VERSION) or checksum.lower() != _checksum(body):
        raise ValueError("the replay was cut short or altered; copy the whole link again")
    packed = urlsafe_b64decode(body + "==")
    if len(packed) < _HEADER.size:
        raise ValueError("the replay holds no game")
    size, position_length, seed_length, count = _HEADER.unpack_from(packed)
    if count > MAX_MOVES:
        raise ValueError(f"the replay is longer than the limit of {MAX_MOVES:,} moves")
    seed_at = _HEADER.size + position_length
    moves_at = seed_at + seed_length
    if len(packed) != moves_at + (count + 3) // 4 or position_length not in (0, size * size):
        raise ValueError("the parts of the replay do not add up")
    seed = packed[seed_at:moves_at].decode()
    cells = unpack_cells(packed[_HEADER.size : seed_at])
    start = Game.from_rows(rows_from_cells(cells), seed) if cells else Game.new(size, seed)
    return Recording(start, "".join(_FOURS[byte] for byte in packed[moves_at:])[:count])


def _checksum(body: str) -> str:
    return f"{crc32(body.encode(errors='replace')):08x}"
