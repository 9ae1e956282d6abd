"""Pictures of a game, drawn with no display."""
