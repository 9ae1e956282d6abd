"""What the solver, the hints and the coach ask of a game. Each folder in `engine/games/` fills these in."""
