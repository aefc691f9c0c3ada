"""Disputes, and the rulings on them."""
