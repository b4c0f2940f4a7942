"""The page. Each module joins one piece of it to the game; only main.py joins them together."""
