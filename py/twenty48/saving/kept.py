"""Results that could be worked out again, kept to save the wait. They use only spare room."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from contextlib import suppress
from typing import Any

from twenty48.saving.kinds import KEPT
from twenty48.saving.vault import Vault

MOST_KEPT = 300_000  # characters: the reviews of about 25,000 moves


def keep(vault: Vault, name: str, value: object, now: int) -> None:
    """The oldest make way for it."""
    packed = b2a_base64(zlib.compress(json.dumps(value).encode()), newline=False).decode()
    if len(packed) > MOST_KEPT:
        return
    vault.offer(KEPT + name, f"{now:015} {packed}")
    room = MOST_KEPT
    for key, text in sorted(vault.items(KEPT).items(), key=lambda item: item[1], reverse=True):
        if (room := room - len(text)) < 0:
            vault.offer(key, None)


def recall(vault: Vault, name: str) -> Any:
    """None if it was not kept, or is damaged."""
    with suppress(ValueError, zlib.error):
        packed = (vault.get(KEPT + name) or "").partition(" ")[2]
        return json.loads(zlib.decompress(a2b_base64(packed)))
    return None
