"""A recorded game being played out, a part at a time, so that the page stays alive."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from twenty48.app.app import App, Screen
from twenty48.app.jobs import Job, Timer
from twenty48.app.view import Message, View
from twenty48.game.formats.links import recording_fragment
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.words import studying

MOVES_A_TURN = 2000
_BREATH = 0.001  # seconds: a real timer, which lets the page paint and hear input

Opened = Callable[[History], Screen]
Refused = Callable[[ValueError], None]


@dataclass(frozen=True)
class Opening(Screen):
    name = "opening"
    recording: Recording
    so_far: History
    opened: Opened  # gives the screen that shows the whole game
    refused: Refused  # is told of a move that turns out to be impossible

    @classmethod
    def of(cls, recording: Recording, opened: Opened, refused: Refused) -> Screen:
        """Most games open at once. Raises ValueError if an early move is impossible."""
        return cls(recording, History.begin(recording.start), opened, refused).advanced()

    @property
    def history(self) -> History:
        return History.begin(self.recording.start)

    @property
    def fragment(self) -> str:
        return recording_fragment(self.recording)

    def wants(self, app: App) -> list[Job]:
        return [Timer(self, _BREATH, lambda: self._advance(app))]

    def view(self, app: App) -> View:
        done = self.so_far.cursor / len(self.recording.moves)
        progress = Message("progress", "", studying.OPENING, done=done)
        best = app.library.best(self.recording.start.size)
        return View("opening", "replay", self.history, best, studying.REPLAY, message=progress)

    def advanced(self) -> Screen:
        so_far = self.recording.played_out(self.so_far, MOVES_A_TURN)
        if so_far.cursor == len(self.recording.moves):
            return self.opened(so_far.seek(self.recording.cursor))
        return replace(self, so_far=so_far)

    def _advance(self, app: App) -> None:
        try:
            app.screen = self.advanced()
        except ValueError as error:
            self.refused(error)
