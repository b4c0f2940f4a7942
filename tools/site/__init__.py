"""Builds the static site. It needs only the standard library and Node."""
