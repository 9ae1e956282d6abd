"""The one play scene, its pause and its endings, and a display for each mode."""
