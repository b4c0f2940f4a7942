"""The figures that the docs quote."""
