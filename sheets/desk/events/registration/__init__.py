"""Registering people, one at a time or from a list."""
