"""Soft sounds and haptics for a move, if they have been switched on. Sounds need no files."""

from functools import cache

from js import AudioContext, document, navigator
from twenty48.browser.dom import on
from twenty48.saving.kinds import Settings

_LOWEST_NOTE = 220  # hertz
_SCALE = (0, 2, 4, 7, 9)  # pentatonic, in semitones, so that any run of merges is in tune
_SILENT, _SLIDE_VOLUME, _MERGE_VOLUME = 0.0001, 0.02, 0.08
_NOTE_SECONDS = 0.18
_SLIDE_BUZZ, _MERGE_BUZZ = 5, 15  # milliseconds


def can_buzz() -> bool:
    return hasattr(navigator, "vibrate")


def after_move(settings: Settings, points: int) -> None:
    """A merge sounds higher, the more that it scores."""
    if settings.sound == "on":
        octave, step = divmod(min(points.bit_length(), 14), len(_SCALE))
        pitch = _LOWEST_NOTE * 2 ** (octave + _SCALE[step] / 12)
        _play(pitch, _MERGE_VOLUME if points else _SLIDE_VOLUME)
    # A browser refuses, with an error, until the page has been touched.
    if settings.haptics == "on" and can_buzz() and _has_been_touched():
        navigator.vibrate(_MERGE_BUZZ if points else _SLIDE_BUZZ)


def _has_been_touched() -> bool:
    return not hasattr(navigator, "userActivation") or navigator.userActivation.hasBeenActive


def _play(pitch: float, volume: float) -> None:
    audio = _audio()
    if audio.state != "running":
        audio.resume()
    now, tone, loudness = audio.currentTime, audio.createOscillator(), audio.createGain()
    tone.frequency.value = pitch
    loudness.gain.setValueAtTime(volume, now)
    loudness.gain.exponentialRampToValueAtTime(_SILENT, now + _NOTE_SECONDS)
    tone.connect(loudness).connect(audio.destination)
    tone.start(now)
    tone.stop(now + _NOTE_SECONDS)


@cache
def _audio() -> AudioContext:
    audio = AudioContext.new()
    # A swipe is played before the finger lifts, and Safari allows sound only from then on.
    on(document, "touchend", lambda _: audio.resume())
    return audio
