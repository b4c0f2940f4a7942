"""Storage that may be blocked, full, damaged or newer than we are, made safe to play on."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from twenty48.game.saves import Data, NewerSaveError, SaveError, from_text, to_text
from twenty48.game.seeds import random_seed

T = TypeVar("T")

_NAMES = {"game": "game", "best": "best score", "slot": "bookmark", "settings": "set of settings"}


class Store(Protocol):
    """Text by key, as in localStorage. One that is blocked reads as empty."""

    def get(self, key: str) -> str | None: ...
    def keys(self, prefix: str) -> list[str]: ...
    def items(self, prefix: str) -> dict[str, str]: ...
    def put(self, key: str, text: str | None) -> bool:
        """Store the text, or delete the key if it is None. False if that was refused."""


class Notice(NamedTuple):
    text: str
    offers_reload: bool = False


class Vault:
    """What the store will not take is held in memory, so that play goes on."""

    def __init__(self, store: Store, tell: Callable[[Notice], None]) -> None:
        self._store = store
        self.tell = tell
        self._unsaved: dict[str, str | None] = {}
        self._known: dict[str, tuple[str, object]] = {}  # for each kind of key: text, and value
        self._read_only = False
        self._told_unsaved = False

    def read(self, key: str, reader: Callable[[Data], T]) -> T | None:
        text = self._unsaved[key] if key in self._unsaved else self._store.get(key)
        if text is None:
            return None
        # Every move rereads its game in case another tab played; nearly always, none has.
        known_text, known = self._known.get(_kind(key), (None, None))
        if text == known_text:
            return known  # type: ignore[return-value]
        value = self._decode(key, text, reader)
        if value is not None:
            self._known[_kind(key)] = (text, value)
        return value

    def read_all(self, prefix: str, reader: Callable[[Data], T]) -> dict[str, T]:
        return {
            key: value
            for key, text in (self._store.items(prefix) | self._unsaved).items()
            if key.startswith(prefix) and text is not None
            if (value := self._decode(key, text, reader)) is not None
        }

    def keys(self, prefix: str) -> list[str]:
        keys = dict.fromkeys([*self._store.keys(prefix), *self._unsaved])
        return [key for key in keys if key.startswith(prefix) and self._unsaved.get(key, True)]

    def write(self, key: str, data: Data, value: object, make_room: Callable[[], bool]) -> None:
        """Store `data`, from which a later `read` would give `value`."""
        text = to_text(data)
        self._known[_kind(key)] = (text, value)
        # With a backlog, room has been sought already: don't search old games on every move.
        if not self._unsaved and not self._read_only:
            while not self._store.put(key, text):
                if not make_room():
                    break
            else:
                return
        self._unsaved[key] = text
        for waiting in list(self._unsaved.items()):
            self._put(*waiting)
        if self._unsaved:
            self._tell_unsaved()

    def shrink(self, key: str, data: Data) -> bool:
        """Replace a value with a smaller one. False if even that is refused."""
        return self._store.put(key, to_text(data))

    def delete(self, key: str) -> None:
        self._put(key, None)

    def yield_to_other_tab(self, key: str) -> None:
        """Another tab stored this key, so what waits here must not overwrite it later."""
        if not self._read_only:
            self._unsaved.pop(key, None)

    def erase(self) -> None:
        self._unsaved.clear()
        self._read_only = False
        # Games first, or another tab would recount the erased Best from them.
        for key in self._store.keys("game:") + self._store.keys(""):
            self.delete(key)

    def _put(self, key: str, text: str | None) -> bool:
        if not self._read_only and self._store.put(key, text):
            self._unsaved.pop(key, None)
            return True
        self._unsaved[key] = text
        return False

    def _decode(self, key: str, text: str, reader: Callable[[Data], T]) -> T | None:
        try:
            return reader(from_text(text))
        except NewerSaveError:
            self._read_only = self._told_unsaved = True
            message = "A newer version of twenty48 has saved here, so this tab has stopped saving."
            self.tell(Notice(message, offers_reload=True))
        except SaveError as error:
            self.tell(Notice(f"A saved {_NAMES[_kind(key)]} was set aside because {error}."))
            if not self._put(f"set-aside:{key}:{random_seed()}", text):
                self._read_only = True  # with no copy, the original must stay where it is
                self._tell_unsaved()
        self.delete(key)
        return None

    def _tell_unsaved(self) -> None:
        if not self._told_unsaved:
            self._told_unsaved = True
            message = "Storage is blocked or full, so nothing is being saved. You can play on."
            self.tell(Notice(message))


def _kind(key: str) -> str:
    return key.partition(":")[0]
