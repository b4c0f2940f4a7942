"""Everything as one file, and merging such a file into what is here."""

import json
from collections import defaultdict
from typing import NamedTuple
from zlib import crc32

from twenty48.game import saves
from twenty48.game.attempt import Attempt, Result
from twenty48.game.library import Library, read_game, result_of, slot_name
from twenty48.game.rules import SIZES
from twenty48.game.saves import Data, SaveError, Settings, Slot

# Browsers store about 5 MB for a site, so no export comes near this, even reformatted.
MAX_FILE_BYTES = 20_000_000


class Backup(NamedTuple):
    games: list[Attempt | Result]
    in_progress: set[str]
    best: dict[int, int]
    settings: Settings


def export_file(library: Library) -> str:
    content = {
        "games": library.stored_games(),
        "in_progress": sorted(slot.current for slot in library.slots()),
        "best": {str(size): {"score": library.best(size) or 0} for size in SIZES},
        "settings": library.settings()._asdict(),
    }
    return saves.to_text({"app": "twenty48", "check": _checksum(content), "content": content})


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise SaveError(f"it is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")


def read_file(file: bytes) -> Backup:
    """The whole file, checked before anything is changed. Raises SaveError."""
    check_file_size(len(file))
    data = saves.from_text(file)
    if data.get("app") != "twenty48":
        raise SaveError("it is not a twenty48 export")
    content = saves.field(data, "content", dict)
    if data.get("check") != _checksum(content):
        raise SaveError("it was altered after it was exported")
    games, ids = saves.field(content, "games", list), saves.field(content, "in_progress", list)
    if not all(type(game) is dict for game in games) or not all(type(i) is str for i in ids):
        raise SaveError("its list of games is of the wrong shape")
    best = saves.field(content, "best", dict)
    return Backup(
        # The checksum vouches for the moves; replaying thousands of games would take minutes.
        [read_game(game, saves.read_attempt) for game in games],
        set(ids),
        {size: saves.read_best(saves.field(best, str(size), dict)) for size in SIZES},
        saves.read_settings(saves.field(content, "settings", dict)),
    )


def merge(library: Library, backup: Backup) -> int:
    """Add what is new, lower nothing and displace no game. Returns how many games changed."""
    branches = defaultdict(list)
    results = [result for result, _ in library.entries()]
    for result in results:
        branches[result.trunk].append(result.id)
    in_progress = library.ids_in_progress()
    for size, score in backup.best.items():
        library.raise_best(size, score)
    changed = 0
    # Oldest first: if storage fills up, those are the move lists that should go.
    for theirs in sorted(backup.games, key=lambda game: result_of(game).updated):
        their_result = result_of(theirs)
        if not their_result.moves:
            continue
        ours = [game for game in map(library.game, branches[their_result.trunk]) if game]
        merged = _merged(theirs, ours, in_progress)
        if merged not in ours:
            library.save(merged)
            branches[their_result.trunk].append(result_of(merged).id)
            changed += 1
        if their_result.id in backup.in_progress and isinstance(merged, Attempt):
            _continue_if_vacant(library, merged)
    if library.settings() == Settings():
        # Another size would take the game in progress off the screen.
        in_use = any(result.moves for result in results)
        library.save_settings(backup.settings._replace(size=4) if in_use else backup.settings)
    return changed


def _merged(
    theirs: Attempt | Result, ours: list[Attempt | Result], in_progress: set[str]
) -> Attempt | Result:
    """What to store for an imported game, given our copies of the same attempt."""
    if not ours:
        return theirs
    result = result_of(theirs)
    if not isinstance(theirs, Attempt):
        same = next((game for game in ours if result_of(game).id == result.id), ours[0])
        return _raised(same, result)
    moves = theirs.history.moves
    branch_id = f"{result.trunk}.{crc32(moves.encode()):08x}"
    for game in ours:
        holds_their_moves = isinstance(game, Attempt) and game.history.moves.startswith(moves)
        if holds_their_moves or result_of(game).id == branch_id:
            return _raised(game, result)
    for game in ours:
        our_result = result_of(game)
        if not isinstance(game, Attempt) and our_result.updated >= result.updated:
            return _raised(game, result)  # its moves were dropped here for want of room
        our_moves = game.history.moves if isinstance(game, Attempt) else ""
        if moves.startswith(our_moves) and our_result.id not in in_progress:
            return theirs._replace(result=result.merged(our_result)._replace(id=our_result.id))
    return theirs._replace(result=result._replace(id=branch_id))


def _raised(game: Attempt | Result, other: Result) -> Attempt | Result:
    result = result_of(game).merged(other)
    if result.accuracy is None and result.updated == other.updated:  # reviewed only there
        result = result._replace(accuracy=other.accuracy)
    return game._replace(result=result) if isinstance(game, Attempt) else result


def _continue_if_vacant(library: Library, attempt: Attempt) -> None:
    """A game in progress there stays in progress here, unless one has been played in its place."""
    name = slot_name(attempt.place)
    slot = library.slot(name) or Slot("")
    current = library.game(slot.current)
    if slot.previous or (current and result_of(current).moves):
        return
    library.save_slot(name, Slot(attempt.result.id))
    if current:
        library.discard(slot.current)


def _checksum(content: Data) -> str:
    """Of the data, not its spelling: line ends and indentation may change on the way."""
    return f"{crc32(json.dumps(content, sort_keys=True).encode()):08x}"
