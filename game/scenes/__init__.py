"""The screens, and the manager that moves between them."""
