"""Long random weekends as a release played them, and what has to stay the same in them."""

import csv
import gzip
import io
import json
import re

from sheets.desk.events.weekends import weekend_of
from sheets.presenters.room.fixtures import Overview
from sheets.weekend.champions import places_of
from tests.frozen.samples import FOLDER, sheets_in

WEEKENDS = sorted(path.parent.relative_to(FOLDER).as_posix() for path in FOLDER.glob("*/weekend-*/shown.json.gz"))
# In a draw that is not yet published, byes no longer use up numbers.
_NUMBER_OF_A_GAME = re.compile(r"(?<=ers of game )\d+")
EXPORTS = ("results", "hands", "standings", "disputes")


def as_frozen(weekend):
    text = gzip.decompress((FOLDER / weekend / "shown.json.gz").read_bytes()).decode()
    return json.loads(_NUMBER_OF_A_GAME.sub("", text))


def _with_unknown_as_0(row):
    """That release gave 0 bags and sets for games from paper."""
    return {**row, **{column: row[column] or "0" for column in ("Nils bid", "Nils made", "Bags", "Sets")}}


def as_shown(desk):
    """What hosts and the room are told of the first event, as plain JSON values."""
    shown = {"sheets": sheets_in(desk.app), "exports": {name: _export(desk, name) for name in EXPORTS}}
    shown["exports"]["standings"] = list(map(_with_unknown_as_0, shown["exports"]["standings"]))
    with desk.app.app_context():
        weekend = weekend_of(1)
        shown["brackets"] = [_bracket(Overview(tournament)) for tournament in weekend.tournaments.values()]
        shown["champions"] = [_place(place) for place in places_of(weekend)]
        shown["conduct"] = [_record(record) for record in weekend.conduct]
        shown["barred"] = [player.shown_as for player in weekend.roster if player.number in weekend.barred]
    return json.loads(_NUMBER_OF_A_GAME.sub("", json.dumps(shown)))


def _export(desk, name):
    text = desk.client.get(f"/host/events/1/export/{name}.csv").data.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def _bracket(overview):
    tournament = overview.tournament
    return {
        "name": tournament.name,
        "published": tournament.published,
        "finished": tournament.finished,
        "teams": [[team.name, team.out] for team in tournament.teams.values()],
        "rounds": [[games.round.title, [_game(line) for line in games.lines]] for games in overview.rounds],
        "pools": {title: [_pool_line(overview, line) for line in lines] for title, lines in overview.pools.items()},
        "placed": [[team.finish, team.name] for team in overview.placed],
        "also_placed": [[label, team.name] for label, team in overview.also_placed],
    }


def _game(line):
    return {
        "state": line.state,
        "sheet": line.match.game.sheet_id if line.match.game else None,
        "awaits_a_host": line.match.overturned,
        "sides": [[slot.name, slot.points, slot.won, slot.mark] for slot in line.slots],
    }


def _pool_line(overview, line):
    return [overview.teams[line.team].name, line.played, line.won, line.points, line.against]


def _place(place):
    return [place.tournament.name, [player.shown_as for player in place.players], place.points]


def _record(record):
    return [record.person.name, record.step, record.deed.reason, record.host, record.at, record.struck_because]
