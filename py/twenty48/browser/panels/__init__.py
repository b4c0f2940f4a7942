"""Draws what is inside each dialog. Each module is imported when its dialog first opens."""
