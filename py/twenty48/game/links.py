"""Reading links as people really send and type them."""

from datetime import date
from urllib.parse import unquote

from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.replay_code import decode_replay, encode_replay
from twenty48.game.rules import MAX_GIVEN_POWER, Game, check_size
from twenty48.game.seeds import clean_seed

MAX_LINK_LENGTH = 110_000
_MAX_DIGITS = len(str(2**MAX_GIVEN_POWER))


class LinkError(ValueError):
    """A link that cannot be opened. The message names the cause."""


def replay_fragment(history: History) -> str:
    return f"replay={encode_replay(history)}"


def read_link(fragment: str, today: date) -> Place | History | None:
    """What a URL's fragment asks for: a place, a game to watch, or the player's own game."""
    if len(fragment) > MAX_LINK_LENGTH:
        raise LinkError(f"it is longer than the limit of {MAX_LINK_LENGTH:,} characters")
    try:
        return _target(_parts(fragment.removeprefix("#")), today)
    except UnicodeError as error:
        raise LinkError("it holds a garbled character") from error
    except ValueError as error:
        raise LinkError(str(error)) from error


def _parts(fragment: str) -> dict[str, str]:
    if "=" not in fragment:  # some apps percent-encode the whole fragment
        fragment = unquote(fragment, errors="strict")
    parts: dict[str, str] = {}
    for part in fragment.split("&"):
        name, _, value = (_tidy(text) for text in part.partition("="))
        if name.lower() in parts:
            raise ValueError(f"it gives “{_excerpt(name)}” twice")
        if name or value:
            parts[name.lower()] = value
    return parts


def _tidy(text: str) -> str:
    return unquote(text, errors="strict").removeprefix("\ufeff").strip()


def _target(parts: dict[str, str], today: date) -> Place | History | None:
    match sorted(parts):
        case []:
            return None
        case ["board"]:
            return _practice(parts["board"])
        case ["seed"] | ["seed", "size"]:
            size = check_size(_number(parts.get("size", "4")))
            return Place("challenge", size, clean_seed(parts["seed"]))
        case ["daily"]:
            return Place.daily(_date(parts["daily"]) if parts["daily"] else today)
        case ["replay"]:
            return decode_replay("".join(parts["replay"].split()))
    for name in parts:
        if name not in ("board", "seed", "size", "daily", "replay"):
            raise ValueError(f"“{_excerpt(name)}” is not board, seed, daily or replay")
    raise ValueError(f"“{'&'.join(parts)}” is not a kind of link")


def _practice(text: str) -> Place:
    if not text:
        raise ValueError("the board is empty")
    rows = [[_number(cell) for cell in row.split(",")] for row in text.strip("/").split("/")]
    if len(rows) != len(rows[0]):
        raise ValueError(f"a board is square, but this is {len(rows[0])} by {len(rows)} cells")
    return Place.practice(Game.from_rows(rows))


def _number(text: str) -> int:
    text = text.strip()
    if not text.isdecimal():
        raise ValueError(f"“{_excerpt(text)}” is not a number" if text else "a number is missing")
    if len(text) > _MAX_DIGITS:
        raise ValueError(f"a number is larger than the limit, 2^{MAX_GIVEN_POWER}")
    return int(text)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"“{_excerpt(text)}” is not a date such as 2027-01-31") from None


def _excerpt(text: str) -> str:
    return text if len(text) <= 24 else text[:24] + "…"
