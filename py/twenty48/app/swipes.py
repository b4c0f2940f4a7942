"""Which way a finger meant to push. MicroPython runs this too: see docs/starter.md."""

from twenty48.game.sliding import Direction

SHORTEST = 24  # pixels

# How many times longer along one axis than the other.
_STRAIGHT, SLANTED = 4, 1.25


def swipe(across: float, down: float, lifted: bool) -> Direction | None:
    """A straight swipe moves at once. The more it slants, the further it must go first, because
    a thumb often sets off with a hook. A diagonal one is ignored."""
    longer, shorter = max(abs(across), abs(down)), min(abs(across), abs(down))
    needed = SLANTED * shorter if lifted else min(_STRAIGHT * shorter, SHORTEST + 2 * shorter)
    if longer < max(SHORTEST, needed):
        return None
    if abs(across) > abs(down):
        return "right" if across > 0 else "left"
    return "down" if down > 0 else "up"
