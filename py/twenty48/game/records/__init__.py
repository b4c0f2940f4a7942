"""What a player has done: attempts, bests, streaks, progress and puzzles."""
