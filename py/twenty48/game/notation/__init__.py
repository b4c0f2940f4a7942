"""One board as text, in every way that players write one. docs/formats.md lists them."""
