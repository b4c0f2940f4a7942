"""Each panel's part of the page: its controls, and what is inside its dialog."""
