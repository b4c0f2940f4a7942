"""Plain play in words. MicroPython runs this too: see docs/starter.md."""

from datetime import date
from math import isqrt

from twenty48.game.cells import Cells
from twenty48.game.goals import MEDAL_TILES, goal_tile, is_worth_praise, medals_won
from twenty48.game.sliding import Direction, slide
from twenty48.words.directions import WAY
from twenty48.words.language import Plural, _, day_name, listed, number, sentences

OWN_GAME = _("Your game")
WON, LOST = _("You won!"), _("Game over")
# Translators: A screen reader says this of a cell with no tile.
EMPTY_CELL = _("empty")

_RULES_KNOWN = 64  # whoever has made this tile needs no reminder of the rules
_NEXT_MEDALS = (_("bronze at {tile}"), _("silver at {tile}"), _("gold at {tile}"))
# Translators: A screen reader says which way the tiles went.
_MOVED = {"up": _("Up."), "right": _("Right."), "down": _("Down."), "left": _("Left.")}


def challenge_name(seed: str) -> str:
    return _("Challenge “{seed}”").format(seed=seed)


def daily_name(day: date) -> str:
    return _("Daily, {date}").format(date=day_name(day))


def tile_to_make(cells: Cells) -> int:
    return max(goal_tile(isqrt(len(cells))), 2 * max(cells))


def knows_the_rules(highest_tile: int) -> bool:
    return highest_tile >= _RULES_KNOWN


def aim(cells: Cells, highest_tile: int, is_daily: bool) -> tuple[str, str, str]:
    """The rules, for a newcomer; the medals, early in a daily; and failing both, the caption's
    goal. `highest_tile` is from any of the player's games."""
    rules = medals = ""
    if not knows_the_rules(max(highest_tile, max(cells))):
        rules = _("Join equal tiles to make {tile}.").format(tile=tile_to_make(cells))
    if is_daily and not knows_the_rules(max(cells)):
        bronze, silver, gold = MEDAL_TILES
        said = _("Medals: bronze at {bronze}, silver at {silver}, gold at {gold}.")
        medals = said.format(bronze=bronze, silver=silver, gold=gold)
    return rules, medals, "" if rules or medals else _goal_note(cells, is_daily)


def notes(*facts: str) -> str:
    """Each is unbroken, so that one with no room goes whole."""
    return "".join(" · " + fact.replace(" ", "\xa0") for fact in facts if fact)


def _goal_note(cells: Cells, is_daily: bool) -> str:
    medals = medals_won(max(cells))
    if is_daily and medals < len(MEDAL_TILES):
        return _NEXT_MEDALS[medals].format(tile=MEDAL_TILES[medals])
    return _("goal {tile}").format(tile=tile_to_make(cells))


def moves_made(moves: int) -> str:
    return Plural("{count} move", "{count} moves").format(moves)


def points(score: int) -> str:
    return Plural("{count} point", "{count} points").format(score)


def refusal(direction: Direction, at_banner: bool) -> str:
    if at_banner:
        return _("Press Keep Going.")
    return _("Nothing moves {move}.").format(move=WAY[direction])


def first_tile(highest_before: int, highest: int, size: int) -> str:
    """A cheer, if the player's highest tile has risen to one that is worth it."""
    is_news = highest > highest_before and is_worth_praise(highest, size)
    return _("Your first {tile}!").format(tile=highest) if is_news else ""


def score_report(score: int) -> str:
    return _("Score {score}.").format(score=number(score))


def move_report(before: Cells, move: Direction, after: Cells, score: int) -> str:
    """One move's result, short enough to listen to."""
    slid, size = slide(before, move), isqrt(len(after))
    arrived = ((before[old], slid.cells[new]) for old, new in slid.targets.items())
    said = [_MOVED[move]]
    if made := sorted({new for old, new in arrived if new != old}, reverse=True):
        tiles = listed([str(tile) for tile in made])
        said += [_("Made {tiles}.").format(tiles=tiles), score_report(score)]
    for cell, tile in enumerate(after):
        if tile != slid.cells[cell]:
            dealt = _("New {tile} at row {row}, column {column}.")
            said.append(dealt.format(tile=tile, row=cell // size + 1, column=cell % size + 1))
    return sentences(*said)
