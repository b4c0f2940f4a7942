"""The screens. Each has its state, its commands, its view, the jobs that it wants and its note."""
