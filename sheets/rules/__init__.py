"""The rules of the game. Pure, and mirrored name for name by static/rules."""
