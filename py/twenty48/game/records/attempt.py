"""One try at a game: its history, and the result that goes into the records."""

from datetime import date
from typing import Literal, NamedTuple, get_args
from zlib import crc32

from twenty48.game.dealing import random_seed
from twenty48.game.goals import medals_won
from twenty48.game.history import History
from twenty48.game.place import GameKind, Place
from twenty48.game.records.dates import day_at
from twenty48.game.records.races import Race
from twenty48.game.rules import Game, goal_tile


class Ending(NamedTuple):
    """Where an attempt's moves lead, undone ones included: the game that its replay shows."""

    score: int
    tile: int
    moves: int
    over: bool

    @classmethod
    def of(cls, history: History) -> "Ending":
        game = history.to_end().game
        return cls(game.score, max(game.cells), len(history.moves), game.over)


class Report(NamedTuple):
    """What is kept of a review."""

    accuracy: int
    moves: int  # how many were reviewed
    faults: str = ""  # counts by habit, which release 2.0.0 stored


Outcome = Literal["", "made", "missed"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


class Guide(NamedTuple):
    """What makes a practice game a try at a step of the ladder."""

    goal: int
    habit: str  # the one that it is about; "" past 2048, where the step has only one idea
    home: str  # the walls that the player's row and corner touch, as in "down left"
    taken_back: int = 0  # moves, which release 2.0.0 counted
    alone: Outcome = ""  # how it ended, if that came before any undo or hint

    def after(self, game: Game, is_assisted: bool) -> "Guide":
        if self.alone or is_assisted:
            return self
        if max(game.cells) >= self.goal:
            return self._replace(alone="made")
        return self._replace(alone="missed") if game.over else self


class Result(NamedTuple):
    """What is kept of an attempt even after its moves have gone."""

    id: str
    kind: GameKind | Literal["outside"]  # a game from elsewhere has no place, and is not played on
    size: int
    seed: str
    started: int  # when its first move was made, in milliseconds since 1970
    updated: int
    end: Ending
    # These four are high-water marks: playing differently after an undo never lowers them.
    score: int = 0
    unassisted_score: int = 0
    tile: int = 0
    moves: int = 0
    assisted: bool = False
    accuracy: float | None = None  # by the earlier grading, which no review gives now
    carried: int = 0  # `updated` as it was when this copy came from another device
    report: Report | None = None  # like `accuracy`, of all its moves as they now stand
    lost_before: bool = False  # it was lost, and then played differently after an undo
    guide: Guide | None = None
    race: Race | None = None
    began_won: bool = False  # a given position may hold the goal already
    earlier_tile: int = 0  # what a daily had made in time, if it was then played on too late

    @property
    def counts(self) -> bool:
        """Whether it belongs in Best and the records."""
        return self.kind not in ("practice", "outside") and self.moves > 0

    @property
    def place(self) -> Place | None:
        """None for a game that began from a position, which only its history holds."""
        if self.guide:
            return Place.guided(self.guide.goal)
        if race := self.race:
            return Place.race(race.goal, self.seed if race.has_given_seed else None, race.to_beat)
        if self.kind in ("practice", "outside"):
            return None
        return Place.of_seed(self.kind, self.size, self.seed)

    @property
    def won(self) -> bool:
        """At any time: neither an undo nor a later loss takes a win away."""
        return self.tile >= goal_tile(self.size)

    @property
    def is_a_win(self) -> bool:
        return self.tile >= self.guide.goal if self.guide else self.won and not self.began_won

    @property
    def lost(self) -> bool:
        """At any time."""
        return self.end.over or self.lost_before

    @property
    def finished(self) -> bool:
        """Lost or won. Many players stop at the goal, and that is a whole game too."""
        return self.lost or (self.race.is_won if self.race else self.is_a_win)

    @property
    def can_be_shared(self) -> bool:
        """From the moment that there is a result, or a medal."""
        has_medal = self.kind == "daily" and medals_won(self.tile) > 0
        return self.counts and (self.finished or has_medal)

    @property
    def day(self) -> date:
        """A daily's."""
        return Place.of_seed("daily", self.size, self.seed).day

    def is_in_time(self, moment: int) -> bool:
        """Whether this is a daily in which a move at that moment counts for its day.

        It may begin a day early, since friends further east share theirs sooner, and end a day
        late, since a game may run past midnight. It may not begin late.
        """
        if self.kind != "daily":
            return False
        first, last = day_at(self.started if self.moves else moment), day_at(moment)
        return (first - self.day).days in (-1, 0) and (last - self.day).days in (-1, 0, 1)

    @property
    def tile_in_time(self) -> int:
        """The largest that a daily made while it counted."""
        return self.tile if self.is_in_time(self.updated) else self.earlier_tile

    @property
    def was_helped(self) -> bool:
        """A win that was only reviewed afterwards was not, until the game goes on."""
        is_won = self.is_a_win if self.guide else self.won
        return self.assisted and not (is_won and self.unassisted_score == self.end.score)

    @property
    def trunk(self) -> str:
        """The id shared by the branches of one attempt that was continued on two devices."""
        return self.id.partition(".")[0]

    def raised_to(self, other: "Result") -> "Result":
        """This result, with all that another copy of the same attempt has reached."""
        return self._replace(
            score=max(self.score, other.score),
            unassisted_score=max(self.unassisted_score, other.unassisted_score),
            tile=max(self.tile, other.tile),
            moves=max(self.moves, other.moves),
            earlier_tile=max(self.earlier_tile, other.earlier_tile),
            assisted=self.assisted or other.assisted,
            lost_before=self.lost_before or (other.lost and not self.end.over),
        )

    def reviewed_as(self, other: "Result") -> "Result":
        """This result, with any review that only another copy of the same moves has had."""
        accuracy = other.accuracy if self.accuracy is None else self.accuracy
        return self._replace(accuracy=accuracy, report=self.report or other.report)


def id_prefix(size: int, seed: str) -> str:
    """How the id of every try at one game begins, so that keys alone reveal a second try."""
    return f"{crc32(f'{size}:{seed}'.encode()):08x}-"


def _stored_kind(place: Place) -> GameKind:
    match place.kind:
        case "guided":
            return "practice"
        case "race":
            return "challenge"
        case kind:
            return kind


class Attempt(NamedTuple):
    result: Result
    history: History
    win_seen: bool

    @classmethod
    def begin(cls, place: Place, now: int) -> "Attempt":
        game = place.deal()
        history, new_id = History.begin(game), id_prefix(game.size, game.seed) + random_seed()
        race = Race(place.goal, bool(place.seed), place.to_beat) if place.kind == "race" else None
        kind, end = _stored_kind(place), Ending.of(history)
        result = Result(new_id, kind, game.size, game.seed, now, now, end, race=race)
        return cls(result._replace(began_won=game.won), history, win_seen=game.won)

    @property
    def place(self) -> Place:
        return self.result.place or Place.practice(self.history.start)

    @property
    def just_won(self) -> bool:
        """A race stops at its own goal, and for good. So does a try at a step."""
        race, guide, game = self.result.race, self.result.guide, self.history.game
        if race:
            return race.is_won
        return not self.win_seen and (max(game.cells) >= guide.goal if guide else game.won)

    def moved_to(self, history: History, now: int) -> "Attempt":
        result, game = self.result, history.game
        same_moves = history.moves == self.history.moves
        pause = now - result.updated if result.moves else 0
        result = result._replace(
            race=result.race.after_move(pause, max(game.cells)) if result.race else None,
            guide=result.guide.after(game, result.assisted) if result.guide else None,
            started=result.started if result.moves else now,
            updated=now,
            end=result.end if same_moves else Ending.of(history),
            score=max(result.score, game.score),
            unassisted_score=max(result.unassisted_score, 0 if result.assisted else game.score),
            tile=max(result.tile, *game.cells),
            earlier_tile=0 if result.is_in_time(now) else result.tile_in_time,
            moves=max(result.moves, history.cursor),
            accuracy=result.accuracy if same_moves else None,
            report=result.report if same_moves else None,
            lost_before=result.lost_before if same_moves else result.lost,
        )
        return Attempt(result, history, self.win_seen)

    def with_assistance(self) -> "Attempt":
        return self._replace(result=self.result._replace(assisted=True))

    def with_guide(self, guide: Guide) -> "Attempt":
        return self._replace(result=self.result._replace(guide=guide))

    def with_race(self, race: Race) -> "Attempt":
        return self._replace(result=self.result._replace(race=race))

    def with_win_seen(self) -> "Attempt":
        return self._replace(win_seen=self.win_seen or self.history.game.won)
