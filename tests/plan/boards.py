"""Boards and games for the plan's tests."""

from functools import cache

from tools.players import at_random
from tools.pupils import careless, masher, played, pupil
from twenty48 import Game, plan


def board(text):
    return tuple(int(tile) for tile in text.replace("/", ",").split(","))


def rows(text):
    return Game(board(text), "test").rows


def games_of(player, count=3, home=plan.STANDARD, seed="test"):
    return [played(player, f"{seed}-{number}", home) for number in range(count)]


@cache
def boards_from_play():
    """Tidy, broken and crowded boards, from games played for the standard home."""
    players = [at_random, masher, careless(pupil(), "up", 0.03)]
    games = [game for player in players for game in games_of(player, 2)]
    cells = [turn.before for game in games for turn in game.seek(0).turns()]
    return [each for number, each in enumerate(cells) if number % 3 == 0 or each.count(0) < 2]
