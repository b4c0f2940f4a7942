"""Each screen's part of the page: its buttons and keys, and whatever its view does not draw."""
