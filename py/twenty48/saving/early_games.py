"""Games that the starter took the moves of, and how each becomes an ordinary game."""

from typing import NamedTuple

from twenty48.game.cells import SIZES
from twenty48.game.dealing import random_seed
from twenty48.game.history import History
from twenty48.game.place import GameKind, Place
from twenty48.game.records.attempt import Attempt, id_prefix
from twenty48.game.rules import Game
from twenty48.saving.fields import Data, SaveError, choice, from_text, matching, number
from twenty48.saving.in_progress import InProgress
from twenty48.saving.kinds import Kind
from twenty48.saving.library import Library
from twenty48.saving.vault import PROBE

_PLACE_KINDS: tuple[GameKind, ...] = ("own", "challenge", "daily")
_LAST_DATE = 2**46  # in milliseconds: the year 4199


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
    except ValueError as error:
        raise SaveError(str(error)) from error
    if place.kind == "daily" and place != Place.dealing(history.start):
        raise SaveError("it is no day's daily")
    game_id = id_prefix(size, seed) + matching(data, "id", "[a-z0-9]{8}")
    started, updated = number(data, "started", _LAST_DATE), number(data, "updated", _LAST_DATE)
    return _EarlyGame(game_id, place, history, started, updated)


def _write(_: _EarlyGame) -> Data:
    raise NotImplementedError("only the starter writes one")


# Every release passes over a key that starts with PROBE, and none exports it.
EARLY = Kind(f"{PROBE}:early", "game", _read, _write)


def adopt_stored(library: Library) -> None:
    vault = library.vault
    for key in vault.keys(EARLY.prefix):
        text = vault.get(key)
        if record := library.record(EARLY, key):
            _adopt(library, record.value)
            # The starter may have made another move by now, in another tab.
            if not vault.waiting and vault.get(key) == text:
                vault.put(key, None)


def adopt_text(library: Library, text: str) -> None:
    """For a game that the starter could not store."""
    _adopt(library, _read(from_text(text)))


def _adopt(library: Library, early: _EarlyGame) -> None:
    """Another tab may have adopted some or all of these moves, and may have played on."""
    moves, start = early.history.moves, early.history.start
    tries = library.tries(start.size, start.seed)
    copies = [saved.attempt for saved in tries if saved.result.trunk == early.id and saved.attempt]
    if any(copy.history.moves.startswith(moves) for copy in copies):
        return
    in_progress = InProgress.at(library, early.place)
    if in_progress.history.moves and not moves:
        return
    attempt = next((copy for copy in copies if moves.startswith(copy.history.moves)), None)
    if attempt is None:
        game_id = f"{early.id}.{random_seed()}" if copies else early.id
        attempt = Attempt.begin(early.place._replace(seed=start.seed), early.started)
        attempt = attempt._replace(result=attempt.result._replace(id=game_id))
    if moves:
        result = attempt.moved_to(early.history, early.updated).result
        attempt = Attempt(result._replace(started=early.started), early.history, attempt.win_seen)
    library.save(attempt)
    in_progress.switched_to(attempt)
