"""Stored text as plain data, and checked reading of its fields. Only SaveError is raised."""

import json
import re
from itertools import accumulate
from typing import Any, TypeVar

from twenty48.game import problems
from twenty48.game.problems import InputError

Data = dict[str, Any]  # a JSON object, with its format's version in "v"
T = TypeVar("T")
REMOVED = ...  # as a field's value in `overlaid`

_DEEPEST = 20
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class SaveError(InputError):
    """Stored or imported data that cannot be used."""


class NewerSaveError(SaveError):
    """Data that only a later release can read."""


def to_text(data: Data) -> str:
    return _encode(data)


def from_text(text: str | bytes) -> Data:
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
        data = None if _is_too_deep(text) else json.loads(text)
    except ValueError as error:
        raise SaveError(problems.CUT_OR_NOT_OURS) from error
    if type(data) is not dict:
        raise SaveError(problems.NOT_OUR_DATA)
    return data


def check_version(data: Data, newest: int) -> None:
    if type(data.get("v")) is not int or data["v"] < 1:
        raise SaveError(problems.NOT_OUR_DATA)
    if data["v"] > newest:
        raise NewerSaveError(problems.NEWER_DATA)


def overlaid(old: Data, new: Data) -> Data:
    """`new`, and the fields of `old` that it does not mention, less those that it has REMOVED."""
    data = old | new
    for name, value in new.items():
        if value is REMOVED:
            del data[name]
        elif type(value) is dict and type(old.get(name)) is dict:
            data[name] = overlaid(old[name], value)
    return data


def _is_too_deep(text: str) -> bool:
    """Deep nesting overflows the browser's own stack, which Pyodide does not survive."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    outside_strings = "".join(re.sub(r"\\.", "", text).split('"')[::2])
    steps = (1 if found[0] in "[{" else -1 for found in re.finditer(r"[][{}]", outside_strings))
    return any(not 0 <= depth <= _DEEPEST for depth in accumulate(steps))


def field(data: Data, name: str, kind: type[T]) -> T:
    value = data.get(name)
    if type(value) is not kind:
        raise wrong(name)
    return value


def number(data: Data, name: str, limit: int = 2**100) -> int:
    value = data.get(name)
    if type(value) is not int or not 0 <= value <= limit:
        raise wrong(name)
    return value


def matching(data: Data, name: str, pattern: str) -> str:
    value = field(data, name, str)
    if not re.fullmatch(pattern, value):
        raise wrong(name)
    return value


def numbers(data: Data, name: str) -> tuple[int, ...]:
    """A few, which are written with spaces between."""
    return tuple(map(int, matching(data, name, r"(?:[0-9]{1,15}(?: [0-9]{1,15}){0,20})?").split()))


def spaced(values: tuple[int, ...]) -> str:
    return " ".join(map(str, values))


def choice(data: Data, name: str, choices: tuple[T, ...]) -> T:
    value = field(data, name, type(choices[0]))
    if value not in choices:
        raise wrong(name)
    return value


def wrong(name: str) -> SaveError:
    return SaveError(problems.WRONG_FIELD.given(name=name))
