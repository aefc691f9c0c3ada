"""Events, their tables, and saved rule sets."""

from datetime import date

from sqlalchemy import Connection, select

from sheets.store.database import db
from sheets.store.event_models import Event, Table
from sheets.store.host_models import RuleSet


def all_events() -> list[Event]:
    """The one made last comes first."""
    return list(db.session.scalars(select(Event).order_by(Event.id.desc())))


def has_event(connection: Connection, name: str, starts_on: date) -> bool:
    same = select(Event.id).where(Event.name == name, Event.starts_on == starts_on)
    return connection.scalar(same) is not None


def table_with_code(code: str) -> Table | None:
    return db.session.scalar(select(Table).where(Table.code == code))


def all_card_codes() -> set[str]:
    return set(db.session.scalars(select(Table.code)))


def table_numbered(event_id: int, number: int) -> Table | None:
    return db.session.scalar(select(Table).where(Table.event_id == event_id, Table.number == number))


def saved_rule_sets() -> list[RuleSet]:
    return list(db.session.scalars(select(RuleSet).order_by(RuleSet.name)))
