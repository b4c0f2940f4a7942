"""A strong player to ask for hints and reviews. Its search sees boards, never a seed."""

from collections.abc import Callable, Iterable
from functools import partial
from math import inf, isqrt
from pathlib import Path

from twenty48.coach.board import pushes
from twenty48.coach.book import BOOK_FILE, BOOK_HEADER, Book, find_formation, with_book
from twenty48.coach.chances import CHANCES_HEADER, ChanceTables
from twenty48.coach.heuristic import tidiness
from twenty48.coach.hints import Hint, hint_for, hinted_moves
from twenty48.coach.judge import judge_move
from twenty48.coach.judgement import Judgement
from twenty48.coach.network import SAFE, Network
from twenty48.coach.ranking import Chances, chances_of, rank, rank_by_values
from twenty48.coach.review import Review
from twenty48.coach.search import BRISK, FULL, Search, hint_worths, move_worths
from twenty48.coach.teaching import homes_for
from twenty48.coach.weights import CHANCES_FILES, WEIGHTS_FILES
from twenty48.game.cells import MAX_GIVEN_POWER, Cells, Rows, cells_from_rows, pack_cells
from twenty48.game.formats.replay import Replay
from twenty48.game.goals import can_review, first_goal, next_goal
from twenty48.game.history import History, Turn
from twenty48.game.rules import Direction, Game, check_direction
from twenty48.plan import HOMES, Diagnosis, Home, diagnose
from twenty48.plan.homing import Homes

WEIGHTS = {size: Path(__file__).with_name(name) for size, name in WEIGHTS_FILES.items()}
CHANCES = {size: Path(__file__).with_name(name) for size, name in CHANCES_FILES.items()}
BOOK = Path(__file__).with_name(BOOK_FILE)

Values = dict[Direction, float]

# 64 of the largest tile that may be given, on 8×8, merge into one that is 2^6 times as large.
_TOP_POWER = MAX_GIVEN_POWER + 6


