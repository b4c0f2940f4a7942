"""A strong player to ask for hints, which sees boards and never a seed."""

from twenty48.coach.coach import Coach

__all__ = ["Coach"]
