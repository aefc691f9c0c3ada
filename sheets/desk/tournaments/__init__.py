"""Tournaments: their teams, draws, rounds and results.

A function here that changes anything does so in its caller's transaction.
"""
