"""Drawing and working the controls."""
