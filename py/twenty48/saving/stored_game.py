"""The stored form of a game."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from twenty48.game import problems
from twenty48.game.cells import SIZES
from twenty48.game.formats.replay_code import Recording, decode_replay, encode_replay
from twenty48.game.goals import LADDER_SIZE, STEPS
from twenty48.game.history import CHECKPOINT_GAP, History
from twenty48.game.place import DAILY_AND_RACE_SIZE, GAME_KINDS
from twenty48.game.records.attempt import OUTCOMES, Attempt, Ending, Guide, Report, Result
from twenty48.game.records.races import FLAWS, RACE_GOALS, Race
from twenty48.game.rules import Game, goal_tile
from twenty48.game.seeds import MAX_SEED_LENGTH
from twenty48.game.snapshots import read_snapshot, snapshot
from twenty48.saving.fields import (
    REMOVED,
    Data,
    SaveError,
    choice,
    field,
    matching,
    number,
    numbers,
    spaced,
    wrong,
)

ID = r"[a-z0-9.-]{1,40}"
SEED = rf"[^\ud800-\udfff]{{1,{MAX_SEED_LENGTH}}}"
LAST_DATE = 2**46  # in milliseconds: the year 4199

_PLAY_FIELDS = {"now", "cursor", "moves", "checkpoints", "tiles", "win_seen", "dealt"}
_FROM_ANY_POSITION = ("practice", "outside")
_FAULT = r"[\w-]{1,40}:[0-9]{1,9}"


class Packed(NamedTuple):
    """A history in a third of the room. It has to be played out again to be used."""

    replay: str  # a replay's code
    cursor: int


class Saved(NamedTuple):
    """An attempt as it is stored: its moves may have been packed or dropped, to make room."""

    result: Result
    play: History | Packed | None = None
    win_seen: bool = False

    @property
    def has_moves(self) -> bool:
        return self.play is not None

    @property
    def moves(self) -> str | None:
        """Their letters, with nothing played out. None if they are gone or damaged."""
        if not isinstance(self.play, Packed):
            return self.play.moves if self.play else None
        with suppress(ValueError):
            return decode_replay(self.play.replay).moves
        return None

    @property
    def history(self) -> History | None:
        """This plays out a packed game: not for lists, which have `has_moves`."""
        return _unpacked(self.play) if isinstance(self.play, Packed) else self.play

    @property
    def attempt(self) -> Attempt | None:
        history = self.history
        return Attempt(self.result, history, self.win_seen) if history else None


def packed(saved: Saved, data: Data) -> Saved | None:
    """None if it is packed already, or if packing would lose any of its stored `data`."""
    history = saved.play
    if not isinstance(history, History) or not data["play"].keys() <= _PLAY_FIELDS:
        return None
    recording = Recording(history.start, history.moves, history.tiles)
    with suppress(ValueError):  # it is too long for a replay
        code = encode_replay(recording)
        if decode_replay(code) == recording:
            return saved._replace(play=Packed(code, history.cursor))
    return None


@lru_cache(4)  # every command rereads the game on screen
def _unpacked(play: Packed) -> History | None:
    with suppress(ValueError):
        return decode_replay(play.replay).played_out().seek(play.cursor)
    return None


def write_game(saved: Saved) -> Data:
    result, play, end = saved.result, saved.play, saved.result.end
    is_outside = result.kind == "outside"
    data = result._asdict() | {
        "v": 2 if is_outside else 1,  # the oldest that can hold it
        "end": {"score": end.score, "tile": end.tile, "moves": end.moves},
        "over": end.over,
        "lost_before": result.lost_before or REMOVED,
        "carried": result.carried or REMOVED,
        "earlier_tile": result.earlier_tile or REMOVED,
        "began_won": result.began_won if result.kind in _FROM_ANY_POSITION else REMOVED,
        "report": result.report._asdict() if result.report else REMOVED,
        "guide": result.guide._asdict() if result.guide else REMOVED,
        "race": _write_race(result.race) if result.race else REMOVED,
        "play": REMOVED,
        "packed": REMOVED,
    }
    if isinstance(play, Packed):
        data["packed"] = play._asdict() | {"win_seen": saved.win_seen}
    elif play:
        dealt = {"dealt": play.start.dealt} if is_outside else {}
        data["play"] = write_history(play) | {"win_seen": saved.win_seen} | dealt
    return data


def read_game(data: Data) -> Saved:
    saved = Saved(result := _read_result(data))
    if "play" in data:
        saved = _read_play(field(data, "play", dict), result, has_ending="end" in data)
    elif "packed" in data:
        pack = field(data, "packed", dict)
        play = Packed(field(pack, "replay", str), number(pack, "cursor"))
        saved = Saved(result, play, field(pack, "win_seen", bool))
    if result.kind not in _FROM_ANY_POSITION:
        return saved
    began_won = field(data, "began_won", bool) if "began_won" in data else _began_won(saved)
    return saved._replace(result=saved.result._replace(began_won=began_won))


def _began_won(saved: Saved) -> bool:
    """For a game of an earlier release. With its moves gone, only a guided one can claim a win."""
    with suppress(ValueError):
        if play := saved.play:
            return (decode_replay(play.replay) if isinstance(play, Packed) else play).start.won
    return not saved.result.guide


def _read_result(data: Data) -> Result:
    accuracy = data.get("accuracy")
    if accuracy is not None and not (type(accuracy) in (int, float) and 0 <= accuracy <= 100):
        raise wrong("accuracy")
    last = field(data, "end", dict) if "end" in data else data
    end = Ending(
        number(last, "score"),
        number(last, "tile"),
        number(last, "moves"),
        field(data, "over", bool),
    )
    result = Result(
        id=matching(data, "id", ID),
        kind=choice(data, "kind", (*GAME_KINDS, "outside") if data["v"] > 1 else GAME_KINDS),
        size=choice(data, "size", tuple(SIZES)),
        seed=matching(data, "seed", SEED),
        started=number(data, "started", LAST_DATE),
        updated=number(data, "updated", LAST_DATE),
        end=end,
        score=number(data, "score"),
        unassisted_score=number(data, "unassisted_score"),
        tile=number(data, "tile"),
        moves=number(data, "moves"),
        assisted=field(data, "assisted", bool),
        accuracy=accuracy,
        carried=number(data, "carried") if "carried" in data else 0,
        earlier_tile=number(data, "earlier_tile") if "earlier_tile" in data else 0,
        report=_read_report(field(data, "report", dict), end.moves) if "report" in data else None,
        lost_before="lost_before" in data and field(data, "lost_before", bool),
        guide=_read_guide(field(data, "guide", dict)) if "guide" in data else None,
        race=_read_race(field(data, "race", dict)) if "race" in data else None,
    )
    if result.guide and (result.kind, result.size) != ("practice", LADDER_SIZE):
        raise wrong("guide")
    if result.race and (result.kind, result.size) != ("challenge", DAILY_AND_RACE_SIZE):
        raise wrong("race")
    if result.kind == "daily":
        try:
            result.day  # noqa: B018
        except ValueError:
            raise wrong("seed") from None
    return result


def _read_play(play: Data, result: Result, has_ending: bool) -> Saved:
    if result.kind == "outside":
        dealt = choice(play, "dealt", (0, 2))
    else:
        dealt = 0 if result.kind == "practice" else 2
    history = read_history(play, result.size, result.seed, dealt)
    if not has_ending and result.assisted:  # with no undo, it ends at its high-water marks
        result = result._replace(end=Ending.of(history))
    return Saved(result, history, field(play, "win_seen", bool))


def _read_report(data: Data, moves: int) -> Report | None:
    """None if a release that knows no reports has played on since."""
    faults = matching(data, "faults", f"(?:{_FAULT}(?: {_FAULT})*)?")
    report = Report(number(data, "accuracy", 100), number(data, "moves"), faults)
    return report if 0 < report.moves == moves else None


def _read_guide(data: Data) -> Guide:
    """One with no goal began from an empty board, and was for 2048."""
    habit, home = matching(data, "habit", r"[\w-]{0,40}"), matching(data, "home", "[a-z ]{1,20}")
    goal = choice(data, "goal", STEPS) if "goal" in data else goal_tile(LADDER_SIZE)
    alone = choice(data, "alone", OUTCOMES) if "alone" in data else ""
    return Guide(goal, habit, home, number(data, "taken_back"), alone)


def _write_race(race: Race) -> Data:
    return race._asdict() | {"splits": spaced(race.splits), "best_splits": spaced(race.best_splits)}


def _read_race(data: Data) -> Race:
    return Race(
        choice(data, "goal", RACE_GOALS),
        field(data, "has_given_seed", bool),
        number(data, "to_beat", LAST_DATE),
        number(data, "time"),
        numbers(data, "splits"),
        numbers(data, "best_splits"),
        choice(data, "flaw", FLAWS),
    )


def check_game(saved: Saved) -> None:
    """A packed game must play out. In any other, the last checkpoint must lead to the board."""
    history = saved.history
    if isinstance(saved.play, Packed):
        is_sound = history is not None and history.start.size == saved.result.size
    else:
        is_sound = not history or history.seek(0).seek(history.cursor) == history
    if not is_sound:
        raise SaveError(problems.MOVES_MISS_BOARD)


def write_history(history: History) -> Data:
    return {
        "now": snapshot(history.game.cells, history.game.score),
        "cursor": history.cursor,
        "moves": history.moves,
        "checkpoints": " ".join(history.checkpoints),
    } | ({"tiles": history.tiles.hex()} if history.tiles else {})


def read_history(data: Data, size: int, seed: str, dealt: int) -> History:
    """Nothing is replayed, so length costs next to nothing."""
    position = rf"[0-9]{{1,30}}:(?:[0-4][0-9a-f]){{{size**2}}}"
    checkpoints = matching(data, "checkpoints", rf"{position}(?: {position})*").split()
    moves = matching(data, "moves", "[urdl]*")
    cursor = number(data, "cursor", len(moves))
    if len(checkpoints) != len(moves) // CHECKPOINT_GAP + 1:
        raise wrong("checkpoints")
    tiles = matching(data, "tiles", "[0-9a-f]*") if "tiles" in data else ""
    if len(tiles) % 2 or len(tiles) > 2 * len(moves):
        raise wrong("tiles")
    first_cells, first_score = read_snapshot(checkpoints[0])
    cells, score = read_snapshot(matching(data, "now", position))
    if not any(first_cells) or not any(cells):
        raise SaveError(problems.EMPTY_BOARD)
    start = Game(first_cells, seed, first_score, dealt)
    game = Game(cells, seed, score, dealt + cursor)
    return History(start, moves, cursor, game, tuple(checkpoints), bytes.fromhex(tiles))
