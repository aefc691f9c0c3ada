"""Hosts' actions: each checks, adds to a decision, and has the sheets brought into line."""
