import shutil

import pytest

from sheets.store.database import db
from tests.weekend.room import open_room


@pytest.fixture
def new_room(tmp_path, migrated, monkeypatch):
    """Makes a room with an empty server. Hypothesis needs another each time that it runs a weekend."""
    rooms = []

    def new_room():
        data = shutil.copytree(migrated.parent, tmp_path / f"data-{len(rooms)}")
        rooms.append(open_room(data, monkeypatch))
        return rooms[-1]

    yield new_room
    for room in rooms:
        with room.app.app_context():
            db.engine.dispose()
