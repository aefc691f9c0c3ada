"""The few things that the server's tests do past the routes and the commands, because those are slower or cannot."""

from contextlib import suppress

from sqlalchemy import select
from werkzeug.exceptions import HTTPException

from sheets.admin import accounts, site
from sheets.admin.backup_places import BackupPlaces
from sheets.admin.backups import Backups
from sheets.common.codes import new_secret
from sheets.common.errors import RefusedError
from sheets.desk.events.weekends import get_tournament, weekend_of
from sheets.store.database import db, writing
from sheets.store.models import SheetRow
from sheets.sync import intake, visitors
from sheets.sync.record import load_sheet
from sheets.web.host.stale import page_had_seen


def add_host(app, name, password):
    with app.app_context(), writing():
        accounts.add_host(name, accounts.hash_password(password))


def invite_first_host(app):
    """The secret of the link that the terminal prints, or None once there is a host."""
    with app.app_context(), writing():
        return accounts.invite_first_host()


def store_address(app, address):
    with app.app_context(), writing():
        site.store_address(address)


class BackupChore:
    """The server's automatic backups, run when a test says so."""

    def __init__(self, app, folder, second_folder):
        self._app = app
        places = BackupPlaces(folder.parent, second_folder)
        places.first = folder
        app.extensions["backup_places"] = places
        self._backups = Backups(places)

    def makes_one(self):
        with self._app.app_context():
            return self._backups.make_if_due() is not None


def hash_passwords_with(monkeypatch, make_hash):
    monkeypatch.setattr(accounts, "generate_password_hash", make_hash)


def limit_entries_on_a_sheet(monkeypatch, most):
    monkeypatch.setattr(intake, "MAX_SHEET_ENTRIES", most)


def limit_visitors_games_a_day(monkeypatch, most):
    monkeypatch.setattr(visitors, "MAX_GAMES_A_DAY", most)


def stored_sheets(app):
    """Every sheet, replayed, by its id."""
    with app.app_context():
        sheet_ids = db.session.scalars(select(SheetRow.id)).all()
        return {sheet_id: load_sheet(sheet_id)[0] for sheet_id in sheet_ids}


def games_won_and_lost(app, event_id):
    with app.app_context():
        records = weekend_of(event_id).standings
        return {record.player.shown_as: [record.won, record.lost] for record in records}


def team_ids(app, tournament_id):
    """By the name of each team's first player."""
    with app.app_context():
        return {team.players[0].shown_as: team.id for team in get_tournament(tournament_id).teams.values()}


def team_ids_by_place(app, tournament_id):
    with app.app_context():
        return {team.place: team.id for team in get_tournament(tournament_id).teams.values()}


def games_in_play(app, tournament_id):
    """The names of the two teams' first players, by the game's id."""
    with app.app_context():
        playing = [match for match in get_tournament(tournament_id).matches.values() if match.game and not match.result]
        return {match.game.id: tuple(team.players[0].shown_as for team in match.teams) for match in playing}


def rounds_to_publish(app, tournament_id):
    with app.app_context():
        fixtures = get_tournament(tournament_id).progress.fixtures.values()
        return [fixture.pairing.round for fixture in fixtures if fixture.state == "ready"]


def all_rows(app):
    """Everything that is stored, by table."""
    with app.app_context():
        tables = db.metadata.sorted_tables
        return {table.name: db.session.execute(select(table).order_by(*table.primary_key)).all() for table in tables}


def guard_fields(app, path):
    """What a page would put in a form that posts here, to make it act once and only while the page is current."""
    fields = [("once", new_secret())]
    with app.test_request_context(path), suppress(RefusedError, HTTPException):
        fields.append(("had_seen", page_had_seen(path)))
    return fields


def rows_of(app, table_name):
    table = db.metadata.tables[table_name]
    with app.app_context():
        return [dict(row) for row in db.session.execute(select(table).order_by(*table.primary_key)).mappings()]
