"""Everything about the game that needs no browser. docs/architecture.md has the glossary."""