class Coach:
    """Where a `goal` is left out, it is the next tile: on 4×4, 512 at least. Where a `home` is
    left out, it is read from the board."""

    def __init__(self, *parts: Network | ChanceTables | Book) -> None:
        self.book = next((part for part in parts if isinstance(part, Book)), None)
        self._networks = {part.size: part for part in parts if isinstance(part, Network)}
        self._tables = {part.size: part for part in parts if isinstance(part, ChanceTables)}

    @classmethod
    def load(cls) -> "Coach":
        """The coach with the weights that come with the package."""
        return cls.from_bytes(*(path.read_bytes() for path in WEIGHTS.values()))

    @classmethod
    def from_bytes(cls, *files: bytes) -> "Coach":
        """With the contents of these weights, chances and book files; ValueError if damaged.

        Chances or a book that are not given are the package's.
        """
        return cls(*map(_read_part, files))

    def values(self, rows: Rows, depth: int | None = None) -> Values:
        """Each legal move's value; higher is better.

        On a size with a network, a value is the points that the coach expects to score from here
        to the end of the game. On other sizes it has no unit: only the order and the gaps mean
        something. Either way, only a move that loses for certain is worth 0.

        Depth 1 has no look-ahead, and each level more takes 10 to 30 times as long. With no
        depth, it is `best_move`'s search, which is deeper where there is danger, within a fixed
        budget. Except at depth 1, the book takes the place of a search on the boards that it has.
        """
        if depth is not None and (type(depth) is not int or depth < 1):
            raise ValueError(f"a depth is a whole number from 1 up, not {depth!r}")
        cells, network = _played_cells(rows), self._networks.get(len(rows))
        board = pack_cells(cells)
        evaluate, safe = (network.evaluate, SAFE) if network else (tidiness, inf)
        if network and depth != 1 and (exact := self._look_up(cells)):
            worths = with_book(exact, board, evaluate)
        elif depth:
            worths = move_worths(board, evaluate, depth)
        else:
            worths = hint_worths(board, evaluate, safe, FULL if network else BRISK)
        if network:
            return network.points(board, worths)
        return {move: float(worth) for move, worth in worths.items()}

    def best_move(self, rows: Rows) -> Direction | None:
        """The coach's own choice at full strength, or None if there is no move."""
        values = self.values(rows)
        return max(values, key=values.__getitem__, default=None)

    def chances(self, rows: Rows, goal: int | None = None) -> Chances:
        """After each legal move, the chance of making the goal; or the book's, of the last step."""
        cells, search_for = _played_cells(rows), self._searches(len(rows))
        goal, network = _checked_goal(rows, goal), self._networks[len(rows)]
        if exact := self._look_up(cells):
            return rank(network, cells, goal, search_for(goal), exact).chances
        return chances_of(cells, search_for(goal))

    def hint(self, rows: Rows, goal: int | None = None, home: Home | None = None) -> Hint | None:
        """The move that the coach advises a person to play, or None if there is no move."""
        cells, size = _played_cells(rows), len(rows)
        homes = homes_for(cells, _checked_home(home))
        if not any(pushes(pack_cells(cells))):
            return None
        if not can_review(size):
            ranking = rank_by_values(cells, self.values(rows))
            return hint_for(cells, ranking, ranking.equal[0], 0, homes, worth=lambda after: SAFE)
        goal = _checked_goal(rows, goal)
        search, network = self._searches(size)(goal), self._networks[size]
        ranking = rank(network, cells, goal, search, self._look_up(cells))
        move = next(hinted_moves(network, cells, ranking.advisable, homes))
        return hint_for(cells, ranking, move, goal, homes, partial(search.worth, depth=1))

    def judge(
        self,
        before: Rows,
        move: str,
        after: Rows,
        goal: int | None = None,
        home: Home | None = None,
    ) -> Judgement:
        """One legal move; `after` includes its new tile."""
        turn = Turn(_played_cells(before), check_direction(move), _played_cells(after))
        self._check_size(len(before))
        return self._judged(turn, _checked_goal(before, goal), _checked_home(home))

    def review(
        self,
        game: Game | Replay,
        moves: Iterable[str] = (),
        goal: int | None = None,
        home: Home | None = None,
    ) -> Review:
        """A replay; or these moves, each of which must move something, played from a game.

        With no goal given, it is the tile that the last move was played for. The home follows
        the player through the game, from the one given.
        """
        _check_review_arguments(game, moves)
        history = game.history.to_end() if isinstance(game, Replay) else History.begin(game)
        for move in map(check_direction, moves):
            if move not in history.game.legal_moves:
                raise ValueError(f"{move} moves nothing on this board, so it cannot be judged")
            history = history.play(move)
        self._check_size(history.start.size)
        goal = _checked_goal(history.seek(history.cursor - 1).game.rows, goal)
        first = homes_for(history.start.cells, _checked_home(home))
        homes = Homes(first[0]) if first else None
        return Review(
            self._judged(turn, goal, homes.at(history, cursor) if homes else None)
            for cursor, turn in enumerate(history.seek(0).turns())
        )

    def diagnose(self, replays: Iterable[Replay]) -> Diagnosis:
        """The habit to work on, from one player's recent games, oldest first."""
        return diagnose([replay.history for replay in _checked_replays(replays)])

    def _judged(self, turn: Turn, goal: int, home: Home | None) -> Judgement:
        size, homes = isqrt(len(turn.before)), homes_for(turn.before, home)
        return judge_move(
            self._networks[size], self._searches(size), self._look_up, turn, goal, homes
        )

    def _check_size(self, size: int) -> None:
        if not can_review(size):
            raise ValueError(f"only 4×4 and 3×3 games can be reviewed, not size {size}")
        if size not in self._networks:
            raise ValueError(f"this coach was given no weights for size {size}")

    def _look_up(self, cells: Cells) -> Chances:
        """The package's book is read at first need. In the page it has none, until given one."""
        board = pack_cells(cells)
        if not self.book and find_formation(board) and BOOK.exists():
            self.book = Book(BOOK.read_bytes())
        return self.book.chances(board) if self.book else {}

    def _searches(self, size: int) -> Callable[[int], Search]:
        """Makes a search for the chances of any goal."""
        self._check_size(size)
        if size not in self._tables:
            self._tables[size] = ChanceTables(CHANCES[size].read_bytes())
        return partial(self._tables[size].search, self._networks[size])


def _read_part(file: bytes) -> Network | ChanceTables | Book:
    if file.startswith(BOOK_HEADER):
        return Book(file)
    return ChanceTables(file) if file.startswith(CHANCES_HEADER) else Network(file)


def _check_review_arguments(game: object, moves: object) -> None:
    if not isinstance(game, Game | Replay):
        raise ValueError(
            f"a review is of a Game or a Replay, not of type {type(game).__name__}:"
            " make one with Game.from_rows, Game.from_text or Replay.read"
        )
    if isinstance(moves, str | bytes) or not isinstance(moves, Iterable):
        raise ValueError(f'moves are a list of directions, like ["left", "down"], not {moves!r}')


def _checked_replays(replays: object) -> list[Replay]:
    if isinstance(replays, str | bytes) or not isinstance(replays, Iterable):
        raise ValueError(
            f"a diagnosis is of a list of Replays, not of type {type(replays).__name__}"
        )
    games = list(replays)
    for game in games:
        if not isinstance(game, Replay):
            raise ValueError(
                f"each game to diagnose is a Replay, not of type {type(game).__name__}:"
                " make one with Replay.read or play_out"
            )
    return games


def _checked_goal(rows: Rows, goal: int | None) -> int:
    if goal is None:
        return next_goal(_played_cells(rows))
    least = first_goal(len(rows))
    if type(goal) is not int or goal.bit_count() != 1 or not least <= goal <= 2**_TOP_POWER * 2:
        raise ValueError(f"a goal is a tile from {least} up, not {goal!r}")
    return goal


def _checked_home(home: Home | None) -> Home | None:
    if home is not None and not (isinstance(home, Home) and home in HOMES):
        raise ValueError(f"a home is one of plan.HOMES, not {home!r}")
    return home


def _played_cells(rows: Rows) -> Cells:
    return cells_from_rows(rows, _TOP_POWER)
