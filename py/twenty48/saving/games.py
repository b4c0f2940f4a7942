"""The stored form of a game."""

from typing import NamedTuple

from twenty48.game.cells import SIZES
from twenty48.game.history import CHECKPOINT_GAP, History, read_snapshot, snapshot
from twenty48.game.place import PLACE_KINDS, Place
from twenty48.game.records.attempt import Attempt, Ending, Report, Result
from twenty48.game.rules import Game
from twenty48.game.seeds import MAX_SEED_LENGTH
from twenty48.saving.data import Data, SaveError, choice, field, matching, number, wrong

ID = r"[a-z0-9.-]{1,40}"
SEED = rf"[^\ud800-\udfff]{{1,{MAX_SEED_LENGTH}}}"

_LAST_DATE = 2**46  # in milliseconds: the year 4199
_FAULT = r"[\w-]{1,40}:[0-9]{1,9}"


class Saved(NamedTuple):
    """An attempt as it is stored: its moves may have gone, to make room."""

    result: Result
    history: History | None = None
    win_seen: bool = False

    @property
    def attempt(self) -> Attempt | None:
        return Attempt(self.result, self.history, self.win_seen) if self.history else None


def write_game(saved: Saved) -> Data:
    result, history, win_seen = saved
    score, tile, moves, over = result.end
    return result._asdict() | {
        "v": 2 if result.kind == "outside" else 1,  # the oldest that can hold it
        "end": {"score": score, "tile": tile, "moves": moves},
        "over": over,
        "carried": result.carried or ...,
        "report": _write_report(result.report) if result.report else ...,
        "play": _write_play(history, win_seen, result.kind == "outside") if history else ...,
    }


def _write_report(report: Report) -> Data:
    # As text, because an object would keep the habits that only the last review found.
    faults = " ".join(f"{habit}:{count}" for habit, count in report.faults.items())
    return report._asdict() | {"faults": faults}


def _write_play(history: History, win_seen: bool, outside: bool) -> Data:
    dealt = {"dealt": history.start.dealt} if outside else {}
    return write_history(history) | {"win_seen": win_seen} | dealt


def read_game(data: Data) -> Saved:
    accuracy = data.get("accuracy")
    if accuracy is not None and not (type(accuracy) in (int, float) and 0 <= accuracy <= 100):
        raise wrong("accuracy")
    end = field(data, "end", dict) if "end" in data else data
    result = Result(
        matching(data, "id", ID),
        choice(data, "kind", (*PLACE_KINDS, "outside") if data["v"] > 1 else PLACE_KINDS),
        choice(data, "size", tuple(SIZES)),
        matching(data, "seed", SEED),
        number(data, "started", _LAST_DATE),
        number(data, "updated", _LAST_DATE),
        Ending(
            number(end, "score"),
            number(end, "tile"),
            number(end, "moves"),
            field(data, "over", bool),
        ),
        number(data, "score"),
        number(data, "unassisted_score"),
        number(data, "tile"),
        number(data, "moves"),
        field(data, "assisted", bool),
        accuracy,
        number(data, "carried") if "carried" in data else 0,
        _read_report(field(data, "report", dict), number(end, "moves"))
        if "report" in data
        else None,
    )
    if result.kind == "daily":
        try:
            Place.of_seed(result.kind, result.size, result.seed).day  # noqa: B018
        except ValueError:
            raise wrong("seed") from None
    if "play" not in data:
        return Saved(result)
    play = field(data, "play", dict)
    dealt = 0 if result.kind == "practice" else 2
    if result.kind == "outside":
        dealt = choice(play, "dealt", (0, 2))
    history = read_history(play, result.size, result.seed, dealt)
    if "end" not in data and result.assisted:  # with no undo, it ends at its high-water marks
        result = result._replace(end=Ending.of(history))
    return Saved(result, history, field(play, "win_seen", bool))


def _read_report(data: Data, moves: int) -> Report | None:
    """None if a release that knows no reports has played on since."""
    faults = matching(data, "faults", f"(?:{_FAULT}(?: {_FAULT})*)?").split()
    counts = {habit: int(count) for habit, _, count in (fault.partition(":") for fault in faults)}
    report = Report(number(data, "accuracy", 100), number(data, "moves"), counts)
    return report if 0 < report.moves == moves else None


def check_game(saved: Saved) -> None:
    """The moves since the last checkpoint must lead to the board."""
    if (history := saved.history) and history.seek(0).seek(history.cursor) != history:
        raise SaveError("its moves do not lead to its board")


def write_history(history: History) -> Data:
    return {
        "now": snapshot(history.game),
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
        raise SaveError("its board is empty")
    start, game = (
        Game(first_cells, seed, first_score, dealt),
        Game(cells, seed, score, dealt + cursor),
    )
    return History(start, moves, cursor, game, tuple(checkpoints), bytes.fromhex(tiles))
