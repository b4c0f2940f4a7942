"""Wins, losses and records in words."""

from twenty48.game.goals import is_worth_praise
from twenty48.game.records.attempt import Result
from twenty48.game.records.totals import Best
from twenty48.game.rules import goal_tile
from twenty48.words import daily
from twenty48.words.games import ASSISTED, place_name
from twenty48.words.language import _, percentage, sentences
from twenty48.words.playing import first_tile, moves_made, points

NEW_BEST, BEST_YET, NO_MOVES = _("New best score!"), _("Your best yet!"), _("No moves left")
WORTH_BEATING = 200  # points: a lower Best is from a few moves to try the game out

_RUNGS = "🟦🟦🟩🟩🟨🟧🟥🏆"  # the last eight tiles on the way to the goal


def feats(old: Best, new: Best, size: int) -> str:
    """What a move that raised the Best did that the player had never done, if anything."""
    said = []
    if cheer := first_tile(old.tile, new.tile, size):
        said.append(cheer)
    # A game that holds the Best raises it at every merge, so only a change of holder is news.
    if new.holder != old.holder and is_worth_praise(new.tile, size) and old.score >= WORTH_BEATING:
        said.append(NEW_BEST)
    return sentences(*said)


def share_of_best(score: int, best: int) -> str:
    if score >= best:
        return ""
    return _("{percent} of your best").format(percent=percentage(100 * score // best))


def facts(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def shared_result(result: Result, days: int) -> str:
    """A game, for a chat. It shows how far the player climbed, and no move or position."""
    end = result.end
    name = f" {place_name(result.place)}" if result.place and result.kind != "own" else ""
    size = "" if result.size == 4 else f" ({result.size}×{result.size})"
    rungs_left = max(0, goal_tile(result.size).bit_length() - result.tile.bit_length())
    ladder = _RUNGS[: max(0, len(_RUNGS) - rungs_left)].ljust(len(_RUNGS), "⬜")
    tile = _("{tile} before an undo") if result.tile > end.tile else "{tile}"
    figures = [points(end.score), moves_made(end.moves), ASSISTED if result.was_helped else ""]
    lines = [
        f"twenty48{name}{size}",
        f"{ladder} {tile.format(tile=result.tile)}",
        daily.shared_medal(result.tile) if result.kind == "daily" else "",
        facts(*figures, daily.lateness(result)),
        f"🔥 {daily.streak(days)}" if days > 1 else "",
    ]
    return "\n".join(filter(None, lines))
