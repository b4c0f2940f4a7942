"""Links and replays: whole games as text. docs/formats.md describes them."""
