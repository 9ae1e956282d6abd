"""Slow work, done in another process or thread."""
