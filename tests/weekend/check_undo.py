"""An action and its Undo leave the event as it was, and the weekend that is kept is the one that a replay gives."""

import re
from dataclasses import replace
from difflib import ndiff

from sheets.desk.events import weekends
from tests.weekend.desk import form_on, send
from tests.weekend.room import BOARD
from tests.weekend.stored import flattened

_PAGES = (
    *(f"{BOARD}/export/{name}.csv" for name in ("results", "hands", "standings")),
    *(BOARD, f"{BOARD}/conduct", f"{BOARD}/roster", f"{BOARD}/champions", "/room/1", "/hall-of-fame"),
)
_NOT_THE_EVENTS = re.compile(r'<input type="hidden"[^>]*>|data-left="\d+"')


def all_that_shows(room):
    host = room.hosts[0]
    host.client.get("/host/more")  # Takes any notice.
    paths = [*_PAGES, *(f"/room/tournaments/{tournament.id}" for tournament in room.stored["tournaments"])]
    return {path: _NOT_THE_EVENTS.sub("", host.client.get(path).text) for path in paths}


def check_undo_of(room, form):
    """Sends the form, undoes it, and sometimes redoes and undoes it again.

    The clock is put back, so that no page differs by the time.
    """
    began = room.clock.now
    before = all_that_shows(room)
    decisions = len(room.stored["decisions"])
    if not send(room, form) or len(room.stored["decisions"]) == decisions:
        return
    made = room.stored["decisions"][-1]
    # What a table itself wrote stays when its carrying is undone, as if its phone had got through.
    if made.is_final or form.action == "accept_carried":
        return
    done_at = room.clock.now
    after = all_that_shows(room)
    steps = [(began, before), (done_at, after), (began, before)] if room.dice.chance(0.3) else [(began, before)]
    for moment, expected in steps:
        undo = form_on(room, "/host/log", "undo_decision")
        path = f"/host/decisions/{room.stored['decisions'][-1].id}/undo"
        assert send(room, replace(undo, submission=replace(undo.submission, path=path))), "It could not be undone"
        room.clock.now = moment
        require_shown(room, expected)
    room.clock.move(seconds=20)


def require_shown(room, expected):
    require_same(all_that_shows(room), expected)


def require_same(pages, expected):
    for path, shown in pages.items():
        if shown != expected[path]:
            differing = [line for line in ndiff(expected[path].splitlines(), shown.splitlines()) if line[0] in "+-"]
            raise AssertionError(f"{path} is not as it was: {differing}")


def check_what_is_kept(room):
    with room.app.app_context():
        assert flattened(weekends.weekend_of(1)) == flattened(weekends.replay(1))
