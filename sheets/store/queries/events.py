"""Events, their tables, and saved rule sets."""

from datetime import date

from sqlalchemy import Connection, exists, select

from sheets.store.database import db
from sheets.store.event_models import Event, ScheduledGame, Table
from sheets.store.host_models import RuleSet
from sheets.store.tournament_models import Tournament
from sheets.store.vocabulary import GameState


def all_events() -> list[Event]:
    """The one made last comes first."""
    return list(db.session.scalars(select(Event).order_by(Event.id.desc())))


def has_play_to_come(event_id: int) -> bool:
    """Whether it has an open game, or a tournament that has begun and not finished."""
    open_game = exists().where(ScheduledGame.event_id == event_id, ScheduledGame.state == GameState.OPEN)
    running = exists().where(Tournament.event_id == event_id, Tournament.published, ~Tournament.finished)
    return bool(db.session.scalar(select(open_game | running)))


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
