"""Lessons and puzzles. Each kind is a screen, which marks its own moves."""
