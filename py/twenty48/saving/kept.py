"""Results that could be worked out again, kept to save the wait. They use only spare room."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from contextlib import suppress
from typing import Any

from twenty48.saving.kinds import KEPT
from twenty48.saving.vault import Vault

MOST_KEPT = 300_000  # characters, besides the newest: the reviews of about 25,000 moves


def keep(vault: Vault, name: str, value: object, now: int) -> None:
    """One of any length is kept, if there is room. The oldest make way for it."""
    packed = b2a_base64(zlib.compress(json.dumps(value).encode()), newline=False).decode()
    key, text = KEPT + name, f"{now:015} {packed}"
    others = {other: kept for other, kept in vault.items(KEPT).items() if other != key}
    oldest_first = sorted(others, key=others.__getitem__)  # each text starts with its time
    while sum(len(others[other]) for other in oldest_first) > MOST_KEPT:
        vault.offer(oldest_first.pop(0), None)
    while not vault.offer(key, text) and oldest_first:
        vault.offer(oldest_first.pop(0), None)


def recall(vault: Vault, name: str) -> Any:
    """None if it was not kept, or is damaged."""
    with suppress(ValueError, zlib.error):
        packed = (vault.get(KEPT + name) or "").partition(" ")[2]
        return json.loads(zlib.decompress(a2b_base64(packed)))
    return None
