"""The review of a game: the screen, what it says of each move, and what is stored of it."""
