"""The player's games, bookmarks, best scores and settings, by name.

Each attempt has a key of its own and totals are derived, because localStorage has no locks:
two tabs that rewrote one shared list would lose each other's games.
"""

from collections.abc import Callable
from typing import NamedTuple

from twenty48.game import saves
from twenty48.game.attempt import Attempt, Result, id_prefix
from twenty48.game.place import Place
from twenty48.game.saves import Data, Settings, Slot
from twenty48.game.vault import Notice, Vault


class Entry(NamedTuple):
    result: Result
    has_moves: bool


class Library:
    def __init__(self, vault: Vault) -> None:
        self.vault = vault
        self.id_on_screen = ""

    def settings(self) -> Settings:
        return self.vault.read("settings", saves.read_settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        if settings != self.settings():
            self._write("settings", settings._asdict(), settings)

    def best(self, size: int) -> int | None:
        """None where Best has yet to be stored, or was lost."""
        return self.vault.read(f"best:{size}", saves.read_best)

    def raise_best(self, size: int, score: int) -> None:
        best = self.best(size)
        if best is None or score > best:
            self._write(f"best:{size}", {"score": score}, score)

    def slot(self, name: str) -> Slot | None:
        return self.vault.read(f"slot:{name}", saves.read_slot)

    def slots(self) -> list[Slot]:
        return list(self.vault.read_all("slot:", saves.read_slot).values())

    def save_slot(self, name: str, slot: Slot) -> None:
        self._write(f"slot:{name}", slot._asdict(), slot)

    def attempt(self, attempt_id: str) -> Attempt | None:
        """None if it is gone, or if only its result is left."""
        game = self.game(attempt_id)
        return game if isinstance(game, Attempt) else None

    def game(self, attempt_id: str) -> Attempt | Result | None:
        return self.vault.read(f"game:{attempt_id}", read_game)

    def save(self, game: Attempt | Result) -> None:
        if isinstance(game, Attempt):
            self._write(f"game:{game.result.id}", saves.write_attempt(game), game)
        else:
            self._write(f"game:{game.id}", saves.write_result(game), game)

    def discard(self, attempt_id: str) -> None:
        self.vault.delete(f"game:{attempt_id}")

    def tries(self, size: int, seed: str) -> list[str]:
        """The ids of the attempts at one game, found without reading any."""
        keys = self.vault.keys(f"game:{id_prefix(size, seed)}")
        return [key.removeprefix("game:") for key in keys]

    def entries(self) -> list[Entry]:
        """Every attempt, the last played first. This reads them all: not for start-up or moves."""
        entries = self.vault.read_all("game:", _read_entry).values()
        return sorted(entries, key=lambda entry: entry.result.updated, reverse=True)

    def stored_games(self) -> list[Data]:
        """Every readable attempt, in its stored form."""
        return list(self.vault.read_all("game:", _readable).values())

    def ids_in_progress(self) -> set[str]:
        slots = self.slots()
        return {slot.current for slot in slots} | {slot.previous for slot in slots}

    def _write(self, key: str, data: Data, value: object) -> None:
        self.vault.write(key, data, value, self._drop_oldest_moves)

    def _drop_oldest_moves(self) -> bool:
        """Make room by keeping only the results of the oldest tenth of the past games."""
        in_progress = self.ids_in_progress()
        past = [
            result
            for result, has_moves in reversed(self.entries())
            if has_moves and result.moves and result.id != self.id_on_screen
            # A link's bookmark outlives its game, but the player's own last board stays.
            if result.id not in in_progress or (result.over and result.kind != "own")
        ]
        dropped = [
            self.vault.shrink(f"game:{result.id}", saves.write_result(result))
            for result in past[: len(past) // 10 + 1]
        ]
        if any(dropped):
            message = (
                "Storage was nearly full, so your oldest games can no longer be replayed."
                " Their scores and all your records are kept."
            )
            self.vault.tell(Notice(message))
        return any(dropped)


def slot_name(place: Place) -> str:
    return place.fragment or f"own={place.size}"


def result_of(game: Attempt | Result) -> Result:
    return game.result if isinstance(game, Attempt) else game


def read_game(
    data: Data, read_attempt: Callable[[Data], Attempt] = saves.read_checked_attempt
) -> Attempt | Result:
    return read_attempt(data) if "play" in data else saves.read_result(data)


def _read_entry(data: Data) -> Entry:
    return Entry(saves.read_result(data), "play" in data)


def _readable(data: Data) -> Data:
    read_game(data, saves.read_attempt)
    return data
