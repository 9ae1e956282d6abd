"""The screens that are read, and left."""
