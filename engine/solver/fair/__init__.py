"""The fair player: it plans with the cards that have been seen, and only counts the rest."""
