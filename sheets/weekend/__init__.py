"""An event's state, worked out from its hosts' decisions and its sheets' results. It is pure: start at replay.py."""
