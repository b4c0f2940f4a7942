"""The screen of a lesson or a puzzle."""

from twenty48.app.screens.exercise.screen import Exercise, go_on, show_or_list, solve_puzzles

__all__ = ["Exercise", "go_on", "show_or_list", "solve_puzzles"]
