"""Watching and reviewing records, and telling how they came out."""
