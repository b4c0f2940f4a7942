"""Asking the coach about a game in progress marks it as assisted, from whichever screen."""

from twenty48.game.history import History
from twenty48.game.rules import pack_cells
from twenty48.saving.kinds import GAME, SLOT
from twenty48.saving.library import Library


def note_assistance(library: Library, asked: History) -> None:
    """Of every unfinished try at the same game, and every game that stands at this position."""
    start = asked.start
    games = [
        g for g in library.tries(start.size, start.seed) if g.history and g.history.start == start
    ]
    position = f':{pack_cells(asked.game.cells).hex()}"'
    for slot, _ in library.records(f"{SLOT.prefix}:").values():
        # Searching the text spares reading a year of dailies.
        if position in (library.vault.get(GAME.key(slot.current)) or ""):
            saved = library.read(GAME, slot.current)
            if saved and saved.history and saved.history.game.cells == asked.game.cells:
                games.append(saved)
    for saved in games:
        result = saved.result
        if not (result.assisted or result.end.over or result.kind == "outside"):
            library.save(saved._replace(result=result._replace(assisted=True)))
