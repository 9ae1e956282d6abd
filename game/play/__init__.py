"""Playing, with no pygame: one session for every mode, and what starts it and helps it."""
