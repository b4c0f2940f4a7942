"""The screens that show a game without playing it. Neither can reach a stored game."""

from dataclasses import replace
from typing import NamedTuple

from twenty48.game.history import History
from twenty48.game.links import replay_fragment
from twenty48.game.replay_code import Recording
from twenty48.game.rules import Direction
from twenty48.game.seeds import random_seed
from twenty48.saving.data import Data, field, number
from twenty48.saving.games import read_history, write_history
from twenty48.saving.kinds import Kind

MOVES_A_TURN = 1000  # played out between two drawings of the page


class Study(NamedTuple):
    """A game to step through, and perhaps the coach's own line from one of its positions."""

    line: History
    final_score: int
    branch: History | None = None
    playing: bool = False

    @classmethod
    def of(cls, history: History) -> "Study":
        """At the start of the moves before the cursor."""
        return cls(history.without_undone().seek(0), history.game.score)

    @property
    def history(self) -> History:
        return self.branch or self.line

    @property
    def fragment(self) -> str:
        return replay_fragment(Recording(self.line.start, self.line.moves))

    @property
    def at_end(self) -> bool:
        return self.history.at_end and (not self.branch or self.branch.game.over)

    def showing(self, history: History) -> "Study":
        study = self._replace(branch=history) if self.branch else self._replace(line=history)
        return study._replace(playing=self.playing and not study.at_end)

    def seek(self, cursor: int) -> "Study":
        return self.paused().showing(self.history.seek(cursor))

    def step(self, moves: int) -> "Study":
        return self.seek(self.history.cursor + moves)

    def move(self, direction: Direction) -> "Study":
        return self.step({"left": -1, "right": 1}.get(direction, 0))

    def paused(self) -> "Study":
        return self._replace(playing=False)

    def toggled(self) -> "Study":
        return (self.seek(0) if self.at_end else self)._replace(playing=not self.playing)

    def auto_play(self) -> "Study":
        # Another seed, or the copy would show the tiles that the real game has in store.
        copy = replace(self.history.game, seed=random_seed(), dealt=0)
        return self._replace(branch=History.begin(copy), playing=True)


class Opening(NamedTuple):
    """A long game being played out, a part at a time, so that the page stays alive."""

    recording: Recording
    so_far: History

    @property
    def history(self) -> History:
        return History.begin(self.recording.start)

    @property
    def fragment(self) -> str:
        return replay_fragment(self.recording)

    def advanced(self) -> "Opening | Study":
        """Raises ValueError at a move that is not possible."""
        done, moves = len(self.so_far.moves), self.recording.moves
        so_far = self.so_far.extended(moves[done : done + MOVES_A_TURN])
        return self._replace(so_far=so_far) if so_far.cursor < len(moves) else Study.of(so_far)


class Position(NamedTuple):
    """Where a study had got to, for Reload and Back. Safari rations writes to the address."""

    cursor: int
    branch: History | None


def _write_position(position: Position) -> Data:
    cursor, branch = position
    if not branch:
        return {"cursor": cursor, "branch": ...}
    start = {"size": branch.start.size, "seed": branch.start.seed}
    return {"cursor": cursor, "branch": write_history(branch) | start}


def _read_position(data: Data) -> Position:
    if "branch" not in data:
        return Position(number(data, "cursor"), None)
    branch = field(data, "branch", dict)
    history = read_history(branch, number(branch, "size", 8), field(branch, "seed", str), dealt=0)
    return Position(number(data, "cursor"), history)


POSITION = Kind("position", "position", _read_position, _write_position)
