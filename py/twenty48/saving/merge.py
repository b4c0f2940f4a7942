"""Merging another device's records into ours. It lowers nothing, and takes only free room."""

from collections import defaultdict
from math import ceil
from typing import Any, NamedTuple
from zlib import crc32

from twenty48.game import problems
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.game.records import dates
from twenty48.game.records.attempt import Ending, Result, id_prefix
from twenty48.saving import room
from twenty48.saving.fields import SaveError, overlaid, to_text
from twenty48.saving.kinds import (
    GAME,
    SETTINGS,
    SLOT,
    Record,
    RecordsByKey,
    Settings,
    Slot,
    kind_of,
)
from twenty48.saving.library import Library
from twenty48.saving.stored_game import Saved

ROOM_TO_PLAY = 20_000  # characters that an import leaves free: a dozen ordinary games

_KEY_PREFIX = len("twenty48:")


class Merged(NamedTuple):
    games: int  # added or brought up to date
    without_moves: int  # of those in the file, for want of room


def merge(library: Library, theirs: RecordsByKey) -> Merged:
    """Raises SaveError, having taken nothing in, unless at least every result fits."""
    ours = library.everything()
    wanted = changes = _planned(ours, theirs)
    needed = sum(_growth(library, key, record) for key, record in wanted.items()) + ROOM_TO_PLAY
    if library.vault.room(needed) < needed:
        library.free_room()
        ours = library.everything()
        wanted = _planned(ours, theirs)
        wanted |= room.packed_games(room.past_games(ours | wanted, library.id_on_screen))
        changes = _fitted(library, ours, wanted)
    stored = _store(library, ours, changes)
    library.recount(_results(ours | stored))
    left_out = [key for key in wanted if changes.get(key) is not wanted[key]]
    return Merged(len(_games(stored)), len(left_out))


def storing_order(key: str) -> tuple[bool, bool]:
    """Best before its games, and games before their slots: another tab may look at any moment."""
    return kind_of(key) is SLOT, kind_of(key) is GAME


def _store(library: Library, ours: RecordsByKey, changes: RecordsByKey) -> RecordsByKey:
    """Returns those that the store took."""
    stored = {}
    for key in sorted(changes, key=storing_order):
        if library.vault.offer(key, to_text(changes[key].data)):
            stored[key] = changes[key]
            if kind_of(key) is SLOT and key in ours:  # it pointed to a game with no moves
                unplayed_id = ours[key].value.current
                if GAME.key(unplayed_id) not in changes:
                    library.delete(GAME, unplayed_id)
    return stored


def merge_outside_game(library: Library, history: History) -> Merged:
    """One that was played elsewhere. Raises SaveError."""
    start, end, now = history.start, Ending.of(history), dates.now()
    checksum = crc32(repr(Recording.of(history)).encode())
    game_id = f"{id_prefix(start.size, start.seed)}{checksum:08x}"
    result = Result(game_id, "outside", start.size, start.seed, now, now, end)
    result = result._replace(score=end.score, tile=end.tile, moves=end.moves, began_won=start.won)
    return merge(library, {GAME.key(game_id): Record(Saved(result, history, win_seen=True), {})})


def _planned(ours: RecordsByKey, theirs: RecordsByKey) -> RecordsByKey:
    """Every record that would change, given room."""
    merged = dict(ours)

    def take(key: str, value: Any, source: Record[Any]) -> None:
        if key not in merged or merged[key].value != value:
            old = overlaid(source.data, merged[key].data) if key in merged else source.data
            merged[key] = Record(value, kind_of(key).encode(value, old))

    branches: dict[str, set[str]] = defaultdict(set)
    for saved in _games(ours):
        branches[saved.result.trunk].add(GAME.key(saved.result.id))
    ids_here = {}
    for saved in sorted(_games(theirs), key=lambda saved: saved.result.updated):
        if saved.result.moves:
            keys = branches[saved.result.trunk]
            game = _merged_game(saved, [merged[key].value for key in sorted(keys)])
            ids_here[saved.result.id] = game.result.id
            key = GAME.key(game.result.id)
            keys.add(key)
            take(key, game, theirs[GAME.key(saved.result.id)])
    for key, record in theirs.items():
        kind, value = kind_of(key), record.value
        if kind is SLOT:
            if value.current in ids_here and _is_vacant(key, merged):
                take(key, value._replace(current=ids_here[value.current]), record)
        elif kind is SETTINGS and key not in ours and _has_played(ours):
            # Another size would take the game in progress off the screen.
            take(key, value._replace(size=Settings().size), record)
        elif kind is not GAME:
            take(key, kind.merge(ours[key].value, value) if key in ours else value, record)
    return {key: record for key, record in merged.items() if record is not ours.get(key)}


