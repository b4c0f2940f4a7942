"""One board as text, in every way that players write one. docs/formats.md lists them."""

from twenty48.game.notation.boards import board_code, board_text, read_board

__all__ = ["board_code", "board_text", "read_board"]
