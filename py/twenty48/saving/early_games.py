"""Games that the starter took the moves of, and how each becomes an ordinary game."""

from typing import NamedTuple

from twenty48.game.cells import SIZES
from twenty48.game.dealing import random_seed
from twenty48.game.history import History
from twenty48.game.place import GameKind, Place
from twenty48.game.problems import InputError
from twenty48.game.records.attempt import Attempt, id_prefix
from twenty48.game.rules import Game
from twenty48.saving.fields import Data, SaveError, choice, from_text, matching, number, wrong
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import SLOT, Kind, Slot
from twenty48.saving.library import Library
from twenty48.saving.stored_game import LAST_DATE
from twenty48.saving.vault import PROBE

_PLACE_KINDS: tuple[GameKind, ...] = ("own", "challenge", "daily")


class _EarlyGame(NamedTuple):
    id: str
    place: Place
    history: History
    started: int
    updated: int


def _read(data: Data) -> _EarlyGame:
    size, seed = choice(data, "size", tuple(SIZES)), matching(data, "seed", "[a-z0-9 _-]+")
    place = Place.of_seed(choice(data, "kind", _PLACE_KINDS), size, seed)
    moves = matching(data, "moves", "[urdl]*")
    try:
        history = History.begin(Game.new(size, seed)).extended(moves)
    except InputError as error:
        raise SaveError(*error.problems) from error
    if place.kind == "daily" and place != Place.dealing(history.start):
        raise wrong("seed")
    game_id = id_prefix(size, seed) + matching(data, "id", "[a-z0-9]{8}")
    started, updated = number(data, "started", LAST_DATE), number(data, "updated", LAST_DATE)
    return _EarlyGame(game_id, place, history, started, updated)


def _write(_: _EarlyGame) -> Data:
    raise NotImplementedError("only the starter writes one")


# Every release passes over a key that starts with PROBE, and none exports it.
EARLY = Kind(f"{PROBE}:early", _read, _write)


def adopt_stored(library: Library) -> None:
    vault = library.vault
    for key in vault.keys(EARLY.prefix):
        text = vault.get(key)
        if record := library.record(EARLY, key):
            _adopt(library, record.value)
            # The starter may have made another move by now, in another tab.
            if vault.get(key) == text:
                vault.delete_once_saved(key)


def adopt_text(library: Library, text: str) -> None:
    """For a game that the starter could not store."""
    _adopt(library, _read(from_text(text)))


def _adopt(library: Library, early: _EarlyGame) -> None:
    """Another tab may have adopted some or all of these moves, or may be doing so now."""
    moves, start = early.history.moves, early.history.start
    tries = library.tries(start.size, start.seed)
    copies = [saved.attempt for saved in tries if saved.result.trunk == early.id and saved.attempt]
    whole_copy = next((copy for copy in copies if copy.history.moves.startswith(moves)), None)
    if library.read(SLOT, early.place.name) is None:
        attempt = whole_copy or _saved(library, early, copies)
        library.write(SLOT, early.place.name, Slot(attempt.result.id))
    elif not whole_copy:
        in_progress = InProgress.at(library, early.place)
        if moves or not in_progress.history.moves:
            in_progress.switched_to(_saved(library, early, copies))


def _saved(library: Library, early: _EarlyGame, copies: list[Attempt]) -> Attempt:
    """It goes on from a copy that it has overtaken, or branches off from those that differ."""
    history = early.history
    attempt = next((copy for copy in copies if history.moves.startswith(copy.history.moves)), None)
    if attempt is None:
        game_id = f"{early.id}.{random_seed()}" if copies else early.id
        attempt = Attempt.begin(early.place._replace(seed=history.start.seed), early.started)
        attempt = attempt._replace(result=attempt.result._replace(id=game_id))
    if history.moves:
        attempt = attempt.moved_to(history, early.updated)
        attempt = attempt._replace(result=attempt.result._replace(started=early.started))
    library.save(attempt)
    return attempt
