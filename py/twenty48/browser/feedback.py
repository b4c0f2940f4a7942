"""Soft sounds and haptics for a move, if they have been switched on. Sounds need no files."""

import asyncio
import time
from functools import cache
from typing import TYPE_CHECKING

from js import document, navigator, window
from twenty48.browser.device import if_possible
from twenty48.browser.dom import on
from twenty48.saving.kinds import Settings

if TYPE_CHECKING:
    from js import AudioContext

_LOWEST_NOTE = 220  # hertz
_SCALE = (0, 2, 4, 7, 9)  # pentatonic, in semitones, so that any run of merges is in tune
_SILENT, _SLIDE_VOLUME, _MERGE_VOLUME = 0.0001, 0.02, 0.08
_NOTE_SECONDS, _LATE_SECONDS, _IDLE_SECONDS = 0.18, 0.3, 20
_SLIDE_BUZZ, _MERGE_BUZZ = 5, 15  # milliseconds


class _Speaker:
    """Audio that runs keeps the device awake, so it runs only around a tap or a note."""

    def __init__(self) -> None:
        self._is_on = False
        self._idle: asyncio.TimerHandle | None = None
        # Safari allows sound only once it has been started from a tap, which a swipe is not.
        for kind in ("touchend", "click"):
            on(document, kind, self._hear_tap)

    def switch(self, is_on: bool) -> None:
        self._is_on = is_on
        if self._idle and not is_on:
            self._rest()

    def play(self, pitch: float, volume: float) -> None:
        """A note that the browser holds back is dropped, or all would sound at the next tap."""
        latest = time.monotonic() + _LATE_SECONDS

        def sound_unless_late(_: object) -> None:
            if time.monotonic() < latest:
                _sound(pitch, volume)

        with if_possible:
            waking = self._wake()
            if _audio().state == "running":
                _sound(pitch, volume)
            else:
                waking.add_done_callback(sound_unless_late)

    def _hear_tap(self, _: object) -> None:
        if self._is_on:
            with if_possible:
                self._wake()

    def _wake(self) -> asyncio.Future[None]:
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_event_loop().call_later(_IDLE_SECONDS, self._rest)
        return _audio().resume()

    def _rest(self) -> None:
        with if_possible:
            _audio().suspend()


@cache
def _audio() -> "AudioContext":
    return window.AudioContext.new()


def _sound(pitch: float, volume: float) -> None:
    with if_possible:
        audio = _audio()
        now, tone, loudness = audio.currentTime, audio.createOscillator(), audio.createGain()
        tone.frequency.value = pitch
        loudness.gain.setValueAtTime(volume, now)
        loudness.gain.exponentialRampToValueAtTime(_SILENT, now + _NOTE_SECONDS)
        tone.connect(loudness).connect(audio.destination)
        tone.start(now)
        tone.stop(now + _NOTE_SECONDS)


speaker = _Speaker()


def can_buzz() -> bool:
    """A laptop's browser may have the call, and nothing to shake."""
    with if_possible:
        return callable(navigator.vibrate) and window.matchMedia("(pointer: coarse)").matches
    return False


def after_move(settings: Settings, points: int) -> None:
    """A merge sounds higher, the more that it scores."""
    if settings.sound == "on":
        octave, step = divmod(min(points.bit_length(), 14), len(_SCALE))
        pitch = _LOWEST_NOTE * 2 ** (octave + _SCALE[step] / 12)
        speaker.play(pitch, _MERGE_VOLUME if points else _SLIDE_VOLUME)
    if settings.haptics == "on" and _has_been_touched():
        with if_possible:
            navigator.vibrate(_MERGE_BUZZ if points else _SLIDE_BUZZ)


def _has_been_touched() -> bool:
    """Until then, a browser refuses to vibrate, and logs an error."""
    with if_possible:
        return navigator.userActivation.hasBeenActive
    return True
