"""The trainer of the coach's network: `python -m tools.train --help`."""
