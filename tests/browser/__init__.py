"""A package, so that the browser closes before a test that runs an event loop of its own."""
