"""Screens, and the commands that change them. It all runs in CPython: see docs/architecture.md."""
