"""2048 as an immutable Python value."""

from twenty48.game.rules import Game

__all__ = ["Game"]
