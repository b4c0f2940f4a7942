"""Erasing everything, in a way that can be taken back for as long as the tab is open."""

from contextlib import suppress

from twenty48.game.records.puzzles import Learning
from twenty48.saving.fields import SaveError, from_text
from twenty48.saving.kinds import (
    BEST,
    ENTRY,
    ERASED,
    FOLLOWED,
    GAME,
    KEPT,
    SLOT,
    STEP,
    RecordsByKey,
    Settings,
    kind_of,
)
from twenty48.saving.library import Library
from twenty48.saving.merge import Merged, merge, storing_order
from twenty48.saving.vault import RESERVE, Vault


def erase(library: Library, tab: Vault) -> None:
    """Move everything from the library to the tab's own storage, if there is anything to miss."""
    if tab.keys(ERASED):
        with suppress(SaveError):  # a second erase must not bury the first
            bring_back(library, tab)
    for key in tab.keys(ENTRY):
        tab.put(key, None)
    texts = {key: text for key, text in library.vault.items("").items() if not key.startswith(KEPT)}
    if not _is_blank(texts):
        for key, text in texts.items():
            tab.put(ERASED + key, text)
    library.vault.erase()
    library.is_short_of_room = False


def bring_back(library: Library, tab: Vault) -> Merged:
    """What was played since the erase stays. Raises SaveError, changing nothing, if it cannot."""
    texts = {key.removeprefix(ERASED): text for key, text in tab.items(ERASED).items()}
    if _is_in_use(library):
        records = _readable(texts)
        merged = merge(library, records)
        rest = [key for key in texts if key not in records and library.vault.get(key) is None]
    else:
        library.vault.erase()
        merged, rest = Merged(0, 0), list(texts)
    for key in sorted(rest, key=storing_order):
        if key != RESERVE:
            library.vault.put(key, texts[key])
    if RESERVE in rest:
        library.vault.offer(RESERVE, texts[RESERVE])
    is_all_stored = not merged.without_moves and not library.vault.waiting
    if is_all_stored:
        for key in texts:
            tab.put(ERASED + key, None)
    return merged


def _is_in_use(library: Library) -> bool:
    has_played = any(saved.result.moves for saved in library.games())
    return has_played or library.learning() != Learning() or bool(library.read(FOLLOWED))


def _is_blank(texts: dict[str, str]) -> bool:
    """Whether they are only what the page stores by being opened."""
    blank = {
        key
        for key, (value, _) in _readable(texts).items()
        if (kind := kind_of(key)) in (SLOT, STEP)
        or (kind is GAME and not value.result.moves)
        or (kind is BEST and not value.score)
        or value == Settings()
    }
    return texts.keys() <= blank | {RESERVE}


def _readable(texts: dict[str, str]) -> RecordsByKey:
    records = {}
    for key, text in texts.items():
        with suppress(SaveError):
            records[key] = kind_of(key).decode(from_text(text))
    return records
