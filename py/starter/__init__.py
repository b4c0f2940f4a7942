"""Plain play on MicroPython, while a first visit waits for Pyodide: see docs/starter.md."""
