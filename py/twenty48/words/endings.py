"""Wins, losses, records and streaks in words."""

from twenty48.game.records.attempt import Attempt
from twenty48.game.records.totals import Best
from twenty48.game.rules import Game, goal_tile
from twenty48.words.games import ASSISTED, count, place_name
from twenty48.words.playing import LOST, WON, first_tile

NEW_BEST = "New best score!"

_WORTH_BEATING = 200  # points: a lower Best is from a few moves to try the game out
_RUNGS = "🟦🟦🟩🟩🟨🟧🟥🏆"  # the last eight tiles on the way to the goal


def feats(old: Best, new: Best, size: int) -> str:
    """What a move that raised the Best did that the player had never done, if anything."""
    said = []
    if cheer := first_tile(old.tile, new.tile, size):
        said.append(cheer)
    # A game that holds the Best raises it at every merge, so only a change of holder is news.
    if new.holder != old.holder and old.score >= _WORTH_BEATING:
        said.append(NEW_BEST)
    return " ".join(said)


def banner(game: Game, won: bool, over: bool, best: int | None) -> tuple[str, str]:
    """A title and a detail. `best` is the score to compare with, if the game counts."""
    if won and not over:
        detail = f"You made {goal_tile(game.size)}"
    elif won or not best:
        detail = "No moves left"
    elif game.score >= best:
        detail = "Your best yet!"
    else:
        detail = f"{100 * game.score // best}% of your best"
    return WON if won else LOST, detail


def ending_report(title: str, detail: str, game: Game) -> str:
    return f"{_stopped(title)} {_stopped(detail)} Score {game.score}."


def _stopped(phrase: str) -> str:
    return phrase if phrase.endswith("!") else f"{phrase}."


def streak(days: int) -> str:
    return f"{days:,}-day streak" if days else ""


def daily_note(days: int, done_today: bool) -> str:
    if not days:
        return "One game a day, the same for everyone."
    return f"{streak(days)}. {'Come back tomorrow!' if done_today else 'Play today to keep it.'}"


def shared_result(attempt: Attempt, days: int) -> str:
    """A finished game, for a chat. It shows how far the player climbed, and no move or position."""
    result, end = attempt.result, attempt.result.end
    name = "" if result.kind == "own" else f" {place_name(attempt.place)}"
    size = "" if result.size == 4 else f" ({result.size}×{result.size})"
    rungs_left = max(0, goal_tile(result.size).bit_length() - result.tile.bit_length())
    ladder = _RUNGS[: max(0, len(_RUNGS) - rungs_left)].ljust(len(_RUNGS), "⬜")
    tile = f"{result.tile} before an undo" if result.tile > end.tile else result.tile
    figures = f"{count(end.score, 'point')} in {count(end.moves, 'move')}"
    lines = [
        f"twenty48{name}{size}",
        f"{ladder} {tile}",
        f"{figures}, {ASSISTED}" if result.was_helped else figures,
        f"🔥 {streak(days)}" if days > 1 else "",
    ]
    return "\n".join(filter(None, lines))
