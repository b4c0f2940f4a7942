"""The screen of a lesson or a puzzle."""

from twenty48.app.screens.exercise.screen import Exercise, go_on

__all__ = ["Exercise", "go_on"]
