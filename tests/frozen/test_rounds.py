from sheets.desk.events.clock import clock_of
from sheets.desk.events.games import hosted_part, sheet_of
from sheets.desk.events.weekends import weekend_of
from sheets.store.queries.games import open_games_of_round, open_round_named
from sheets.web import create_app
from tests.frozen.samples import FOLDER, unpack
from tests.support.desk import HostDesk


def require_rounds_have_their_clocks(app):
    with app.app_context():
        final = open_round_named(1, "Sample Pools, Final")
        [game] = open_games_of_round(final)
        clock = hosted_part(sheet_of(game)).clock
        assert (clock_of(final).started_at, clock_of(final).minutes, clock.extra) == (clock.started_at, 40, 5)
        assert weekend_of(1).clocks.of_game(game.code) == clock


def test_a_released_database_gets_its_rounds(tmp_path):
    unpack("0005", "database", tmp_path / "sheets.sqlite3")
    require_rounds_have_their_clocks(create_app(tmp_path))


def test_a_released_archive_gets_its_rounds(app):
    HostDesk.of_new_host(app, "Pat").import_archive((FOLDER / "0005" / "event.spades").read_bytes())
    require_rounds_have_their_clocks(app)
