"""What a player has earned: medals, trophies and a puzzle rating; and the challenges taken up."""
