"""The review screen: a study of a whole game, with the coach's word on each move."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, get_args

from twenty48.app.app import App, Screen
from twenty48.app.grading import Grading
from twenty48.app.jobs import Job
from twenty48.app.path import Path
from twenty48.app.screens.review import verdicts
from twenty48.app.screens.review.results import store_results
from twenty48.app.screens.review.takeaway import Takeaway
from twenty48.app.screens.study.screen import Studying
from twenty48.app.screens.study.state import BOTH_OFF, Study
from twenty48.app.view import Message, Row, View
from twenty48.coach.judgement import Judgement
from twenty48.coach.moments import Moment
from twenty48.coach.questions import Judge
from twenty48.game.goals import next_goal
from twenty48.game.history import History
from twenty48.game.rules import Direction, goal_tile
from twenty48.plan import Home
from twenty48.saving.fields import Data, SaveError, choice, number
from twenty48.words import games
from twenty48.words import reviewing as words

Scope = Literal[
    "key-moves",  # the takeaway and a few moves, with few controls
    "every-move",  # with the chart, and all the controls of a study
]
Phase = Literal[
    "takeaway",  # at the game's end
    "finished",  # the same, after the last key move
    "asking",  # at a key move, whose answer is hidden
    "tried",  # the board shows the player's answer, and another move is another answer
    "found",  # the same once it has been accepted, so that they can play on
    "answered",  # the board before the move, with both moves marked
    "played",  # these two show the board after a move, without its new tile
    "better",
    "following",  # the coach goes on from the better move
    "browsing",  # at any other move of the game, or in moves that the player is trying
]

_MOVES_THAT_FOLLOW = 4  # by the coach after a better one, to show what that leads to


@dataclass(frozen=True)
class Reviewing(Studying):
    name = "review"
    goal: int
    scope: Scope
    phase: Phase
    takeaway: Takeaway | None = None  # it is there once the screen has settled

    @classmethod
    def of(cls, study: Study) -> "Reviewing":
        """It opens on the takeaway, unless the player is looking at some move."""
        study = study.switched(study.switches._replace(choosing_tiles=False)).paused()
        screen = cls(study, _goal_played_for(study.line), "every-move", "browsing")
        is_at_a_move = study.branch or 0 < study.line.cursor < len(study.line.moves)
        return screen if is_at_a_move else screen._at_takeaway("takeaway")

    @classmethod
    def restored(cls, study: Study, note: Data) -> Screen:
        with suppress(SaveError):  # another release's note
            scope = choice(note, "scope", get_args(Scope))
            return cls(study, number(note, "review"), scope, choice(note, "phase", get_args(Phase)))
        return Studying(study)

    def note(self) -> Data:
        return self.study.note() | {"review": self.goal, "scope": self.scope, "phase": self.phase}

    @property
    def is_at_takeaway(self) -> bool:
        return self.phase in ("takeaway", "finished")

    @property
    def arrows_seek(self) -> bool:
        return super().arrows_seek and (self.scope == "every-move" or self.is_at_takeaway)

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

    @property
    def moments(self) -> list[Moment]:
        """From the costliest or, beside the chart of every move, in the order of play."""
        moments = self.takeaway.moments if self.takeaway else []
        return moments if self.scope == "key-moves" else sorted(moments)

    @property
    def later_moments(self) -> list[Moment]:
        moments, cursor = self.moments, self.study.line.cursor
        if self.scope == "every-move":
            return [moment for moment in moments if moment.move > cursor]
        moves = [moment.move for moment in moments]
        return moments[moves.index(cursor) + 1 :] if cursor in moves else moments

    @property
    def moment(self) -> Moment | None:
        cursor = self.study.line.cursor
        if self.study.is_playing or self.history.cursor < cursor:
            return None
        return next((moment for moment in self.moments if moment.move == cursor), None)

    def _try_question(self, app: App) -> Judge | None:
        if not self.study.is_players_try:
            return None
        before = self.history.seek(self.history.cursor - 1)
        return Judge.next_move(before, self.goal, app.analysis.home(before))

    def wants(self, app: App) -> list[Job]:
        jobs = super().wants(app) + app.analysis.jobs_for(self._try_question(app))
        grading = self.grading(app)
        return jobs if grading.review else [*jobs, grading]

    def settled(self, app: App) -> "Reviewing":
        super().settled(app)  # for what it notes as seen: it changes no screen
        grading, line, screen = self.grading(app), self.study.line, self
        if grading.judgements:
            self.note_advice(app)
        if not self.takeaway or self.takeaway.review is not grading.review:
            takeaway = Takeaway.of(Path(app.library), line, grading.review)
            if grading.review and self.goal == _goal_played_for(line):
                store_results(app.library, line, grading.review, takeaway.habit)
            screen = replace(self, takeaway=takeaway)
        if self.phase == "tried" and screen._is_answered_well(app):
            return replace(screen, phase="found")
        return screen

    def _is_answered_well(self, app: App) -> bool:
        tried, asked = app.analysis.answer(self._try_question(app)), self.judgement(app)
        return bool(tried and asked and self.takeaway and self.takeaway.accepts(tried[0], asked))

    # What it shows

    def marked_home(self, app: App) -> Home | None:
        if self.is_at_takeaway:
            return app.analysis.home(self.history, 0)
        return None if self.history.game.won else app.analysis.home(self.history)

    def view(self, app: App) -> View:
        study, grading, judgement = self.study, self.grading(app), self.judgement(app)
        shown = super().view(app)._replace(row=self.row(app))
        if self.scope == "key-moves":
            shown = shown._replace(layout="review")
        if not study.branch:
            shown = shown._replace(name=words.REVIEW)
        if moment := self.moment:
            place = words.moment_of(self.moments.index(moment) + 1, len(self.moments))
            shown = shown._replace(notes=games.notes(place))
        if not (grading.review or judgement or study.branch):
            judged, moves = len(grading.judgements), len(study.line.moves)
            progress = Message("progress", "", words.progress(judged, moves), done=judged / moves)
            shown = shown.saying(progress)
        if self.is_at_takeaway and self.takeaway:
            return verdicts.of_game(shown, self.takeaway)
        if self.phase == "following":
            better = self.history.move_at(study.line.cursor)
            return shown.saying(Message("tagline", "", words.coach_goes_on(better)))
        if self.history.cursor > study.line.cursor:
            tried = app.analysis.answer(self._try_question(app))
            return verdicts.of_try(shown, tried[0], self.phase == "found") if tried else shown
        if not judgement:
            is_past_goal = grading.review and not (study.branch or study.line.at_end)
            return shown.saying(
                Message("tagline", "", words.AFTER_THE_GOAL if is_past_goal else "")
            )
        if self.phase in ("played", "better"):
            return verdicts.of_board_after(shown, judgement, is_better=self.phase == "better")
        if self.phase == "asking" and judgement.slip:
            habit = self.takeaway.habit if self.takeaway else ""
            return verdicts.habit_question(shown, judgement, habit)
        if self.phase == "asking":
            return verdicts.question(shown, judgement, is_turn=bool(moment and moment.turn))
        return verdicts.of_move(shown, judgement)

    def row(self, app: App) -> Row:
        """Which controls css/review.css shows under the board."""
        if self.phase in ("takeaway", "finished", "asking"):
            return self.phase
        if self.phase in ("tried", "found"):
            return "comparing"
        if self.study.branch:
            return "trying"
        judgement = self.judgement(app)
        is_fault = judgement and judgement.is_fault and not self.study.is_playing
        return "comparing" if is_fault or self.moment or self.scope == "key-moves" else "stepping"

    def leads_with_sequel(self, app: App) -> bool:
        """Where a fault has no simple reason, "And then?" is the way to see it."""
        judgement = self.judgement(app)
        is_unexplained = bool(judgement and judgement.is_fault and not judgement.fault)
        return is_unexplained and self.row(app) == "comparing"

    # Commands

    def with_study(self, study: Study) -> "Reviewing":
        """Keys that step through the game, or ask for a hint, lead from the key moves to all."""
        if study == self.study:
            return self
        phase: Phase = "browsing"
        if self.study.branch and not study.branch:
            phase = "answered"
        elif self.phase == "following" and study.branch and study.branch.mover == "coach":
            phase = "following"
        is_only_a_try = (
            study.branch or self.study.branch
        ) and study.switches == self.study.switches
        stays_at_move = study.line.cursor == self.study.line.cursor and not self.is_at_takeaway
        scope = self.scope if is_only_a_try and stays_at_move else "every-move"
        return replace(self, study=study, scope=scope, phase=phase)

    def move(self, direction: Direction) -> Studying:
        if self.phase in ("played", "better"):  # that board has no new tile, so none can be played
            return replace(self, phase="answered")
        if self.scope == "key-moves" and self.phase in ("asking", "tried", "answered"):
            question = self.study.back_to_line()  # a second guess is at the same question
            tried = question.try_move(direction)
            return self if tried is question else replace(self, study=tried, phase="tried")
        return super().move(direction)

    def compare(self, phase: Literal["answered", "played", "better"]) -> "Reviewing":
        return replace(self, study=self.study.back_to_line().switched(BOTH_OFF), phase=phase)

    def follow_better(self, app: App) -> "Reviewing":
        """Play the better move, and then the coach's next few."""
        if not (judgement := self.judgement(app)):
            return self
        study = self.study.back_to_line().try_move(judgement.better).auto_play(_MOVES_THAT_FOLLOW)
        return replace(self, study=study, phase="following")

    def next_moment(self) -> "Reviewing":
        """The takeaway comes before the first key move, and again after the last."""
        if not (self.takeaway and self.takeaway.review):
            return self
        later = self.later_moments
        return self._at_moment(later[0].move) if later else self._at_takeaway("finished")

    def previous_moment(self) -> "Reviewing":
        ahead = [] if self.is_at_takeaway else [moment.move for moment in self.later_moments]
        earlier = [
            it.move for it in self.moments if it.move not in (self.study.line.cursor, *ahead)
        ]
        if earlier and self.phase != "takeaway":
            return self._at_moment(earlier[-1])
        return self._at_takeaway("takeaway")

    def every_move(self) -> "Reviewing":
        first = min((moment.move for moment in self.moments), default=0)
        return replace(self, scope="every-move")._at_moment(first)

    def aiming_at(self, goal: int) -> "Reviewing":
        return self if goal == self.goal else replace(self, goal=goal, takeaway=None)

    def _at_moment(self, cursor: int) -> "Reviewing":
        phase: Phase = "asking" if self.scope == "key-moves" else "browsing"
        return replace(self, study=self.study.back_to_line().seek(cursor), phase=phase)

    def _at_takeaway(self, phase: Literal["takeaway", "finished"]) -> "Reviewing":
        study = self.study.back_to_line().switched(BOTH_OFF).seek(len(self.study.line.moves))
        return replace(self, study=study, scope="key-moves", phase=phase)


def _goal_played_for(line: History) -> int:
    """The next tile, on the board before the game's last move."""
    return next_goal(line.seek(len(line.moves) - 1).game.cells)
