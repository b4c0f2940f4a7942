"""What is stored, and how it is exported and imported. docs/storage.md describes the formats."""
