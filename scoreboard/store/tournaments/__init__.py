"""Tournaments: who takes part, the draws, and the places at each table."""
