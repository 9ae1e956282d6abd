"""The screens. They draw and pass on input, and decide nothing."""
