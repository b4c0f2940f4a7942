"""A game as its start and its moves, with a cursor for undo, redo and replays."""

from dataclasses import dataclass, replace

from twenty48.game.rules import DIRECTIONS, Cells, Direction, Game, pack_cells, unpack_cells

# No position is more than this many moves from a stored one, so seeking takes the same
# short time in a game of any length.
CHECKPOINT_GAP = 128

MOVE_BY_LETTER: dict[str, Direction] = {direction[0]: direction for direction in DIRECTIONS}


@dataclass(frozen=True, slots=True)
class History:
    start: Game
    moves: str  # a letter for each; those from the cursor on were undone
    cursor: int
    game: Game  # the position at the cursor
    checkpoints: tuple[str, ...]  # kept as text, so that saving a long game converts nothing

    @classmethod
    def begin(cls, start: Game) -> "History":
        return cls(start, "", 0, start, (snapshot(start),))

    def extended(self, moves: str) -> "History":
        """At the end of these further moves, each of which must move something."""
        game, checkpoints = self.to_end().game, list(self.checkpoints)
        for number, letter in enumerate(moves, len(self.moves) + 1):
            before, game = game, game.play(MOVE_BY_LETTER[letter])
            if game is before:
                raise ValueError(f"move {number} is not possible")
            if number % CHECKPOINT_GAP == 0:
                checkpoints.append(snapshot(game))
        whole = self.moves + moves
        return History(self.start, whole, len(whole), game, tuple(checkpoints))

    @property
    def played(self) -> str:
        return self.moves[: self.cursor]

    @property
    def at_end(self) -> bool:
        return self.cursor == len(self.moves)

    def move_at(self, index: int) -> Direction:
        return MOVE_BY_LETTER[self.moves[index]]

    def play(self, direction: Direction) -> "History":
        """One move on from the cursor, dropping what was undone; itself if nothing can move."""
        game = self.game.play(direction)
        if game is self.game:
            return self
        checkpoints = self.checkpoints[: self.cursor // CHECKPOINT_GAP + 1]
        if (self.cursor + 1) % CHECKPOINT_GAP == 0:
            checkpoints += (snapshot(game),)
        return History(self.start, self.played + direction[0], self.cursor + 1, game, checkpoints)

    def seek(self, cursor: int) -> "History":
        """The same moves with the cursor here, or at the nearer end if this is out of range."""
        cursor = max(0, min(cursor, len(self.moves)))
        known = cursor - cursor % CHECKPOINT_GAP
        if known <= self.cursor <= cursor:
            known, game = self.cursor, self.game
        else:
            cells, score = read_snapshot(self.checkpoints[known // CHECKPOINT_GAP])
            game = Game(cells, self.start.seed, score, self.start.dealt + known)
        for letter in self.moves[known:cursor]:
            game = game.play(MOVE_BY_LETTER[letter])
        return replace(self, cursor=cursor, game=game)

    def without_undone(self) -> "History":
        kept = self.checkpoints[: self.cursor // CHECKPOINT_GAP + 1]
        return replace(self, moves=self.played, checkpoints=kept)

    def to_end(self) -> "History":
        return self if self.at_end else self.seek(len(self.moves))

    def step_to(self, later: "History") -> Direction | None:
        """The move that leads from this position to `later`, if one move does."""
        is_next = later.cursor == self.cursor + 1 and later.start == self.start
        return (
            later.move_at(self.cursor) if is_next and later.moves.startswith(self.played) else None
        )


def snapshot(game: Game) -> str:
    return f"{game.score}:{pack_cells(game.cells).hex()}"


def read_snapshot(text: str) -> tuple[Cells, int]:
    score, _, powers = text.partition(":")
    return unpack_cells(bytes.fromhex(powers)), int(score)
