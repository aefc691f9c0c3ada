"""Watching what the server replays, and making it forget."""

from sqlalchemy import text

from sheets.admin.upkeep import Upkeep
from sheets.store.database import db, writing
from sheets.sync import replay_cache


class Replays:
    """Notes each sheet whose log the server reads because it does not have the sheet in memory."""

    def __init__(self, monkeypatch):
        self._monkeypatch = monkeypatch
        self._sheet_ids = []
        read_log = replay_cache.read_log

        def noting(connection, sheet_id, cursor):
            self._sheet_ids.append(sheet_id)
            return read_log(connection, sheet_id, cursor)

        monkeypatch.setattr(replay_cache, "read_log", noting)

    def restart(self, entries_in_play=None):
        """Empties the server's memory. It may then have room for only so many entries, each weighing one."""
        room = ()
        if entries_in_play:
            self._monkeypatch.setattr(replay_cache, "weight_of", lambda latest: len(latest.entry_ids))
            room = (entries_in_play, 1)
        self._monkeypatch.setattr(replay_cache, "_cache", replay_cache.ReplayCache(*room))

    def count(self, action):
        self._sheet_ids.clear()
        action()
        return len(self._sheet_ids)


def run_sql(app, statement):
    with app.app_context(), writing():
        db.session.execute(text(statement))


def run_upkeep(app):
    with app.app_context():
        Upkeep().do_a_little()
