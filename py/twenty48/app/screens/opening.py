"""A recorded game being played out, a part at a time, so that the page stays alive."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from twenty48.app.app import App, Screen
from twenty48.app.jobs import Ask, Job
from twenty48.app.view import Progress, View
from twenty48.game.formats.links import recording_fragment
from twenty48.game.formats.replay_code import Recording
from twenty48.game.history import History
from twenty48.words import studying

MOVES_A_TURN = 2000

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
        return [_NextPart(app, self)]

    def view(self, app: App) -> View:
        progress = Progress(studying.OPENING, self.so_far.cursor / len(self.recording.moves))
        best = app.library.best(self.recording.start.size)
        return View("opening", "replay", self.history, best, studying.REPLAY, progress=progress)

    def advanced(self) -> Screen:
        so_far = self.recording.played_out(self.so_far, MOVES_A_TURN)
        if so_far.cursor == len(self.recording.moves):
            return self.opened(so_far.seek(self.recording.cursor))
        return replace(self, so_far=so_far)


class _NextPart(NamedTuple):
    app: App
    opening: Opening
    needs_coach: bool = False

    async def run(self, ask: Ask) -> None:
        await asyncio.sleep(0.001)  # a real timer, which lets the page paint and hear input
        try:
            self.app.screen = self.opening.advanced()
        except ValueError as error:
            self.opening.refused(error)
