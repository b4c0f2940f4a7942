"""Seeds, and the luck that they stand for."""

import os
import unicodedata
from hashlib import sha256

RULES_VERSION = 1
MAX_SEED_LENGTH = 100

# Thirty-two characters that are hard to mistake for one another.
_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"
_SURROGATE = "Cs"  # Unicode's category for half of a character


def random_seed() -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in os.urandom(8))


def clean_seed(text: object) -> str:
    """The one spelling of a seed, however it was typed."""
    if not isinstance(text, str):
        raise ValueError(f"a seed is text, not {type(text).__name__}")
    # Folding can undo a normalisation, so normalise on both sides of it.
    seed = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).strip()
    if not seed:
        raise ValueError("the seed is empty")
    if len(seed) > MAX_SEED_LENGTH:
        raise ValueError(f"the seed is longer than {MAX_SEED_LENGTH} characters")
    if any(unicodedata.category(character) == _SURROGATE for character in seed):
        raise ValueError("the seed holds half of a character")
    return seed


def draw_tile(seed: str, number: int, empty_cells: int) -> tuple[int, int]:
    """Which empty cell tile `number` of a game lands on, and its value.

    A hash leaves no generator state to save or to re-roll, and is the same in every Python.
    """
    digest = sha256(f"{RULES_VERSION}:{number}:{seed}".encode()).digest()
    cell_draw, value_draw = int.from_bytes(digest[:8]), int.from_bytes(digest[8:16])
    value = 4 if value_draw % 10 == 0 else 2
    return cell_draw % empty_cells, value
