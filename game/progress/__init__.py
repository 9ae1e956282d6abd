"""What a player has earned: medals, a streak, trophies, a puzzle rating and statistics; and the challenges taken up."""
