"""Released data knew people in conduct and in typed games only by name. Opening it ties them to players."""

import sqlite3
from contextlib import closing

from sheets.desk.events.weekends import weekend_of
from sheets.web import create_app
from tests.frozen.samples import FOLDER, unpack
from tests.support.desk import HostDesk


def test_an_upgrade_ties_names_to_players(tmp_path):
    path = unpack("0005", "database", tmp_path / "sheets.sqlite3")
    with closing(sqlite3.connect(path)) as database, database:
        seated = dict(database.execute("SELECT name, player_id FROM seatings WHERE match_id = 26"))
        # The sample has no typed game, so its last one is taken out of its draw.
        database.execute("UPDATE matches SET game_id = NULL WHERE id = 26")
    with create_app(tmp_path).app_context():
        weekend = weekend_of(1)
        [typed] = [game for game in weekend.games.values() if game.id == 15]
        assert len(seated) == 4
        assert {name: weekend.people.numbered(typed.numbers[name]).id for name in seated} == seated
        assert [(record.person.name, record.person.player.id) for record in weekend.conduct] == [("Ace", 16)]


def test_an_archives_conduct_follows_its_player_through_a_change_of_name(app):
    desk = HostDesk.of_new_host(app, "Pat")
    desk.import_archive((FOLDER / "0005" / "event.spades").read_bytes())
    desk.post("/host/players/16", name="Ace", nickname="Spadille")
    assert "Spadille: Warning" in desk.get("/host/events/1/conduct?player=Spadille")
