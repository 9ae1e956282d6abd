"""Pictures: cards, shapes, fonts and themes."""
