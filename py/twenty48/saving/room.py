"""Ways to free room in a full store. Only `drop_moves` loses anything."""

from math import ceil

from twenty48.saving.fields import to_text
from twenty48.saving.kinds import GAME, KEPT, SLOT, Record, RecordsByKey, kind_of
from twenty48.saving.stored_game import Saved, packed
from twenty48.saving.vault import Vault

GamesByKey = dict[str, Record[Saved]]


def past_games(records: RecordsByKey, id_on_screen: str) -> GamesByKey:
    """Those that have their moves and that nobody is playing."""
    slots = [record.value for key, record in records.items() if kind_of(key) is SLOT]
    in_slots = {slot.current for slot in slots} | {slot.previous for slot in slots}

    def is_past(saved: Saved) -> bool:
        result = saved.result
        if not saved.has_moves or not result.moves or result.id == id_on_screen:
            return False
        # A link's slot outlives its game, but the player's own last board stays.
        return result.id not in in_slots or (result.end.over and result.kind != "own")

    games = {key: record for key, record in records.items() if kind_of(key) is GAME}
    return {key: record for key, record in games.items() if is_past(record.value)}


def drop_kept(vault: Vault) -> None:
    for key in vault.keys(KEPT):
        vault.offer(key, None)


def packed_games(games: GamesByKey) -> GamesByKey:
    """Those of these that packing makes smaller, packed."""
    return {
        key: Record(smaller, GAME.encode(smaller, record.data))
        for key, record in games.items()
        if (smaller := packed(record.value, record.data))
    }


def pack(vault: Vault, games: GamesByKey) -> None:
    for key, record in packed_games(games).items():
        vault.offer(key, to_text(record.data))


def drop_moves(vault: Vault, games: GamesByKey) -> int:
    """Keep only the results of the older half of these. Returns how many lost their moves."""
    oldest_first = sorted(games, key=lambda key: games[key].value.result.updated)
    dropped = 0
    for key in oldest_first[: ceil(len(games) / 2)]:
        record = games[key]
        if vault.offer(key, to_text(GAME.encode(Saved(record.value.result), record.data))):
            dropped += 1
    return dropped
