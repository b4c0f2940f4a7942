"""The player's records by kind and name, whatever state the storage is in.

Each game has a key of its own and totals are derived, because localStorage has no locks:
two tabs that rewrote one shared list would lose each other's games.
"""

from functools import reduce
from typing import Any

from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.game.records.attempt import Attempt, id_prefix
from twenty48.game.records.best import Best
from twenty48.game.records.puzzles import Learning
from twenty48.game.records.streak import Days
from twenty48.game.seeds import random_seed
from twenty48.saving.data import NewerSaveError, SaveError, T, from_text, to_text
from twenty48.saving.games import Saved
from twenty48.saving.kinds import (
    BEST,
    DAILIES,
    GAME,
    KEPT,
    LEARNING,
    SETTINGS,
    SLOT,
    Kind,
    Record,
    Records,
    Settings,
    kind_of,
)
from twenty48.saving.vault import PROBE, Store, Vault
from twenty48.words import notices

ROOM_TO_PLAY = 20_000  # characters: a dozen ordinary games

_SET_ASIDE = "set-aside:"


class Library:
    def __init__(self, store: Store) -> None:
        self.vault = Vault(store)
        self.news: list[str] = []  # what the player has yet to be told
        self.id_on_screen = ""
        self._last: dict[str, tuple[str, str, Record[Any]]] = {}  # of each kind: key, text, record

    def read(self, kind: Kind[T], name: object = "") -> T | None:
        record = self._record(kind, kind.key(name))
        return record.value if record else None

    def write(self, kind: Kind[T], name: object, value: T) -> None:
        key, vault = kind.key(name), self.vault
        last_key, _, last = self._last.get(kind.prefix, ("", "", None))
        old = last if last_key == key else self._record(kind, key)
        data = kind.encode(value, old.data if old else {})
        text = to_text(data)
        # With a backlog, room has been sought already: don't search old games on every move.
        backlog = bool(vault.waiting)
        if (not vault.put(key, text) and not backlog and self._make_room(key, text)) or backlog:
            vault.flush()
        self._last[kind.prefix] = (key, text, Record(value, data))

    def delete(self, kind: Kind[T], name: object) -> None:
        self.vault.put(kind.key(name), None)

    def records(self, prefix: str = "") -> Records:
        """Every readable record. This reads them all: not for start-up or moves."""
        return {
            key: record
            for key, text in self.vault.items(prefix).items()
            if not key.startswith((_SET_ASIDE, PROBE, KEPT))
            if (record := self._decode(kind_of(key), key, text))
        }

    def everything(self) -> Records:
        """As `records`, but raises SaveError where a newer release's would be left out."""
        records = self.records()
        if self.vault.sealed:
            raise SaveError("a newer version of twenty48 has saved here, so reload this page first")
        return records

    def settings(self) -> Settings:
        return self.read(SETTINGS) or Settings()

    def change_settings(self, settings: Settings) -> None:
        if settings != self.settings():
            self.write(SETTINGS, "", settings)

    def best(self, size: int) -> Best:
        """One that is missing is counted from the games."""
        if not (best := self.read(BEST, size)):
            results = (saved.result for saved in self.games() if saved.result.size == size)
            best = reduce(Best.raised_to, map(Best.of, results), Best())
            self.write(BEST, size, best)
        return best

    def dailies(self) -> Days:
        return self.read(DAILIES) or frozenset()

    def learning(self) -> Learning:
        return self.read(LEARNING) or Learning()

    def attempt(self, attempt_id: str) -> Attempt | None:
        """None if it is gone, or if only its result is left."""
        saved = self.read(GAME, attempt_id)
        return saved and saved.attempt

    def save(self, game: Attempt | Saved) -> None:
        self.write(GAME, game.result.id, Saved(*game))

    def save_progress(self, attempt: Attempt) -> Best:
        """Save a game that is being played, and what it adds to Best and the streak."""
        result, old = attempt.result, self.best(attempt.result.size)
        if (best := old.raised_to(Best.of(result))) != old:
            self.write(BEST, result.size, best)
        if result.kind == "daily" and result.finished:
            day = Place.of_seed(result.kind, result.size, result.seed).day
            in_time = dates.day_at(result.started) <= day <= dates.day_at(result.updated)
            if in_time and day not in self.dailies():
                self.write(DAILIES, "", self.dailies() | {day})
        self.save(attempt)
        return best

    def tries(self, size: int, seed: str) -> list[Saved]:
        """The attempts at one game, found without reading any other."""
        keys = self.vault.keys(GAME.key(id_prefix(size, seed)))
        found = filter(None, (self._record(GAME, key) for key in keys))
        return [saved for saved, _ in found if saved.result[2:4] == (size, seed)]

    def games(self) -> list[Saved]:
        """Every game, the last played first."""
        games: list[Saved] = [record.value for record in self.records("game:").values()]
        return sorted(games, key=lambda saved: saved.result.updated, reverse=True)

    def drop_kept(self) -> bool:
        """Free the room of what can be worked out again. Whether there was any."""
        return sum(self.vault.offer(key, None) for key in self.vault.keys(KEPT)) > 0

    def _record(self, kind: Kind[T], key: str) -> Record[T] | None:
        text = self.vault.get(key)
        # Every move rereads its game in case another tab played; nearly always, none has.
        last_key, last_text, record = self._last.get(kind.prefix, ("", "", None))
        if (key, text) == (last_key, last_text):
            return record
        record = None if text is None else self._decode(kind, key, text, checked=True)
        if text and record:
            self._last[kind.prefix] = (key, text, record)
        else:
            self._last.pop(kind.prefix, None)
        return record

    def _decode(
        self, kind: Kind[T], key: str, text: str, checked: bool = False
    ) -> Record[T] | None:
        try:
            record = kind.decode(from_text(text))
            if checked:
                kind.check(record.value)
            return record
        except NewerSaveError:
            self.vault.sealed = True
        except SaveError as error:
            self.news.append(notices.set_aside(kind.noun, str(error)))
            # Moved, not copied. With no room even for its longer name, it gives up its tail.
            self.vault.put(key, None)
            aside = f"{_SET_ASIDE}{key}:{random_seed()}"
            if not self.vault.offer(aside, text):
                self.vault.offer(aside, text[: len(key) - len(aside)])
        return None

    def _make_room(self, key: str, text: str) -> bool:
        """Keep only the results of the oldest past games, if that makes this text fit."""
        if self.drop_kept() and self.vault.offer(key, text):
            return True
        needed = len(text) - len(self.vault.store.get(key) or "")
        slots = [record.value for record in self.records(f"{SLOT.prefix}:").values()]
        in_progress = {slot.current for slot in slots} | {slot.previous for slot in slots}
        games = self.records("game:")
        shrunk, freed = {}, 0
        for old_key, (saved, data) in sorted(games.items(), key=_least_missed):
            result = saved.result
            # A link's bookmark outlives its game, but the player's own last board stays.
            past = result.id not in in_progress or (result.end.over and result.kind != "own")
            spared = old_key == key or result.id == self.id_on_screen
            if past and saved.history and result.moves and not spared:
                shrunk[old_key] = to_text(GAME.encode(Saved(result), data))
                freed += len(to_text(data)) - len(shrunk[old_key])
                if freed >= needed + ROOM_TO_PLAY:
                    break
        dropped = sum(self.vault.offer(*item) for item in shrunk.items()) if freed >= needed else 0
        if dropped:
            self.news.append(notices.moves_dropped(dropped))
        return dropped > 0


def _least_missed(item: tuple[str, Record[Saved]]) -> tuple[bool, int]:
    result = item[1].value.result
    return result.counts, result.updated