def _games(records: RecordsByKey) -> list[Saved]:
    return [record.value for key, record in records.items() if kind_of(key) is GAME]


def _results(records: RecordsByKey) -> list[Result]:
    return [saved.result for saved in _games(records)]


def _has_played(records: RecordsByKey) -> bool:
    return any(result.moves for result in _results(records))


def _is_vacant(slot_key: str, records: RecordsByKey) -> bool:
    """Whether nothing has been played at a place, so that an imported game may take it."""
    slot: Slot = records[slot_key].value if slot_key in records else Slot("")
    current = records.get(GAME.key(slot.current))
    return not slot.previous and not (current and current.value.result.moves)


def _merged_game(theirs: Saved, ours: list[Saved]) -> Saved:
    """What to store for an imported game, given our copies of the same attempt."""
    result = theirs.result._replace(carried=theirs.result.updated)
    copies = [game for game in ours if _ends_alike(game, theirs)] or ours
    for game in copies:
        if _outdates(game, theirs):
            return _absorbing(game, theirs)
    for game in copies:
        if _outdates(theirs, game) and (theirs.has_moves or not game.has_moves):
            return _absorbing(theirs._replace(result=result._replace(id=game.result.id)), game)
    if ours:  # it was continued on both devices
        result = result._replace(id=f"{result.trunk}.{crc32(b'%d' % result.updated):08x}")
    return theirs._replace(result=result)


def _absorbing(game: Saved, outdated: Saved) -> Saved:
    """The game, with all that an outdated copy reached, and its review if that still applies."""
    result = game.result.raised_to(outdated.result)
    if game.has_moves and outdated.has_moves:
        has_same_moves = game.moves == outdated.moves
    else:
        has_same_moves = _ends_alike(game, outdated)
    return game._replace(result=result.reviewed_as(outdated.result) if has_same_moves else result)


def _ends_alike(game: Saved, other: Saved) -> bool:
    return game.result.updated == other.result.updated and game.result.end == other.result.end


def _outdates(game: Saved, other: Saved) -> bool:
    """Whether one copy of an attempt leaves no need for the other."""
    ahead = game.result.updated - other.result.updated
    if ahead > 0 and game.result.carried == other.result.updated:
        return True  # it was carried on from that very copy, perhaps after an undo
    moves, other_moves = game.moves, other.moves
    if moves is None or other_moves is None:
        return ahead > 0 or (ahead == 0 and other_moves is None)
    if moves == other_moves:
        return ahead >= 0
    left_behind = ahead < 0 and other.result.carried == game.result.updated
    return moves.startswith(other_moves) and not left_behind


def _growth(library: Library, key: str, record: Record[Any]) -> int:
    """How many more characters the store would hold with this record."""
    length, old_text = len(to_text(record.data)), library.vault.store.get(key)
    return _KEY_PREFIX + len(key) + length if old_text is None else length - len(old_text)


def _fitted(library: Library, ours: RecordsByKey, wanted: RecordsByKey) -> RecordsByKey:
    """Every result, and the moves of games in progress and of as many of the newest as fit."""
    slots = [record.value for key, record in (ours | wanted).items() if kind_of(key) is SLOT]
    in_progress = {slot.current for slot in slots}
    changes, move_costs = dict(wanted), {}
    for game in sorted(_games(wanted), key=lambda game: game.result.updated, reverse=True):
        key, bare = GAME.key(game.result.id), Saved(game.result)
        had_moves = key in ours and ours[key].value.has_moves
        if game.has_moves and not had_moves and game.result.id not in in_progress:
            changes[key] = Record(bare, GAME.encode(bare, wanted[key].data))
            move_costs[key] = len(to_text(wanted[key].data)) - len(to_text(changes[key].data))
    least = sum(_growth(library, key, record) for key, record in changes.items())
    free = library.vault.room(least + sum(move_costs.values()) + ROOM_TO_PLAY)
    spare = free - ROOM_TO_PLAY - least
    # A player with no games yet would rather have their results than room to play on.
    fits = spare >= 0 if _has_played(ours) else free >= least
    if least > 0 and not fits:
        short = ceil(-spare / 1000)
        raise SaveError(problems.NO_ROOM.given(count=short))
    for key, cost in move_costs.items():
        if cost <= spare:
            changes[key] = wanted[key]
            spare -= cost
    return {
        key: record
        for key, record in changes.items()
        if key not in ours or ours[key].value != record.value
    }
