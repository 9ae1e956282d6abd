"""What a player has earned: medals, a streak, trophies and statistics; and the challenges taken up."""
