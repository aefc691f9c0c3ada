"""What a host does, one module for each subject. To add an action, see registry.py."""

from tests.weekend.actions import champions, disputes, event, games, photos, roster, tournaments, undo
from tests.weekend.actions.registry import HOST_ACTIONS, LEFT_OUT, NOT_AT_RANDOM

__all__ = [
    "HOST_ACTIONS",
    "LEFT_OUT",
    "NOT_AT_RANDOM",
    "champions",
    "disputes",
    "event",
    "games",
    "photos",
    "roster",
    "tournaments",
    "undo",
]
