"""Slow work, done in another process."""
