"""Erasing everything, in a way that can be taken back for as long as the tab is open."""

from contextlib import suppress

from twenty48.saving.data import SaveError, from_text
from twenty48.saving.kinds import ERASED, KEPT, STEP, kind_of
from twenty48.saving.library import Library
from twenty48.saving.merge import Merged, merge
from twenty48.saving.vault import Vault


def erase(library: Library, tab: Vault) -> None:
    """Move everything from the library to the tab's own storage."""
    if tab.keys(ERASED):
        with suppress(SaveError):  # a second erase must not bury the first
            bring_back(library, tab)
    for key in tab.keys(STEP):
        tab.put(key, None)
    for key, text in library.vault.items("").items():
        if not key.startswith(KEPT):
            tab.put(ERASED + key, text)
    library.vault.erase()


def bring_back(library: Library, tab: Vault) -> Merged:
    """What was played since the erase stays. Raises SaveError, changing nothing, if it cannot."""
    texts = {key.removeprefix(ERASED): text for key, text in tab.items(ERASED).items()}
    merged, records = Merged(0, 0), {}
    if any(saved.result.moves for saved in library.games()) or any(library.learning()):
        for key, text in texts.items():
            with suppress(SaveError):
                records[key] = kind_of(key).decode(from_text(text))
        merged = merge(library, records)
    else:
        library.vault.erase()
    # Slots last, or another tab would deal new games for them.
    for key in sorted(texts.keys() - records.keys(), key=lambda key: key.startswith("slot:")):
        if not records or library.vault.get(key) is None:
            library.vault.put(key, texts[key])
    if not merged.without_moves:
        for key in texts:
            tab.put(ERASED + key, None)
    return merged
