"""Seeds as people write them."""

import unicodedata

from twenty48.game import problems
from twenty48.game.problems import InputError

MAX_SEED_LENGTH = 100

_SURROGATE = "Cs"  # Unicode's category for half of a character


def clean_seed(text: object) -> str:
    """The one spelling of a seed, however it was typed."""
    if not isinstance(text, str):
        raise ValueError(f"a seed is text, not {type(text).__name__}")
    # Folding can undo a normalisation, so normalise on both sides of it.
    seed = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).strip()
    if not seed:
        raise InputError(problems.EMPTY_SEED)
    if len(seed) > MAX_SEED_LENGTH:
        raise InputError(problems.SEED_TOO_LONG.given(count=MAX_SEED_LENGTH))
    if any(unicodedata.category(character) == _SURROGATE for character in seed):
        raise InputError(problems.HALF_A_CHARACTER)
    return seed
