"""The stored form of each value. docs/formats.md describes them.

Writers give plain data. Readers check its whole shape and raise only SaveError.
"""

import json
import re
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from twenty48.game.attempt import Attempt, Result
from twenty48.game.history import CHECKPOINT_GAP, History, read_snapshot, snapshot
from twenty48.game.place import KINDS, Place
from twenty48.game.rules import SIZES, Game
from twenty48.game.seeds import MAX_SEED_LENGTH

VERSION = 1
THEMES = ("system", "light", "dark")
MOTIONS = ("normal", "slow", "fast", "off")

Data = dict[str, Any]
T = TypeVar("T")

_LAST_DATE = 2**46  # in milliseconds: the year 4199
_DEEPEST = 20
_ID = re.compile(r"[a-z0-9.-]{1,40}")
_SEED = re.compile(rf"[^\ud800-\udfff]{{1,{MAX_SEED_LENGTH}}}")
_MOVES = re.compile(r"[urdl]*")


class SaveError(ValueError):
    """Stored or imported data that cannot be read. The message names the cause."""


class NewerSaveError(SaveError):
    """Data that only a later release can read."""


class Slot(NamedTuple):
    """Which attempt is in progress at a place, and which one New Game displaced."""

    current: str
    previous: str = ""
    previous_score: int = 0


class Settings(NamedTuple):
    size: int = 4
    theme: str = THEMES[0]
    motion: str = MOTIONS[0]


def to_text(data: Data) -> str:
    return json.dumps({"v": VERSION, **data}, separators=(",", ":"))


def from_text(text: str | bytes) -> Data:
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
        data = None if _is_too_deep(text) else json.loads(text)
    except ValueError as error:
        raise SaveError("it is cut short or is not twenty48 data") from error
    if type(data) is not dict or type(data.get("v")) is not int or data["v"] < 1:
        raise SaveError("it is not twenty48 data")
    if data.pop("v") > VERSION:
        raise NewerSaveError("it comes from a newer version of twenty48")
    return data


def _is_too_deep(text: str) -> bool:
    """Deep nesting overflows the browser's own stack, which Pyodide does not survive."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    outside_strings = "".join(re.sub(r"\\.", "", text).split('"')[::2])
    steps = (1 if found[0] in "[{" else -1 for found in re.finditer(r"[][{}]", outside_strings))
    return any(depth > _DEEPEST for depth in accumulate(steps))


def write_result(result: Result) -> Data:
    return result._asdict()


def read_result(data: Data) -> Result:
    accuracy = data.get("accuracy")
    if accuracy is not None and not (type(accuracy) in (int, float) and 0 <= accuracy <= 100):
        raise _wrong("accuracy")
    result = Result(
        _text(data, "id", _ID),
        _choice(data, "kind", KINDS),
        _choice(data, "size", tuple(SIZES)),
        _text(data, "seed", _SEED),
        _count(data, "started", _LAST_DATE),
        _count(data, "updated", _LAST_DATE),
        _count(data, "score"),
        _count(data, "unassisted_score"),
        _count(data, "tile"),
        _count(data, "moves"),
        field(data, "assisted", bool),
        field(data, "over", bool),
        accuracy,
    )
    if result.kind == "daily":
        try:
            Place.of_seed(result.kind, result.size, result.seed).day  # noqa: B018
        except ValueError:
            raise _wrong("seed") from None
    return result


def write_attempt(attempt: Attempt) -> Data:
    history = attempt.history
    play = {
        "now": snapshot(history.game),
        "cursor": history.cursor,
        "win_seen": attempt.win_seen,
        "moves": history.moves,
        "checkpoints": " ".join(history.checkpoints),
    }
    return write_result(attempt.result) | {"play": play}


def read_attempt(data: Data) -> Attempt:
    """The attempt as it was written. Nothing is replayed, so length costs next to nothing."""
    result, play = read_result(data), field(data, "play", dict)
    position = rf"[0-9]{{1,30}}:(?:[0-4][0-9a-f]){{{result.size**2}}}"
    checkpoints = _text(play, "checkpoints", re.compile(rf"{position}(?: {position})*")).split()
    moves = _text(play, "moves", _MOVES)
    cursor = _count(play, "cursor", len(moves))
    if len(checkpoints) != len(moves) // CHECKPOINT_GAP + 1:
        raise _wrong("checkpoints")
    first_cells, _ = read_snapshot(checkpoints[0])
    cells, score = read_snapshot(_text(play, "now", re.compile(position)))
    if not any(first_cells) or not any(cells):
        raise SaveError("its board is empty")
    start = Game(first_cells, result.seed, dealt=0 if result.kind == "practice" else 2)
    game = Game(cells, result.seed, score, start.dealt + cursor)
    history = History(start, moves, cursor, game, tuple(checkpoints))
    return Attempt(result, history, field(play, "win_seen", bool))


def read_checked_attempt(data: Data) -> Attempt:
    """As `read_attempt`, and the moves since the last checkpoint must lead to its board."""
    attempt = read_attempt(data)
    history = attempt.history
    if history.seek(0).seek(history.cursor) != history:
        raise SaveError("its moves do not lead to its board")
    return attempt


def read_slot(data: Data) -> Slot:
    previous = field(data, "previous", str)
    return Slot(_text(data, "current", _ID), previous, _count(data, "previous_score"))


def read_best(data: Data) -> int:
    return _count(data, "score")


def read_settings(data: Data) -> Settings:
    return Settings(
        _choice(data, "size", tuple(SIZES)),
        _choice(data, "theme", THEMES),
        _choice(data, "motion", MOTIONS),
    )


def field(data: Data, name: str, kind: type[T]) -> T:
    value = data.get(name)
    if type(value) is not kind:
        raise _wrong(name)
    return value


def _count(data: Data, name: str, limit: int = 2**100) -> int:
    value = data.get(name)
    if type(value) is not int or not 0 <= value <= limit:
        raise _wrong(name)
    return value


def _text(data: Data, name: str, pattern: re.Pattern[str]) -> str:
    value = field(data, name, str)
    if not pattern.fullmatch(value):
        raise _wrong(name)
    return value


def _choice(data: Data, name: str, choices: tuple[T, ...]) -> T:
    value = field(data, name, type(choices[0]))
    if value not in choices:
        raise _wrong(name)
    return value


def _wrong(name: str) -> SaveError:
    return SaveError(f"its “{name}” is missing or wrong")
