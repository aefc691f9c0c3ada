"""What the database holds at one moment. Steps look here for something to do, and checks for what was done."""

import json
from functools import cached_property, lru_cache
from types import SimpleNamespace as Row

from sheets.desk.events.weekends import weekend_of
from sheets.ledger.absences import away_now, seated
from sheets.ledger.replay import replay
from sheets.rules.settings import MAX_HANDS
from sheets.store.database import db
from tests.weekend.people import person

_WORKED_OUT = ("players", "tournaments", "teams", "matches", "rounds", "conduct")


def flattened(weekend):
    tournaments = weekend.tournaments.values()
    settings = ("id", "form", "published", "finished", "of_champions", "random_partners", "qualifies")
    return {
        "players": [
            Row(**vars(one), barred=one.number in weekend.barred)
            for one in sorted(weekend.roster, key=lambda one: one.number)
        ],
        "tournaments": [Row(**{name: getattr(one, name) for name in settings}) for one in tournaments],
        "teams": [_team(team) for one in tournaments for team in one.teams.values()],
        "matches": [_match(match) for one in tournaments for match in one.matches.values()],
        "rounds": [
            Row(tournament_id=one.id, ready=len(round_.ready), starts_at=round_.starts_at)
            for one in tournaments
            if one.published
            for round_ in one.rounds.values()
        ],
        "conduct": [_record(record) for record in weekend.conduct],
    }


def _id_of(team):
    """It is the end of the address of the team's page."""
    return f"{team.tournament.id}/teams/{team.id}"


def _team(team):
    one, two = team.players
    return Row(
        id=_id_of(team),
        tournament_id=team.tournament.id,
        one_id=one.id,
        two_id=two.id,
        out=team.out,
        finish=team.finish,
    )


def _match(match):
    first, second = map(_id_of, match.teams) if match.game else (None, None)
    winner = match.result and match.tournament.teams.get(match.result.winner)
    return Row(
        path=f"/host/tournaments/{match.tournament.id}/overturned/{match.number}",
        tournament_id=match.tournament.id,
        round=match.round.number,
        pool=match.pool,
        game_id=match.game and match.game.id,
        first_id=first,
        second_id=second,
        decided=bool(match.result),
        winner_id=winner and _id_of(winner),
        overturned=match.overturned,
        stands=match.stands,
    )


def _record(record):
    return Row(
        id=record.decision.key,
        player=record.person.name,
        step=record.step,
        is_struck=bool(record.deed.struck),
        ruling_id=record.deed.ruling,
    )


class Stored:
    def __init__(self, app):
        self._app = app
        # Plain SQL, because this is read twice for every request.
        with app.app_context(), db.engine.connect() as connection:
            read = connection.exec_driver_sql
            self.rows = {table: read(f'SELECT * FROM "{table}" ORDER BY rowid').all() for table in db.metadata.tables}

    def __getitem__(self, name):
        return self.worked_out[name] if name in _WORKED_OUT else self.rows[name]

    @cached_property
    def worked_out(self):
        """The weekend as flat rows. Ask for it before the next request."""
        with self._app.app_context():
            return flattened(weekend_of(1)) if self.rows["events"] else dict.fromkeys(_WORKED_OUT, ())

    def row(self, table, row_id):
        return next((row for row in self[table] if row.id == row_id), None)

    def tables_changed_since(self, earlier):
        return [table for table, rows in self.rows.items() if rows != earlier.rows[table]]

    @cached_property
    def games(self):
        bodies = {}
        for entry in self["entries"]:
            bodies.setdefault(entry.sheet_id, []).append(entry.body)
        matches = {match.game_id: match for match in self["matches"]}
        return [
            Game(row, tuple(bodies[row.sheet_id]), matches.get(row.id))
            for row in self["games"]
            if row.state != "undone"
        ]

    def game(self, game_id):
        return next((game for game in self.games if game.id == game_id), None)

    def teams_in(self, tournament_id):
        return [team for team in self["teams"] if team.tournament_id == tournament_id]

    def people_of(self, team):
        return {person(self.row("players", player_id).name) for player_id in (team.one_id, team.two_id)}


class Game:
    """A scheduled game, with its sheet and its match, if it is in a draw."""

    def __init__(self, row, bodies, match):
        self.id = row.id
        self.row = row
        self.match = match
        self.entries, self.sheet = _replayed(bodies)
        self.counts = row.state in ("open", "accepted")
        self.is_open = row.state == "open"
        self.is_accepted = row.state == "accepted"
        self.outcome = self.sheet.play.result.outcome
        self.is_in_play = self.is_open and not self.outcome
        self.path = f"/host/games/{row.id}"

    def people(self, side):
        """Those who hold one side's seats. The letters of "NS" and "EW" are the seats."""
        players = seated(self.sheet).players
        return frozenset(person(players[seat]) for seat in side)

    @property
    def people_at_the_table(self):
        """Those who will play any further hand. After an Undo, the hand on show may be one that others played."""
        empty = [absence.seat for absence in away_now(self.sheet) if not absence.substitute]
        players = seated(self.sheet, MAX_HANDS).players
        return {person(name) for seat, name in players.items() if seat not in empty}


@lru_cache(maxsize=2048)
def _replayed(bodies):
    entries = [json.loads(body) for body in bodies]
    return entries, replay(entries)
