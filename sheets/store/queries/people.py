"""The roster."""

from collections.abc import Sequence

from sqlalchemy import func, select, update

from sheets.common.names import folded
from sheets.store.database import db
from sheets.store.event_models import Event
from sheets.store.host_models import HostLogLine, Receipt
from sheets.store.journal import note_made
from sheets.store.queries.rows import add_rows
from sheets.store.tournament_models import PlayerRow


def roster_of(event_id: int) -> list[PlayerRow]:
    """In the order of their names."""
    players = db.session.scalars(select(PlayerRow).where(PlayerRow.event_id == event_id).order_by(PlayerRow.number))
    return sorted(players, key=lambda player: folded(player.name))


def records_elsewhere(event_id: int) -> list[PlayerRow]:
    """Gives the latest record of each person from other events who is not on this roster."""
    here = select(PlayerRow.person).where(PlayerRow.event_id == event_id)
    elsewhere = select(PlayerRow).join(Event).where(PlayerRow.person.not_in(here))
    latest = {player.person: player for player in db.session.scalars(elsewhere.order_by(Event.starts_on, PlayerRow.id))}
    return list(latest.values())


def records_of_person(person: str) -> list[PlayerRow]:
    """Gives their place on each event's roster, the latest first."""
    theirs = select(PlayerRow).join(Event).where(PlayerRow.person == person)
    return list(db.session.scalars(theirs.order_by(Event.starts_on.desc(), PlayerRow.id.desc())))


def replace_in_hosts_log(old: str, new: str) -> None:
    db.session.execute(update(HostLogLine).values(action=func.replace(HostLogLine.action, old, new)))
    db.session.execute(update(Receipt).values(notice=func.replace(Receipt.notice, old, new)))


def add_players(players: Sequence[PlayerRow]) -> None:
    """Stores new people's registrations. These objects do not join the session, and get no ids."""
    columns = ("event_id", "person", "number", "name", "nickname", "partner", "team", "guest", "listed", "shown_as")
    add_rows(PlayerRow, [{column: getattr(player, column) for column in columns} for player in players])
    for player in players:
        note_made(player)


def newest_player(event_id: int) -> PlayerRow:
    newest_first = select(PlayerRow).where(PlayerRow.event_id == event_id).order_by(PlayerRow.number.desc())
    return db.session.scalars(newest_first.limit(1)).one()
