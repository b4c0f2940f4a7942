"""What the shared modules import and MicroPython lacks. The build points their imports here."""

from collections.abc import Callable
from random import getrandbits
from typing import TypeVar

import jsffi

import js

T = TypeVar("T")


def cache(function: Callable[..., T]) -> Callable[..., T]:
    results: dict[object, T] = {}

    def cached(*arguments: object) -> T:
        if arguments not in results:
            results[arguments] = function(*arguments)
        return results[arguments]

    return cached


def lru_cache(_size: int) -> Callable[[T], T]:
    """It keeps nothing: the starter can spare the time."""
    return lambda function: function


def isqrt(number: int) -> int:
    return int(number**0.5)


def urandom(length: int) -> bytes:
    """MicroPython seeds its generator from the browser's `crypto`."""
    return bytes(getrandbits(8) for _ in range(length))


def create_proxy(handler: Callable[[js.Event], None]) -> Callable[[js.Event], None]:
    """A listener that falls silent when the starter stops, and stops the starter if it fails."""
    return js.starter.guarded(jsffi.create_proxy(handler))
