"""Undoing and redoing anything in the hosts' log, however long ago it was."""

from tests.weekend.actions.registry import host_action
from tests.weekend.desk import form_on


@host_action(weight=5)
def undo_decision(room):
    return form_on(room, "/host/log", "undo_decision")
