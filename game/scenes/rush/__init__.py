"""Rush: the table against the clock, and the tally."""
