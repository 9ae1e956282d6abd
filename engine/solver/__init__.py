"""Searches for a win. `solve` sees every card, the face-down ones and the stock too."""

from engine.solver.search import Solution, Verdict, solve

__all__ = ["Solution", "Verdict", "solve"]
