"""A long game being played out, a part at a time, so that the page stays alive."""

from typing import NamedTuple

from twenty48.game.formats.links import recording_fragment
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History

MOVES_A_TURN = 2000


class Opening(NamedTuple):
    recording: Recording
    so_far: History | None = None

    @property
    def history(self) -> History:
        return History.begin(self.recording.start)

    @property
    def fragment(self) -> str:
        return recording_fragment(self.recording)

    @property
    def progress(self) -> float:
        return self.so_far.cursor / len(self.recording.moves) if self.so_far else 0

    def advanced(self) -> "Opening | History":
        """Raises ValueError at a move that is not possible."""
        so_far = self.recording.played_out(self.so_far, MOVES_A_TURN)
        done = so_far.cursor == len(self.recording.moves)
        return so_far if done else self._replace(so_far=so_far)
