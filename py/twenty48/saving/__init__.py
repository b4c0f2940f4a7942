"""What is stored, and how it is exported and imported. docs/formats.md describes the formats."""
