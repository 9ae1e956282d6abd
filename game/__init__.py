"""Everything that touches the player or the operating system."""

__version__ = "1.0.0"
