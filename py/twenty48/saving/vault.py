"""Storage that may be blocked or full, made safe to play on."""

from bisect import bisect_left
from typing import Protocol

PROBE = "probe"  # the key that free space is measured under


class Store(Protocol):
    """Text by key, as in localStorage. One that is blocked reads as empty."""

    def get(self, key: str) -> str | None: ...
    def keys(self, prefix: str) -> list[str]: ...
    def items(self, prefix: str) -> dict[str, str]: ...
    def put(self, key: str, text: str | None) -> bool:
        """Store the text, or delete the key if it is None. False if that was refused."""


class Vault:
    """What the store will not take waits in memory, so that play goes on."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.waiting: dict[str, str | None] = {}
        self.sealed = False  # a newer release has saved here, so we must not

    def get(self, key: str) -> str | None:
        return self.waiting[key] if key in self.waiting else self.store.get(key)

    def items(self, prefix: str) -> dict[str, str]:
        items = (self.store.items(prefix) | self.waiting).items()
        return {key: text for key, text in items if key.startswith(prefix) and text is not None}

    def keys(self, prefix: str) -> list[str]:
        keys = dict.fromkeys([*self.store.keys(prefix), *self.waiting])
        return [key for key in keys if key.startswith(prefix) and self.waiting.get(key, True)]

    def put(self, key: str, text: str | None) -> bool:
        """Store the text, or delete the key. False if that must wait."""
        if not (stored := self.offer(key, text)):
            self.waiting[key] = text
        return stored

    def offer(self, key: str, text: str | None) -> bool:
        """As `put`, but what the store refuses is forgotten."""
        if stored := not self.sealed and self.store.put(key, text):
            self.waiting.pop(key, None)
        return stored

    def flush(self) -> None:
        for key, text in list(self.waiting.items()):
            self.offer(key, text)

    def room(self, wanted: int) -> int:
        """The free characters, up to `wanted`. Browsers tell only by refusing."""

        def refused(size: int) -> bool:
            return not self.offer(PROBE, "x" * size)

        free = bisect_left(range(1, wanted), True, key=refused) if refused(wanted) else wanted
        self.offer(PROBE, None)
        return free

    def yield_to_other_tab(self, key: str) -> None:
        """Another tab stored this key, so what waits here must not overwrite it later."""
        if not self.sealed:
            self.waiting.pop(key, None)

    def erase(self) -> None:
        self.waiting.clear()
        self.sealed = False
        # Games first, or another tab would recount the erased Best from them.
        for key in self.store.keys("game:") + self.store.keys(""):
            self.put(key, None)
