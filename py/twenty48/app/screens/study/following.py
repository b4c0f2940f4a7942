"""A study that keeps up with a game on another device. It is stored, as a game in progress is."""

from dataclasses import dataclass, replace

from twenty48.app.app import App, Screen
from twenty48.app.screens.study.screen import Studying
from twenty48.app.screens.study.state import FOR_FOLLOWING, Branch, Study
from twenty48.app.view import Message, View
from twenty48.game.history import History
from twenty48.saving.fields import Data
from twenty48.saving.kinds import FOLLOWED
from twenty48.words import studying


@dataclass(frozen=True)
class Following(Studying):
    name = "following"
    kept: History | None = None  # what this screen last stored or read

    @classmethod
    def resumed(cls, history: History) -> "Following":
        line, branch = History.begin(history.start), Branch(history, "player")
        study = Study(line, line.game.score, branch if history.moves else None)
        return cls(study.switched(FOR_FOLLOWING).paused(), history)

    def note(self) -> Data:
        return super().note() | {"following": True}

    def settled(self, app: App) -> Screen:
        super().settled(app)  # for what it notes as seen: it changes no screen
        if self.history != self.kept:
            app.library.write(FOLLOWED, "", self.history)
            return replace(self, kept=self.history)
        stored = app.library.read(FOLLOWED)
        if stored and stored != self.kept and stored.start == self.history.start:
            return self.resumed(stored)  # it went on, in another tab or another entry
        return self

    def view(self, app: App) -> View:
        shown = super().view(app)._replace(kind="followed", name=studying.FOLLOWED)
        is_move_due = self.study.can_move and not self.study.free_cells
        if shown.message and shown.message.move and not self.history.moves:
            return shown.saying(shown.message._replace(detail=studying.HOW_TO_FOLLOW))
        return shown.saying(Message("tagline", "", studying.HOW_TO_FOLLOW if is_move_due else ""))
