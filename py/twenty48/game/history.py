"""A game as its start and its moves, with a cursor for undo, redo and replays."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile, zip_longest
from typing import NamedTuple

from twenty48.game import problems
from twenty48.game.cells import Cells
from twenty48.game.dealing import draw_tile, random_seed, with_tile
from twenty48.game.problems import InputError
from twenty48.game.rules import Game
from twenty48.game.sliding import MOVE_BY_LETTER as MOVE_BY_LETTER
from twenty48.game.sliding import Direction, slide
from twenty48.game.snapshots import read_snapshot, snapshot

# No position is more than this many moves from a stored one, so seeking takes the same
# short time in a game of any length.
CHECKPOINT_GAP = 128

# A move's new tile is one of these, or a `given_tile`.
SEEDED = 0  # the one that the seed deals
AWAITED = 1  # none yet: the player is about to choose it
_FIRST_GIVEN = 2  # from here on, each cell has a code for a 2 and then one for a 4


def given_tile(cell: int, value: int) -> int:
    return _FIRST_GIVEN + 2 * cell + (1 if value == 4 else 0)


def _cell_and_value(given: int) -> tuple[int, int]:
    cell, is_four = divmod(given - _FIRST_GIVEN, 2)
    return cell, 4 if is_four else 2


def without_seeded_end(tiles: bytes) -> bytes:
    """Tiles as they are kept: those that the seed deals are left off the end."""
    return tiles.rstrip(bytes([SEEDED]))


class Turn(NamedTuple):
    before: Cells
    move: Direction
    after: Cells  # with the new tile


@dataclass(frozen=True, slots=True)
class History:
    start: Game
    moves: str  # a letter for each; those from the cursor on were undone
    cursor: int
    game: Game  # the position at the cursor
    checkpoints: tuple[str, ...]  # kept as text, so that saving a long game converts nothing
    tiles: bytes = b""  # each move's new tile; it stops where all the rest are seeded

    @classmethod
    def begin(cls, start: Game) -> "History":
        return cls(start, "", 0, start, (snapshot(start.cells, start.score),))

    @property
    def played(self) -> str:
        return self.moves[: self.cursor]

    @property
    def at_end(self) -> bool:
        return self.cursor == len(self.moves)

    @property
    def last_tile(self) -> int:
        """The new tile of the move before the cursor."""
        return self.tiles[self.cursor - 1] if 0 < self.cursor <= len(self.tiles) else SEEDED

    def move_at(self, index: int) -> Direction:
        return MOVE_BY_LETTER[self.moves[index]]

    def play(self, direction: Direction, tile: int = SEEDED) -> "History":
        """One move on from the cursor, dropping what was undone; itself if nothing can move."""
        game = _next(self.game, direction, tile)
        if game is self.game:
            return self
        cursor = self.cursor + 1
        checkpoints = self._checkpoints_so_far()
        if cursor % CHECKPOINT_GAP == 0:
            checkpoints += (snapshot(game.cells, game.score),)
        tiles = self._tiles_then(bytes([tile]))
        return History(self.start, self.played + direction[0], cursor, game, checkpoints, tiles)

    def play_by_chance(self, direction: Direction) -> "History":
        """With a tile of its own: the seed's would show what a game in progress has in store."""
        cells = slide(self.game.cells, direction).cells
        if cells == self.game.cells:
            return self
        empty = [cell for cell, tile in enumerate(cells) if not tile]
        choice, value = draw_tile(random_seed(), 0, len(empty))
        return self.play(direction, given_tile(empty[choice], value))

    def extended(self, moves: str, tiles: bytes = b"") -> "History":
        """As `play` for each of these, but raises ValueError at one that is not possible."""
        game = self.game
        checkpoints = list(self._checkpoints_so_far())
        tiles = tiles[: len(moves)]
        turns = zip_longest(moves, tiles)
        for number, (letter, tile) in enumerate(turns, self.cursor + 1):
            before, game = game, _next(game, MOVE_BY_LETTER[letter], tile)
            if game is before:
                raise InputError(problems.IMPOSSIBLE_MOVE.given(count=number))
            if number % CHECKPOINT_GAP == 0:
                checkpoints.append(snapshot(game.cells, game.score))
        whole = self.played + moves
        tiles = self._tiles_then(tiles)
        return History(self.start, whole, len(whole), game, tuple(checkpoints), tiles)

    def seek(self, cursor: int) -> "History":
        """The same moves with the cursor here, or at the nearer end if this is out of range."""
        cursor = max(0, min(cursor, len(self.moves)))
        known = cursor - cursor % CHECKPOINT_GAP  # the nearest earlier position that is at hand
        if known <= self.cursor <= cursor:
            known, game = self.cursor, self.game
        else:
            cells, score = read_snapshot(self.checkpoints[known // CHECKPOINT_GAP])
            game = Game(cells, self.start.seed, score, self.start.dealt + known)
        for letter, tile in zip_longest(self.moves[known:cursor], self.tiles[known:cursor]):
            game = _next(game, MOVE_BY_LETTER[letter], tile)
        return replace(self, cursor=cursor, game=game)

    def turns(self) -> Iterator[Turn]:
        """Each move from the cursor on."""
        game = self.game
        for letter, tile in zip_longest(self.moves[self.cursor :], self.tiles[self.cursor :]):
            before, game = game, _next(game, MOVE_BY_LETTER[letter], tile)
            yield Turn(before.cells, MOVE_BY_LETTER[letter], game.cells)

    def turns_before(self, tile: int) -> Iterator[Turn]:
        """Those up to the one that makes this tile."""
        return takewhile(lambda turn: max(turn.before) < tile, self.turns())

    def to_end(self) -> "History":
        return self if self.at_end else self.seek(len(self.moves))

    def without_undone(self) -> "History":
        return self.extended("")

    def holds(self, part: "History") -> bool:
        """Whether its moves, undone ones included, begin with all of the other's."""
        return self.seek(len(part.moves)).without_undone() == part.to_end()

    def step_to(self, later: "History") -> Direction | None:
        """The move that leads from this position to `later`, if one move does."""
        is_next = (
            later.cursor == self.cursor + 1
            and later.start == self.start
            and later.moves.startswith(self.played)
            and without_seeded_end(later.tiles[: self.cursor]) == self._tiles_then(b"")
        )
        return later.move_at(self.cursor) if is_next else None

    def _checkpoints_so_far(self) -> tuple[str, ...]:
        return self.checkpoints[: self.cursor // CHECKPOINT_GAP + 1]

    def _tiles_then(self, more: bytes) -> bytes:
        """The tiles up to the cursor, and then these."""
        tiles = self.tiles[: self.cursor]
        if without_seeded_end(more):
            tiles = tiles.ljust(self.cursor, bytes([SEEDED])) + more
        return without_seeded_end(tiles)


def _next(game: Game, direction: Direction, tile: int | None) -> Game:
    """The same game if nothing moves, or if the tile's cell is taken."""
    if tile is None or tile == SEEDED:
        return game.play(direction)
    cells, gained, _ = slide(game.cells, direction)
    if cells == game.cells:
        return game
    if tile != AWAITED:
        cell, value = _cell_and_value(tile)
        if cell >= len(cells) or cells[cell]:
            return game
        cells = with_tile(cells, cell, value)
    return Game(cells, game.seed, game.score + gained, game.dealt + 1)
