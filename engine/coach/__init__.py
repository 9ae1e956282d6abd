"""The fair coach: reviews, levels and puzzles, from nothing but what the player could see."""
