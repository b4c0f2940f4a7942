"""The study screen: any game or position, to step through, vary and ask the coach about.

It holds nothing that can reach a stored game.
"""

from typing import TYPE_CHECKING, NamedTuple

from twenty48.app.cells import next_cell
from twenty48.game.formats.links import recording_fragment
from twenty48.game.formats.replay_code import Recording
from twenty48.game.goals import next_goal
from twenty48.game.history import AWAITED, History, given_tile
from twenty48.game.rules import Direction, Game

if TYPE_CHECKING:
    from twenty48.coach.hints import Hint
    from twenty48.coach.moments import Moment
    from twenty48.coach.review import Judgement, Review


class Study(NamedTuple):
    line: History  # the game itself; its cursor is where the branch leaves it
    final_score: int
    branch: History | None = None  # the same game with other moves from there on
    playing: bool = False
    by_coach: bool = False  # whether the branch's last move was the coach's
    choosing: bool = False  # whether the player places each new tile
    selected: int = 0  # the cell that the keys would place it on
    hinting: bool = False
    reviewing: bool = False
    goal: int = 0  # of the review
    waiting: bool = False  # whether to go to its first moment, once it is made
    answered: bool = False  # whether the answer to this key moment may show
    comparing: Direction | None = None  # the move whose board is pictured, with no new tile
    until: int = 0  # where the coach's few moves stop, if the branch is those
    # The coach's answers. The first two count only for the position that they name.
    hinted: "tuple[Game, Hint] | None" = None
    tried: "tuple[Game, Judgement] | None" = None
    judgements: "tuple[Judgement, ...] | None" = None  # None until kept ones have been looked for
    summary: "Review | None" = None

    @classmethod
    def of(cls, history: History) -> "Study":
        """The moves before the cursor, at their end."""
        return cls(history.without_undone(), history.game.score)

    @property
    def history(self) -> History:
        return self.branch or self.line

    @property
    def pictured(self) -> History:
        return self.line.play(self.comparing, AWAITED) if self.comparing else self.history

    @property
    def fragment(self) -> str:
        return recording_fragment(Recording.of(self.line))

    @property
    def is_on_game(self) -> bool:
        return bool(self.line.moves) and not self.branch

    @property
    def is_varied(self) -> bool:
        """Whether the board shows a position that the game itself did not have."""
        return self.history.cursor > self.line.cursor

    @property
    def placing(self) -> bool:
        return self.history.last_tile == AWAITED

    @property
    def wants_hint(self) -> bool:
        return self.hinting and not (self.placing or self.history.game.over)

    @property
    def hint(self) -> "Hint | None":
        game, hint = self.hinted or (None, None)
        return hint if self.wants_hint and game == self.history.game else None

    @property
    def review(self) -> "Review | None":
        return self.summary if self.reviewing else None

    @property
    def judgement(self) -> "Judgement | None":
        """Of the move that the game made from here or, on a branch, of the one just tried."""
        if not self.reviewing:
            return None
        if self.is_varied:
            game, judgement = self.tried or (None, None)
            return judgement if game == self.history.game else None
        cursor, judgements = self.history.cursor, self.judgements or ()
        return judgements[cursor] if cursor < len(judgements) else None

    @property
    def moment(self) -> "Moment | None":
        if not self.review or self.playing or self.history.cursor < self.line.cursor:
            return None
        return next((each for each in self.review.moments if each.cursor == self.line.cursor), None)

    @property
    def is_asking(self) -> bool:
        return self._is_at_fault and not (self.answered or self.branch)

    @property
    def is_answering(self) -> bool:
        """Whether the board shows the player's try at a key moment."""
        is_first_try = self.history.cursor == self.line.cursor + 1 and not self.by_coach
        return self._is_at_fault and is_first_try

    @property
    def _is_at_fault(self) -> bool:
        return self.moment is not None and self.moment.kind == "fault"

    @property
    def goal_in_sight(self) -> int | None:
        """The review's goal, for hints to agree with it; None leaves the choice to the coach."""
        return self.goal if self.reviewing and self.goal > max(self.history.game.cells) else None

    @property
    def chosen_goal(self) -> int:
        """The one that the last move was played for."""
        return next_goal(self.line.seek(len(self.line.moves) - 1).game.cells)

    @property
    def free_cells(self) -> list[int]:
        """Where a press places the new tile, or changes the one just placed between 2 and 4."""
        history = self.history
        if self.placing:
            return [cell for cell, tile in enumerate(history.game.cells) if not tile]
        placed = self.choosing and self.is_varied and history.at_end and not self.by_coach
        return [(history.last_tile - given_tile(0, 2)) // 2] if placed else []

    # Stepping

    def seek(self, cursor: int) -> "Study":
        return self._replace(playing=False).showing(self.history.seek(cursor))

    def step(self, moves: int) -> "Study":
        return self.seek(self.history.cursor + moves)

    def showing(self, history: History) -> "Study":
        """At another move of what is shown. Playback stops where nothing can follow."""
        study = self._replace(branch=history) if self.branch else self._replace(line=history)
        playing = self.playing and not study._is_spent and not 0 < self.until <= history.cursor
        return study._replace(
            playing=playing,
            waiting=False,
            answered=self.answered and bool(self.branch),
            comparing=None,
        )

    def toggled(self) -> "Study":
        if self.playing:
            return self.paused()
        if not self.line.moves and not self.branch:
            return self.auto_play()
        study = self.seek(0) if self._is_spent else self
        return study._replace(playing=True, comparing=None, until=0)

    def paused(self) -> "Study":
        return self._replace(playing=False)

    @property
    def _is_spent(self) -> bool:
        """Past a branch's last move, the coach plays on."""
        return self.history.at_end and (not self.branch or self.placing or self.branch.game.over)

    # The coach

    def toggle_hints(self) -> "Study":
        return self._replace(hinting=not self.hinting, comparing=None)

    def toggle_review(self) -> "Study":
        """A review waits at the game's end, unless the player is looking at some move."""
        is_looking = self.branch or 0 < self.line.cursor < len(self.line.moves)
        waits = not (self.reviewing or self.summary or is_looking)
        study = self.seek(len(self.line.moves) if waits else self.history.cursor)
        study = study.choose_tiles() if self.choosing else study  # a review has no button for it
        goal = self.goal or self.chosen_goal
        return study._replace(
            reviewing=not self.reviewing, waiting=waits, goal=goal, hinted=None, until=0
        )

    def asking_as(self, other: "Study") -> "Study":
        resumes = other.reviewing and not self.reviewing and self.line.moves == other.line.moves
        study = self.toggle_review() if resumes else self
        study = study._replace(hinting=other.hinting)
        return study.toggled() if other.playing and not self.playing else study

    # Varying

    def move(self, direction: Direction) -> "Study":
        history = self.history
        if self.comparing:  # that board has no new tile yet, so it cannot be played on
            return self._replace(comparing=None)
        if self.placing:
            cell = next_cell(self.selected, direction, history.game.size)
            return self._replace(selected=cell)
        recorded = not history.at_end and history.move_at(history.cursor) == direction
        if recorded and not (self.branch or self.choosing or self.is_asking):
            return self.step(1)
        after = (
            history.play(direction, AWAITED) if self.choosing else history.play_by_chance(direction)
        )
        if after is history:
            return self
        study = self.branched(after)
        return study._replace(selected=after.game.cells.index(0)) if self.choosing else study

    def place(self, cell: int, value: int = 0) -> "Study":
        """With no value, a 2, or the other one of 2 and 4."""
        if cell not in self.free_cells:
            return self
        history = self.history
        tile = given_tile(cell, value or (4 if history.game.cells[cell] == 2 else 2))
        before = history.seek(history.cursor - 1)
        after = before.play(history.move_at(before.cursor), tile)
        return self._replace(branch=after, selected=cell)

    def choose_tiles(self) -> "Study":
        study, history = self._replace(choosing=not self.choosing), self.history
        if not self.placing:
            return study
        before = history.seek(history.cursor - 1)
        return study._replace(branch=before.play_by_chance(history.move_at(before.cursor)))

    def auto_play(self) -> "Study":
        if self.placing or self.history.game.over:
            return self
        return self.branched(self.history.without_undone())._replace(playing=True, by_coach=True)

    def back_to_line(self) -> "Study":
        return self._replace(branch=None, playing=False, by_coach=False, comparing=None, until=0)

    def branched(self, branch: History) -> "Study":
        line = self.line.seek(min(self.line.cursor, self.history.cursor))
        return self.back_to_line()._replace(line=line, branch=branch, answered=True)
