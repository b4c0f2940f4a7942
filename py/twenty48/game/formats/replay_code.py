"""A whole game as one short, URL-safe word. docs/formats.md gives the layout."""

import struct
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from twenty48.game import problems
from twenty48.game.cells import pack_cells, rows_from_cells, unpack_cells
from twenty48.game.history import AWAITED, MOVE_BY_LETTER, History, without_seeded_end
from twenty48.game.problems import InputError
from twenty48.game.rules import Game

NEWEST = 2  # which adds a score at the start, and new tiles that no seed deals
MAX_MOVES = 300_000

_HEADER = struct.Struct(">BBHI")  # size, bytes of start position, bytes of seed, moves
_SCORE_BYTES = 10
_RAW_DEFLATE = -15  # zlib's way to ask for no header and no checksum
# A byte holds four moves: it is their index here.
_FOURS = ["".join(letters) for letters in product(MOVE_BY_LETTER, repeat=4)]
_BYTE_BY_FOUR = {four: byte for byte, four in enumerate(_FOURS)}


class Recording(NamedTuple):
    """A game whose moves have yet to be played out, which for a long one takes seconds."""

    start: Game
    moves: str = ""
    tiles: bytes = b""
    cursor: int = 0  # the move that its link opens at

    @classmethod
    def of(cls, history: History) -> "Recording":
        """With all of its moves, but for one whose new tile is still awaited."""
        count = len(history.moves)
        if history.tiles.endswith(bytes([AWAITED])):
            count -= 1
        return cls(history.start, history.moves[:count], without_seeded_end(history.tiles[:count]))

    def played_out(self, so_far: History | None = None, most: int = MAX_MOVES) -> History:
        """Up to this many moves further. Raises ValueError at one that is not possible."""
        so_far = so_far or History.begin(self.start)
        part = slice(so_far.cursor, so_far.cursor + most)
        return so_far.extended(self.moves[part], self.tiles[part])


def encode_replay(recording: Recording) -> str:
    """In the oldest format that can hold it, which is also the shortest."""
    start, moves, tiles = recording.start, recording.moves, recording.tiles
    position = b"" if start.dealt else pack_cells(start.cells)
    seed = start.seed.encode()
    fours = (moves[index : index + 4].ljust(4, "u") for index in range(0, len(moves), 4))
    header = _HEADER.pack(start.size, len(position), len(seed), len(moves))
    packed = header + position + seed + bytes(_BYTE_BY_FOUR[four] for four in fours)
    version = 2 if start.score or tiles else 1
    if version == 2:
        packed += zlib.compress(start.score.to_bytes(_SCORE_BYTES) + tiles, wbits=_RAW_DEFLATE)
    body = urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{version}.{body}.{_checksum(body)}"


def decode_replay(code: str) -> Recording:
    """Raises ValueError."""
    version, _, rest = code.partition(".")
    body, _, checksum = rest.partition(".")
    if version.isdecimal() and len(version) < 4 and int(version) > NEWEST:
        raise InputError(problems.NEWER_REPLAY)
    if version not in ("1", "2") or checksum.lower() != _checksum(body):
        raise InputError(problems.ALTERED_REPLAY)
    packed = urlsafe_b64decode(body + "==")  # spare padding is ignored
    if len(packed) < _HEADER.size:
        raise InputError(problems.EMPTY_REPLAY)
    size, position_length, seed_length, count = _HEADER.unpack_from(packed)
    check_length(count)
    seed_at = _HEADER.size + position_length
    moves_at = seed_at + seed_length
    end = moves_at + (count + 3) // 4
    if version == "2":
        extras = _inflated(packed[end:], _SCORE_BYTES + count)
        is_whole = len(extras) >= _SCORE_BYTES
    else:
        extras = b""
        is_whole = len(packed) == end
    score = int.from_bytes(extras[:_SCORE_BYTES])
    tiles = without_seeded_end(extras[_SCORE_BYTES:])
    if not is_whole or position_length not in (0, size * size) or AWAITED in tiles:
        raise InputError(problems.INCONSISTENT_REPLAY)
    seed = packed[seed_at:moves_at].decode()
    cells = unpack_cells(packed[_HEADER.size : seed_at])
    start = Game.from_rows(rows_from_cells(cells), seed) if cells else Game.new(size, seed)
    moves = "".join(_FOURS[byte] for byte in packed[moves_at:end])[:count]
    return Recording(replace(start, score=score), moves, tiles)


def check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise InputError(problems.REPLAY_TOO_LONG.given(count=MAX_MOVES))


def _inflated(data: bytes, most: int) -> bytes:
    """Empty if it is damaged, or would be longer than this."""
    stream = zlib.decompressobj(wbits=_RAW_DEFLATE)
    try:
        inflated = stream.decompress(data, most + 1)
    except zlib.error:
        return b""
    return inflated if stream.eof and len(inflated) <= most else b""


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode(errors='replace')):08x}"
