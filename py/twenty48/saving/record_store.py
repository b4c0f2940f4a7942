"""Records by kind and key, whatever state the storage is in: damaged, newer or full."""

from typing import Any, NamedTuple

from twenty48.game.dealing import random_seed
from twenty48.saving import room
from twenty48.saving.fields import NewerSaveError, SaveError, T, from_text, to_text
from twenty48.saving.kinds import KEPT, STEP, Kind, Record, RecordsByKey, kind_of
from twenty48.saving.vault import PROBE, Store, Vault
from twenty48.words import notices

_SET_ASIDE = "set-aside:"


class _Seen(NamedTuple):
    key: str
    text: str
    record: Record[Any]


class RecordStore:
    def __init__(self, store: Store) -> None:
        self.vault = Vault(store)
        self.news: list[str] = []  # what the player has yet to be told
        self.id_on_screen = ""
        # The reserve is in use, and only `drop_old_moves` can free more.
        self.is_short_of_room = False
        self.has_lost_a_record = False  # one was set aside, and the games may make up for it
        self._last_seen: dict[str, _Seen] = {}  # by its kind's prefix

    def read(self, kind: Kind[T], name: object = "") -> T | None:
        record = self.record(kind, kind.key(name))
        return record.value if record else None

    def record(self, kind: Kind[T], key: str) -> Record[T] | None:
        text = self.vault.get(key)
        # Every move rereads its game in case another tab played; nearly always, none has.
        seen = self._last_seen.get(kind.prefix)
        if seen and seen.key == key and seen.text == text:
            return seen.record
        record = None if text is None else self._decode(kind, key, text, checked=True)
        if text and record:
            self._last_seen[kind.prefix] = _Seen(key, text, record)
        else:
            self._last_seen.pop(kind.prefix, None)
        return record

    def records(self, prefix: str = "") -> RecordsByKey:
        """Every readable record. This reads them all: not for start-up or moves."""
        return {
            key: record
            for key, text in self.vault.items(prefix).items()
            if not key.startswith((_SET_ASIDE, PROBE, KEPT))
            if (record := self._decode(kind_of(key), key, text))
        }

    def write(self, kind: Kind[T], name: object, value: T) -> None:
        key, seen = kind.key(name), self._last_seen.get(kind.prefix)
        old = seen.record if seen and seen.key == key else self.record(kind, key)
        data = kind.encode(value, old.data if old else {})
        text = to_text(data)
        self._put(key, text)
        self._last_seen[kind.prefix] = _Seen(key, text, Record(value, data))

    def delete(self, kind: Kind[T], name: object) -> None:
        self.vault.put(kind.key(name), None)

    def keep_reserve(self) -> None:
        """Hold room for the game in progress, and note whether there is too little."""
        vault = self.vault
        if vault.sealed or (not vault.waiting and vault.fill_reserve()):
            self.is_short_of_room = False
        elif not vault.waiting and not self.is_short_of_room:
            self.free_room()
            self.is_short_of_room = not vault.fill_reserve()

    def free_room(self) -> None:
        """Without losing anything. This reads every game."""
        room.drop_kept(self.vault)
        room.pack(self.vault, self._past_games())

    def drop_old_moves(self) -> int:
        """Only when the player asks. Returns how many games lost their moves; results stay."""
        dropped = room.drop_moves(self.vault, self._past_games())
        self.vault.flush()
        self.keep_reserve()
        return dropped

    def _past_games(self) -> room.GamesByKey:
        return room.past_games(self.records(), self.id_on_screen)

    def _put(self, key: str, text: str) -> None:
        vault = self.vault
        had_backlog = bool(vault.waiting)
        vault.put(key, text)
        if vault.sealed or vault.is_following or not vault.waiting:
            return
        vault.flush_into_reserve()
        # With a backlog, room has been sought already: don't read old games on every move.
        if vault.waiting and not had_backlog:
            self.free_room()
            vault.flush_into_reserve()
            is_blocked = not vault.store.keys("")
            self.is_short_of_room = bool(vault.waiting) and not is_blocked
        self.keep_reserve()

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
            if kind is STEP:  # nothing is lost, since the games give it again
                self.vault.put(key, None)
                return None
            self.news.append(notices.set_aside(key.partition(":")[0], error))
            self.has_lost_a_record = True
            self._set_aside(key, text)
        return None

    def _set_aside(self, key: str, text: str) -> None:
        """Moved, not copied. With no room even for its longer key, the text gives up its tail."""
        self.vault.put(key, None)
        new_key = f"{_SET_ASIDE}{key}:{random_seed()}"
        if not self.vault.offer(new_key, text):
            too_long_by = len(new_key) - len(key)
            self.vault.offer(new_key, text[:-too_long_by])
