"""Storage that may be blocked, full or shared with other tabs, made safe to play on."""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

PROBE = "probe"  # the key that free space is measured under
# Filler that holds room for the game in progress. Every release passes over keys that start so.
RESERVE = f"{PROBE}:reserve"
RESERVE_LENGTH = 10_000


class Store(Protocol):
    """Text by key, as in localStorage. One that is blocked reads as empty."""

    def get(self, key: str) -> str | None: ...
    def keys(self, prefix: str) -> list[str]: ...
    def items(self, prefix: str) -> dict[str, str]: ...
    def put(self, key: str, text: str | None) -> bool:
        """Store the text, or delete the key if it is None. False if that was refused."""


class _Draft(NamedTuple):
    text: str | None
    replaces: str | None  # what the store held when the draft was made


class Vault:
    """What the store will not take waits in memory, so that play goes on."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.waiting: dict[str, str | None] = {}
        self.sealed = False  # a newer release has saved here, so we must not
        self.has_full_reserve = False
        self._drafts: dict[str, _Draft] = {}
        self.is_following = False

    def get(self, key: str) -> str | None:
        if not self.waiting and not self._drafts:  # as at nearly every move
            return self.store.get(key)
        unstored = self._unstored()
        return unstored[key] if key in unstored else self.store.get(key)

    def items(self, prefix: str) -> dict[str, str]:
        items = (self.store.items(prefix) | self._unstored()).items()
        return {key: text for key, text in items if key.startswith(prefix) and text is not None}

    def keys(self, prefix: str) -> list[str]:
        items = (dict.fromkeys(self.store.keys(prefix), "") | self._unstored()).items()
        return [key for key, text in items if key.startswith(prefix) and text is not None]

    def put(self, key: str, text: str | None) -> bool:
        """Store the text, or delete the key. False if that must wait."""
        if not (stored := self.offer(key, text)):
            self.waiting[key] = text
        return stored

    def offer(self, key: str, text: str | None) -> bool:
        """As `put`, but what the store refuses is forgotten."""
        if self.is_following:
            self._drafts[key] = _Draft(text, replaces=self.store.get(key))
            return True
        if self._drafts:
            self._store_drafts()
        if self.sealed or not self.store.put(key, text):
            return False
        self.waiting.pop(key, None)
        return True

    def delete_once_saved(self, key: str) -> None:
        """For a key that is the only stored copy of something that waits."""
        if self.waiting:
            self.waiting[key] = None
        else:
            self.put(key, None)

    def flush(self) -> None:
        """A deletion waits for all that came before it."""
        for key, text in list(self.waiting.items()):
            if text is not None or key == next(iter(self.waiting)):
                self.offer(key, text)

    def erase(self) -> None:
        self.waiting.clear()
        self._drafts.clear()
        self.sealed = self.has_full_reserve = False
        # Games first, or another tab would recount the erased Best from them.
        for key in self.store.keys("game:") + self.store.keys(""):
            self.put(key, None)

    # Room

    def room(self, wanted: int) -> int:
        """The free characters, up to `wanted`. Browsers tell only by refusing."""

        def refused(size: int) -> bool:
            return not self.offer(PROBE, "x" * size)

        free = bisect_left(range(1, wanted), True, key=refused) if refused(wanted) else wanted
        self.offer(PROBE, None)
        return free

    def fill_reserve(self) -> bool:
        """Whether it is full now."""
        if not self.has_full_reserve:
            self.has_full_reserve = self.offer(RESERVE, "x" * RESERVE_LENGTH)
        return self.has_full_reserve

    def flush_into_reserve(self) -> None:
        """Give what waits the reserve's room, and hold on to the rest of it."""
        reserve = self.store.get(RESERVE) or ""
        self.has_full_reserve = False
        if reserve:
            self.offer(RESERVE, "")
        self.flush()
        if reserve:
            self.offer(RESERVE, "x" * self.room(len(reserve)))

    # Other tabs

    @contextmanager
    def following(self, changed_key: str) -> Iterator[None]:
        """Reread in here when another tab has changed a key, or any key if this is "".

        That tab may be half-way through an erase or an import, and a write of ours could land
        after its last. So what is written in here is only a draft. The next write outside stores
        the drafts, unless another tab has changed one of their keys by then.
        """
        if not self.sealed:
            self.waiting.pop(changed_key, None)  # ours must not overwrite theirs later
        if changed_key in ("", *self._drafts):  # even if it has since been changed back
            self._drafts.clear()
        if changed_key in ("", RESERVE):
            self.has_full_reserve = False
        self.is_following = True
        try:
            yield
        finally:
            self.is_following = False

    def _unstored(self) -> dict[str, str | None]:
        return self.waiting | self._standing_drafts()

    def _standing_drafts(self) -> dict[str, str | None]:
        """They stand or fall together, since a drafted slot points to a drafted game."""
        if any(self.store.get(key) != draft.replaces for key, draft in self._drafts.items()):
            self._drafts.clear()
        return {key: draft.text for key, draft in self._drafts.items()}

    def _store_drafts(self) -> None:
        drafts = self._standing_drafts()
        self._drafts.clear()
        for key, text in drafts.items():
            self.put(key, text)
