"""Games, moves and results in words."""

from datetime import date

from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.records.attempt import Result
from twenty48.game.rules import Direction, Game
from twenty48.words import playing, racing
from twenty48.words.playing import count as count
from twenty48.words.playing import day_name as day_name
from twenty48.words.playing import goal_note as goal_note
from twenty48.words.playing import notes as notes
from twenty48.words.playing import refusal as refusal
from twenty48.words.playing import tagline as tagline

SCORE, ACCURACY = "Score", "Accuracy"
ASSISTED = "assisted"
CHALLENGE = "Try this game of twenty48."
_PRACTICE = "Practice"


def place_name(place: Place) -> str:
    match place.kind:
        case "own":
            return playing.OWN_GAME
        case "challenge":
            return playing.challenge_name(place.seed or "")
        case "daily":
            return playing.daily_name(place.day)
        case "practice":
            return _PRACTICE
        case "guided":
            return "Guided game"
        case "race":
            return f"Race to {place.goal}"


def moves_made(history: History) -> str:
    return playing.moves_made(history.cursor)


def offer(score: int) -> str:
    return f"Bring back last game ({count(score, 'point')})"


def position_report(history: History) -> str:
    return f"Move {history.cursor}. Score {history.game.score}."


def move_report(before: Game, move: Direction, after: Game) -> str:
    return playing.move_report(before.cells, move, after.cells, after.score)


def shared_replay(final_score: int) -> str:
    return f"A game of twenty48: {count(final_score, 'point')}."


def about(result: Result, day: date, has_moves: bool) -> str:
    """A game's line in Recent games."""
    unplaced = "From elsewhere" if result.kind == "outside" else _PRACTICE
    name = place_name(result.place) if result.place else unplaced
    facts = [
        name,
        f"{result.size}×{result.size}",
        count(result.end.moves, "move"),
        _outcome(result),
        ASSISTED if result.was_helped else "",
        f"reached {result.score:,} in another try" if result.score > result.end.score else "",
        f"accuracy {result.report.accuracy}" if result.report else "",
        "" if result.accuracy is None else f"accuracy {result.accuracy:.0f} by the earlier grading",
        day_name(day),
        "" if has_moves else "moves no longer kept",
    ]
    return " · ".join(filter(None, facts))


def _outcome(result: Result) -> str:
    if result.race and result.race.is_won:
        return racing.time(result.race.time)
    if result.is_a_win:
        return "won"
    return "finished" if result.finished else "unfinished"


def records_note(unfinished: int) -> str:
    """What the figures in Records are of."""
    others = f" {count(unfinished, 'unfinished game')} not counted." if unfinished else ""
    return f"Games, wins and the average are of games won or lost.{others}"


def trend_ceiling(highest: float, games_a_point: int) -> str:
    averaged = f", averaging {games_a_point:,} games a point" if games_a_point > 1 else ""
    return f"Up to {highest:,.0f}{averaged}"


def trend_summary(name: str, games: int, first: float, last: float) -> str:
    return f"{name} over {count(games, 'game')}: {first:,.0f} to {last:,.0f}"
