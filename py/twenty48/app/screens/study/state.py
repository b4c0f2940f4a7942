"""A game under study, and the commands that step through it and try other moves."""

from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from typing import Literal, NamedTuple

from twenty48.game.history import AWAITED, History, given_tile
from twenty48.game.rules import Direction, slide
from twenty48.saving import fields
from twenty48.saving.stored_game import read_history, write_history

_OFFSETS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}  # rows and columns

Mover = Literal["player", "coach"]


class Switches(NamedTuple):
    """The two buttons that stay pressed."""

    hints: bool = False
    choosing_tiles: bool = False


BOTH_OFF, FOR_FOLLOWING = Switches(), Switches(hints=True, choosing_tiles=True)


class Branch(NamedTuple):
    """The studied game, with other moves from some point on."""

    history: History
    mover: Mover  # who made the last of them


@dataclass(frozen=True)
class Stepping:
    """Nothing moves until the player does."""


@dataclass(frozen=True)
class Playing:
    """Recorded moves play back. Past a branch's last move, the coach plays on."""

    until: float = inf  # the cursor at which it stops


@dataclass(frozen=True)
class Placing:
    """The last move awaits its new tile."""

    cell: int  # where the keys would put it


@dataclass(frozen=True)
class Study:
    line: History  # the game itself; its cursor is where the branch leaves it
    final_score: int
    branch: Branch | None = None
    mode: Stepping | Playing | Placing = Stepping()
    switches: Switches = BOTH_OFF

    @classmethod
    def of(cls, history: History) -> "Study":
        """The moves before the cursor, at their end."""
        return cls(history.without_undone(), history.game.score)

    @property
    def history(self) -> History:
        return self.branch.history if self.branch else self.line

    @property
    def is_playing(self) -> bool:
        return isinstance(self.mode, Playing)

    @property
    def is_placing(self) -> bool:
        return isinstance(self.mode, Placing)

    @property
    def can_move(self) -> bool:
        return not (self.is_placing or self.history.game.over)

    @property
    def is_players_try(self) -> bool:
        """Whether the board shows a move of the player's that the game itself did not have."""
        is_players = self.branch is not None and self.branch.mover == "player"
        return is_players and self.history.cursor > self.line.cursor

    @property
    def free_cells(self) -> list[int]:
        """Where the last move's new tile can be put, or moved to."""
        if not (self.switches.choosing_tiles and self.is_players_try and self.history.at_end):
            return []
        before, move = self._last_move
        return [cell for cell, tile in enumerate(slide(before.game.cells, move).cells) if not tile]

    @property
    def selected(self) -> int:
        """The free cell that the keys act on."""
        if isinstance(self.mode, Placing):
            return self.mode.cell
        return next((cell for cell in self.free_cells if self.history.game.cells[cell]), 0)

    @property
    def _last_move(self) -> tuple[History, Direction]:
        before = self.history.seek(self.history.cursor - 1)
        return before, before.move_at(before.cursor)

    def note(self) -> fields.Data:
        note = {"cursor": self.line.cursor} | self.switches._asdict()
        if self.branch:
            note |= {"branch": write_history(self.branch.history), "mover": self.branch.mover}
        return note

    def restored(self, note: fields.Data) -> "Study":
        with suppress(fields.SaveError):  # no note, or another release's
            study = self.seek(fields.number(note, "cursor")).switched(read_switches(note))
            if "branch" not in note:
                return study
            start, written = self.line.start, fields.field(note, "branch", dict)
            history = read_history(written, start.size, start.seed, start.dealt)
            mover: Mover = "coach" if note.get("mover") == "coach" else "player"
            return replace(study, branch=Branch(history, mover)).paused()
        return self

    # Stepping and playing

    def seek(self, cursor: int) -> "Study":
        return self._showing(self.history.seek(cursor)).paused()

    def seek_by(self, moves: int) -> "Study":
        return self.seek(self.history.cursor + moves)

    def play_or_pause(self) -> "Study":
        if self.is_playing:
            return self.paused()
        if not self.line.moves and not self.branch:
            return self.auto_play()
        return replace(self if self._can_play_on else self.seek(0), mode=Playing())

    def paused(self) -> "Study":
        history = self.history
        if history.last_tile == AWAITED:
            return replace(self, mode=Placing(history.game.cells.index(0)))
        return replace(self, mode=Stepping())

    def auto_play(self, moves: float = inf) -> "Study":
        if not self.can_move:
            return self
        study = self._branched(self.history.without_undone(), "coach")
        return replace(study, mode=Playing(self.history.cursor + moves))

    def played_to(self, history: History) -> "Study":
        """After a beat of playback, which stops where nothing can follow."""
        if len(history.moves) > len(self.history.moves):
            study = replace(self, branch=Branch(history, "coach"))
        else:
            study = self._showing(history)
        has_time = isinstance(self.mode, Playing) and history.cursor < self.mode.until
        return study if has_time and study._can_play_on else study.paused()

    @property
    def _can_play_on(self) -> bool:
        history = self.history
        coach_can = self.branch and history.last_tile != AWAITED and not history.game.over
        return bool(coach_can) or not history.at_end

    def _showing(self, history: History) -> "Study":
        if self.branch:
            return replace(self, branch=self.branch._replace(history=history))
        return replace(self, line=history)

    # Other moves

    def move(self, direction: Direction) -> "Study":
        history = self.history
        if isinstance(self.mode, Placing):
            cell = next_cell(self.mode.cell, direction, history.game.size)
            return replace(self, mode=Placing(cell))
        is_recorded = not history.at_end and history.move_at(history.cursor) == direction
        if is_recorded and not (self.branch or self.switches.choosing_tiles):
            return self.seek_by(1)
        return self.try_move(direction)

    def try_move(self, direction: Direction) -> "Study":
        """As a branch, even if the game made the same move."""
        if self.switches.choosing_tiles:
            after = self.history.play(direction, AWAITED)
        else:
            after = self.history.play_by_chance(direction)
        return self if after is self.history else self._branched(after, "player")

    def place(self, cell: int, value: int = 0) -> "Study":
        """With no value, a tile that is placed already moves here, or turns between 2 and 4."""
        if cell not in self.free_cells:
            return self
        placed = 2 if self.is_placing else self.history.game.cells[self.selected]
        if cell == self.selected and not self.is_placing:
            placed = 4 if placed == 2 else 2
        before, move = self._last_move
        return self._branched(before.play(move, given_tile(cell, value or placed)), "player")

    def back_to_line(self) -> "Study":
        return replace(self, branch=None, mode=Stepping())

    def toggle_hints(self) -> "Study":
        return self.switched(self.switches._replace(hints=not self.switches.hints))

    def toggle_choosing(self) -> "Study":
        choosing = not self.switches.choosing_tiles
        return self.switched(self.switches._replace(choosing_tiles=choosing))

    def switched(self, switches: Switches) -> "Study":
        study = replace(self, switches=switches)
        if self.is_placing and not switches.choosing_tiles:
            before, move = self._last_move
            return study._branched(before.play_by_chance(move), "player")
        return study

    def _branched(self, history: History, mover: Mover) -> "Study":
        line = self.line.seek(min(self.line.cursor, self.history.cursor))
        return replace(self, line=line, branch=Branch(history, mover)).paused()


def read_switches(note: fields.Data) -> Switches:
    return Switches(*(fields.field(note, name, bool) for name in Switches._fields))


def next_cell(cell: int, direction: Direction, size: int) -> int:
    """The neighbour that way, or the same cell at a wall."""
    (row, column), (down, across) = divmod(cell, size), _OFFSETS[direction]
    is_on_board = 0 <= row + down < size and 0 <= column + across < size
    return cell + down * size + across if is_on_board else cell
