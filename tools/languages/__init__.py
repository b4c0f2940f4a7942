"""The catalogues in locales/: extracted, checked and compiled. See docs/languages.md."""
