"""The review screen: a study of a whole game, with the coach's word on each move."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, get_args

from twenty48.app.app import App, Screen
from twenty48.app.grading import Grading
from twenty48.app.jobs import Job
from twenty48.app.screens.review import verdicts
from twenty48.app.screens.review.results import store_results
from twenty48.app.screens.study.screen import Studying
from twenty48.app.screens.study.state import Study
from twenty48.app.view import Progress, View
from twenty48.coach.judgement import Judgement
from twenty48.coach.moments import Moment
from twenty48.coach.questions import Judge
from twenty48.game.goals import next_goal
from twenty48.game.history import History
from twenty48.game.rules import Direction, goal_tile
from twenty48.saving.fields import Data, SaveError, choice, number
from twenty48.words import games
from twenty48.words import reviewing as words

Phase = Literal[
    "waiting",  # at the game's end, to go to the first key move once all are judged
    "browsing",  # anywhere in the game, or in other moves that the player is trying
    "asking",  # at a key move, whose answer is hidden
    "tried",  # the board shows the player's answer, and another move is another answer
    "found",  # the same once the coach has passed it, so that they can play on
    "answered",  # the board before the move, with both moves marked
    "played",  # these two show the board after a move, without its new tile
    "better",
    "following",  # the coach goes on from the better move
]

_MOVES_THAT_FOLLOW = 4  # a better move, to show what it leads to


@dataclass(frozen=True)
class Reviewing(Studying):
    name = "review"
    goal: int
    phase: Phase
    stored: Grading | None = None  # the last whose results have been stored

    @classmethod
    def of(cls, study: Study) -> "Reviewing":
        """It starts from its first key move, unless the player is looking at some move."""
        study = study.switched(study.switches._replace(choosing_tiles=False)).paused()
        goal = _goal_played_for(study.line)
        if study.branch or 0 < study.line.cursor < len(study.line.moves):
            return cls(study, goal, "browsing")
        return cls(study.seek(len(study.line.moves)), goal, "waiting")

    @classmethod
    def restored(cls, study: Study, note: Data) -> Screen:
        with suppress(SaveError):  # another release's note
            return cls(study, number(note, "review"), choice(note, "phase", get_args(Phase)))
        return Studying(study)

    def note(self) -> Data:
        return self.study.note() | {"review": self.goal, "phase": self.phase}

    @property
    def arrows_seek(self) -> bool:
        return super().arrows_seek and self.phase != "asking"

    @property
    def hint_goal(self) -> int | None:
        """Hints agree with the review until its goal is made."""
        return self.goal if self.goal > max(self.history.game.cells) else None

    @property
    def goals(self) -> list[int]:
        """From the start's next tile, to the winning one or one past the game's own."""
        line = self.study.line
        least = next_goal(line.start.cells)
        most = max(2 * _goal_played_for(line), goal_tile(line.game.size))
        return [1 << power for power in range(least.bit_length() - 1, most.bit_length())]

    # What the coach has said

    def grading(self, app: App) -> Grading:
        return app.analysis.grading(self.study.line, self.goal)

    def judgement(self, app: App) -> Judgement | None:
        """Of the move that the game itself made from here, or from where the branch leaves it."""
        cursor = min(self.study.line.cursor, self.history.cursor)
        judgements = self.grading(app).judgements
        return judgements[cursor] if cursor < len(judgements) else None

    def moment(self, app: App) -> Moment | None:
        review, cursor = self.grading(app).review, self.study.line.cursor
        if not review or self.study.is_playing or self.history.cursor < cursor:
            return None
        return next((moment for moment in review.moments if moment.cursor == cursor), None)

    def moment_beside(self, app: App, way: Literal[-1, 1]) -> int | None:
        """The cursor of the next key move, or with −1 of the one before."""
        review, cursor = self.grading(app).review, self.study.line.cursor
        cursors = [moment.cursor for moment in review.moments] if review else []
        if way > 0:
            return min((other for other in cursors if other > cursor), default=None)
        return max((other for other in cursors if other < cursor), default=None)

    @property
    def _try_question(self) -> Judge | None:
        if not self.study.is_players_try:
            return None
        return Judge.next_moves(self.history.seek(self.history.cursor - 1), self.goal)

    def wants(self, app: App) -> list[Job]:
        jobs = super().wants(app) + app.analysis.jobs_for(self._try_question)
        grading = self.grading(app)
        return jobs if grading.review else [*jobs, grading]

    def settled(self, app: App) -> "Reviewing":
        super().settled(app)
        grading, screen = self.grading(app), self
        if grading.judgements:
            self.note_advice(app)
        if grading.review and self.stored is not grading:
            if self.goal == _goal_played_for(self.study.line):
                store_results(app.library, self.study.line, grading.review)
            screen = replace(self, stored=grading)
        if grading.review and self.phase == "waiting":
            cursors = [moment.cursor for moment in grading.review.moments]
            first = self.study.seek(min(cursors, default=self.history.cursor))
            screen = replace(screen, study=first, phase="browsing")
        if screen.phase == "browsing" and not screen.study.branch:
            moment = screen.moment(app)
            if moment and moment.kind == "fault":
                screen = replace(screen, phase="asking")
        tried = app.analysis.answer(self._try_question)
        if self.phase == "tried" and tried and not tried[0].is_fault:
            screen = replace(screen, phase="found")
        return screen

    # What it shows

    def view(self, app: App) -> View:
        study, grading = self.study, self.grading(app)
        moment, judgement = self.moment(app), self.judgement(app)
        shown = super().view(app)._replace(row=self.row(app))
        if not study.branch:
            shown = shown._replace(name=words.REVIEW)
        if review := grading.review:
            shown = shown._replace(notes=games.notes(verdicts.place_in(review, moment)))
        elif not (judgement or study.branch):
            judged, moves = len(grading.judgements), len(study.line.moves)
            return shown._replace(progress=Progress(words.progress(judged, moves), judged / moves))
        if self.phase == "following":
            better = self.history.move_at(study.line.cursor)
            return shown._replace(tagline=words.coach_goes_on(better))
        if self.history.cursor > study.line.cursor:
            tried = app.analysis.answer(self._try_question)
            return verdicts.of_try(shown, tried[0], self.phase == "found") if tried else shown
        if review and moment and moment.kind == "luck" and not study.branch:
            return verdicts.of_luck(shown, moment, review.moves[moment.move])
        if not judgement:
            is_past_goal = review and not (study.branch or study.line.at_end)
            return shown._replace(tagline=words.AFTER_THE_GOAL) if is_past_goal else shown
        if self.phase in ("played", "better"):
            return verdicts.of_board_after(shown, judgement, is_better=self.phase == "better")
        if moment and self.phase == "asking":
            return verdicts.question(shown, moment, judgement)
        return verdicts.of_move(shown, moment, judgement)

    def row(self, app: App) -> Literal["asking", "comparing", "trying", "stepping"]:
        """Which row css/review.css shows under the chart."""
        if self.phase == "asking":
            return "asking"
        if self.phase in ("tried", "found"):
            return "comparing"
        if self.study.branch:
            return "trying"
        moment, judgement = self.moment(app), self.judgement(app)
        is_fault = judgement and judgement.is_fault and not (moment and moment.kind == "luck")
        return "comparing" if is_fault and not self.study.is_playing else "stepping"

    # Commands

    def with_study(self, study: Study) -> "Reviewing":
        phase: Phase = "browsing"
        if self.study.branch and not study.branch:
            phase = "answered"
        elif study.history == self.history:
            phase = "answered" if self.phase in ("played", "better") else self.phase
        elif self.phase == "following" and study.branch and study.branch.mover == "coach":
            phase = "following"
        return replace(self, study=study, phase=phase)

    def move(self, direction: Direction) -> Studying:
        if self.phase in ("played", "better"):  # that board has no new tile, so none can be played
            return replace(self, phase="answered")
        if self.phase in ("asking", "tried"):  # a second guess is at the same question
            question = self.study.back_to_line()
            tried = question.try_move(direction)
            return self if tried is question else replace(self, study=tried, phase="tried")
        return super().move(direction)

    def compare(self, phase: Literal["answered", "played", "better"]) -> "Reviewing":
        study = self.study.back_to_line()
        study = study.switched(study.switches._replace(hints=False))
        return replace(self, study=study, phase=phase)

    def follow_better(self, app: App) -> "Reviewing":
        """Play the better move, and then the coach's next few."""
        if not (judgement := self.judgement(app)):
            return self
        study = self.study.back_to_line().try_move(judgement.best).auto_play(_MOVES_THAT_FOLLOW)
        return replace(self, study=study, phase="following")

    def at(self, cursor: int) -> "Reviewing":
        return replace(self, study=self.study.back_to_line().seek(cursor), phase="browsing")

    def aiming_at(self, goal: int) -> "Reviewing":
        if goal == self.goal:
            return self
        return replace(self.at(len(self.study.line.moves)), goal=goal, phase="waiting")


def go_to_moment(app: App, way: Literal[-1, 1]) -> None:
    """The takeaway comes after the last key move."""
    if not isinstance(screen := app.screen, Reviewing):
        return
    if (cursor := screen.moment_beside(app, way)) is not None:
        app.screen = screen.at(cursor)
    elif way > 0 and screen.grading(app).review:
        app.open("takeaway")


def _goal_played_for(line: History) -> int:
    """The next tile, on the board before the game's last move."""
    return next_goal(line.seek(len(line.moves) - 1).game.cells)
