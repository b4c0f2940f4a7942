"""Development tools. Nothing here is shipped to the browser."""
