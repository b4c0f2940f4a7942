"""Merging another device's records into ours. It lowers nothing, and takes only free room."""

from collections import defaultdict
from typing import Any, NamedTuple
from zlib import crc32

from twenty48.saving.data import SaveError, overlaid, to_text
from twenty48.saving.games import Saved
from twenty48.saving.kinds import GAME, SETTINGS, SLOT, Record, Records, Settings, Slot, kind_of
from twenty48.saving.library import ROOM_TO_PLAY, Library

_KEY_PREFIX = len("twenty48:")


class Merged(NamedTuple):
    games: int  # added or brought up to date
    without_moves: int  # of those in the file, for want of room


def merge(library: Library, theirs: Records) -> Merged:
    """Raises SaveError, having changed nothing, unless at least every result fits."""
    ours = library.everything()
    wanted = _planned(ours, theirs)
    changes = _fitted(library, ours, wanted)
    # Slots last, so that another tab never follows one to a game that has yet to come.
    in_order = sorted(changes, key=lambda key: kind_of(key) is SLOT)
    stored = [key for key in in_order if library.vault.offer(key, to_text(changes[key].data))]
    for key in stored:
        if kind_of(key) is SLOT and key in ours:
            unplayed = ours.get(GAME.key(ours[key].value.current))
            if unplayed and GAME.key(unplayed.value.result.id) not in wanted:
                library.delete(GAME, unplayed.value.result.id)
    short = [key for key in wanted if changes.get(key) is not wanted[key]]
    return Merged(sum(kind_of(key) is GAME for key in stored), len(short))


def _planned(ours: Records, theirs: Records) -> Records:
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
            keys.add(key := GAME.key(game.result.id))
            take(key, game, theirs[GAME.key(saved.result.id)])
    for key, record in theirs.items():
        kind, value = kind_of(key), record.value
        if kind is SLOT:
            if value.current in ids_here and _is_vacant(key, merged):
                take(key, value._replace(current=ids_here[value.current]), record)
        elif kind is SETTINGS and key not in ours and any(g.result.moves for g in _games(ours)):
            # Another size would take the game in progress off the screen.
            take(key, value._replace(size=Settings().size), record)
        elif kind is not GAME:
            take(key, kind.merge(ours[key].value, value) if key in ours else value, record)
    return {key: record for key, record in merged.items() if record is not ours.get(key)}


def _games(records: Records) -> list[Saved]:
    return [record.value for key, record in records.items() if kind_of(key) is GAME]


def _is_vacant(slot_key: str, records: Records) -> bool:
    """Whether nothing has been played at a place, so that an imported game may take it."""
    slot: Slot = records[slot_key].value if slot_key in records else Slot("")
    current = records.get(GAME.key(slot.current))
    return not slot.previous and not (current and current.value.result.moves)


def _merged_game(theirs: Saved, ours: list[Saved]) -> Saved:
    """What to store for an imported game, given our copies of the same attempt."""
    result = theirs.result._replace(carried=theirs.result.updated)
    same = [g for g in ours if (g.result.updated, g.result.end) == (result.updated, result.end)]
    for game in same or ours:
        if _outdates(game, theirs):
            raised = game.result.raised_to(result)
            return game._replace(
                result=raised.reviewed_as(result) if _same_moves(game, theirs) else raised
            )
    for game in same or ours:
        if _outdates(theirs, game) and (theirs.history or not game.history):
            raised = result.raised_to(game.result)._replace(id=game.result.id)
            return theirs._replace(
                result=raised.reviewed_as(game.result) if _same_moves(game, theirs) else raised
            )
    if ours:  # it was continued on both devices
        result = result._replace(id=f"{result.trunk}.{crc32(b'%d' % result.updated):08x}")
    return theirs._replace(result=result)


def _same_moves(game: Saved, other: Saved) -> bool:
    if game.history and other.history:
        return game.history.moves == other.history.moves
    return (game.result.updated, game.result.end) == (other.result.updated, other.result.end)


def _outdates(game: Saved, other: Saved) -> bool:
    """Whether one copy of an attempt leaves no need for the other."""
    ahead = game.result.updated - other.result.updated
    if ahead > 0 and game.result.carried == other.result.updated:
        return True  # it was carried on from that very copy, perhaps after an undo
    if not game.history or not other.history:
        return ahead > 0 or (ahead == 0 and not other.history)
    if game.history.moves == other.history.moves:
        return ahead >= 0
    left_behind = ahead < 0 and other.result.carried == game.result.updated
    return game.history.moves.startswith(other.history.moves) and not left_behind


def _fitted(library: Library, ours: Records, wanted: Records) -> Records:
    """Every result, and the moves of games in progress and of as many of the newest as fit."""
    sizes = {key: len(library.vault.store.get(key) or "") for key in wanted if key in ours}

    def cost(key: str, record: Record[Any]) -> int:
        return len(to_text(record.data)) - sizes.get(key, -len(key) - _KEY_PREFIX)

    in_progress = {r.value.current for key, r in (ours | wanted).items() if kind_of(key) is SLOT}
    changes, move_costs = dict(wanted), {}
    for game in sorted(_games(wanted), key=lambda game: -game.result.updated):
        key, bare = GAME.key(game.result.id), Saved(game.result)
        had_moves = key in ours and ours[key].value.history
        if game.history and not had_moves and game.result.id not in in_progress:
            changes[key] = Record(bare, GAME.encode(bare, wanted[key].data))
            move_costs[key] = cost(key, wanted[key]) - cost(key, changes[key])
    least = sum(cost(*change) for change in changes.items())
    most = least + sum(move_costs.values()) + ROOM_TO_PLAY
    if (free := library.vault.room(most)) < most and library.drop_kept():
        free = library.vault.room(most)
    # Without room to play on, the next move would cost the player's own games their moves.
    spare = free - ROOM_TO_PLAY - least
    has_own_games = any(game.result.moves for game in _games(ours))
    if least > 0 and (spare < 0 if has_own_games else free < least):
        short = -(spare // 1000)
        raise SaveError(f"this browser’s storage is blocked, or {short:,} kB too full for it")
    for key, extra in move_costs.items():
        if extra <= spare:
            changes[key], spare = wanted[key], spare - extra
    return {k: r for k, r in changes.items() if k not in ours or ours[k].value != r.value}
