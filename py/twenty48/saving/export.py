"""Every record as one file, and such a file as records."""

import json
from zlib import crc32

from twenty48.game import problems
from twenty48.game.cells import SIZES
from twenty48.game.place import GUIDED, Place
from twenty48.saving.fields import (
    Data,
    NewerSaveError,
    SaveError,
    check_version,
    field,
    from_text,
    to_text,
)
from twenty48.saving.kinds import (
    BEST,
    BEST_RACES,
    GAME,
    SETTINGS,
    SLOT,
    RecordsByKey,
    Settings,
    Slot,
    kind_of,
)
from twenty48.saving.stored_game import Saved

# Browsers store about 5 MB for a site, some 20,000 games, so no export comes near these.
MAX_FILE_BYTES = 20_000_000
MAX_GAMES = 50_000

# A parser allocates for every bracket and every item, so these are counted before it runs.
_MOST_IN_A_GAME = {b"{[": 4, b',"\\': 80}


def write_file(records: RecordsByKey) -> str:
    rest = {key: _unversioned(record.data) for key, record in records.items()}
    slots = [key for key in records if kind_of(key) is SLOT]
    content = {
        "games": [rest.pop(key) for key in records if kind_of(key) is GAME],
        "in_progress": sorted(rest.pop(key)["current"] for key in slots),
        "best": {str(size): rest.pop(BEST.key(size), {"score": 0}) for size in SIZES},
        "settings": rest.pop(SETTINGS.key(), Settings()._asdict()),
    }
    if rest:
        content["others"] = rest
    version = max((record.data["v"] for record in records.values()), default=1)
    return to_text(
        {"v": version, "app": "twenty48", "check": _checksum(content), "content": content}
    )


def check_size(file: bytes) -> None:
    if len(file) > MAX_FILE_BYTES:
        raise SaveError(problems.FILE_TOO_LARGE.given(count=MAX_FILE_BYTES // 1_000_000))


def read_file(file: bytes) -> RecordsByKey:
    """The whole file, checked. Raises SaveError."""
    content = _content(file)
    others = field(content, "others", dict) if "others" in content else {}
    best = field(content, "best", dict)
    singles = others | {BEST.key(size): best.get(str(size)) for size in SIZES}
    singles[SETTINGS.key()] = content.get("settings")
    records = {}
    for key, data in singles.items():
        try:
            records[key] = kind_of(key).decode(_versioned(data))
        except SaveError as error:  # a best race is counted again from the file's games
            if isinstance(error, NewerSaveError) or kind_of(key) not in BEST_RACES.values():
                raise
    in_progress = set(map(str, field(content, "in_progress", list)))
    # The checksum vouches for the moves; replaying thousands of games would take minutes.
    for data in field(content, "games", list):
        record = GAME.decode(_versioned(data))
        game_id = record.value.result.id
        records[GAME.key(game_id)] = record
        for place in _places_of(record.value) if game_id in in_progress else []:
            records[SLOT.key(place.name)] = SLOT.decode(SLOT.encode(Slot(game_id), {}))
    return records


def _places_of(saved: Saved) -> list[Place]:
    """Where it can be played on. A year of packed dailies must not be played out for this."""
    if not saved.has_moves:
        return []
    place = saved.result.place or (saved.attempt.place if saved.attempt else None)
    return [place, *([GUIDED] if saved.result.guide else [])] if place else []


def _content(file: bytes) -> Data:
    check_size(file)
    for marks, most in _MOST_IN_A_GAME.items():
        if sum(map(file.count, marks)) > most * MAX_GAMES:
            raise SaveError(problems.TOO_MANY_GAMES.given(count=MAX_GAMES))
    data = from_text(file)
    check_version(data, GAME.version)
    if data.get("app") != "twenty48":
        raise SaveError(problems.NOT_AN_EXPORT)
    content = field(data, "content", dict)
    if data.get("check") != _checksum(content):
        raise SaveError(problems.ALTERED_EXPORT)
    return content


def _unversioned(data: Data) -> Data:
    """In a file, a record states its version only if that is not the first."""
    return {name: value for name, value in data.items() if (name, value) != ("v", 1)}


def _versioned(data: object) -> Data:
    if type(data) is not dict:
        raise SaveError(problems.WRONG_RECORD)
    return {"v": 1} | data


def _checksum(content: Data) -> str:
    """Of the data, not its spelling: line ends and indentation may change on the way."""
    return f"{crc32(json.dumps(content, sort_keys=True).encode()):08x}"
