"""An event's games, cards, clock, disputes, conduct and roster.

A function here that changes anything does so in its caller's transaction. None knows about draws.
"""
