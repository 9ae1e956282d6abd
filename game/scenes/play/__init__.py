"""The table, with a game on it."""
