"""Everything that touches the player or the operating system."""

import os

__version__ = "1.0.0"

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # It would be mixed into our own output.
