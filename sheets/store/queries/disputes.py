"""Calls for a host, and disputes."""

from sqlalchemy import ColumnElement, select, update
from sqlalchemy.orm import selectinload

from sheets.store.database import db
from sheets.store.event_models import Dispute, RulingRow, ScheduledGame
from sheets.store.vocabulary import DisputeKind

_IS_OPEN = Dispute.closed_at.is_(None)


def _disputes(*conditions: ColumnElement[bool]) -> list[Dispute]:
    query = select(Dispute).join(Dispute.game).where(*conditions).order_by(Dispute.id)
    parts = (selectinload(Dispute.game), selectinload(Dispute.testimonies), selectinload(Dispute.rulings))
    return list(db.session.scalars(query.options(*parts)))


def disputes_of_event(event_id: int) -> list[Dispute]:
    return _disputes(ScheduledGame.event_id == event_id)


def open_disputes(event_id: int) -> list[Dispute]:
    return _disputes(ScheduledGame.event_id == event_id, _IS_OPEN)


def unanswered_calls(event_id: int) -> list[Dispute]:
    is_waiting = (Dispute.opened_by.is_(None), Dispute.answered_by.is_(None), _IS_OPEN)
    return _disputes(ScheduledGame.event_id == event_id, *is_waiting)


def disputes_of_game(game_id: int) -> list[Dispute]:
    return _disputes(Dispute.game_id == game_id)


def open_calls(game_id: int) -> list[Dispute]:
    """The open disputes that the table itself called a host for."""
    return _disputes(Dispute.game_id == game_id, Dispute.opened_by.is_(None), _IS_OPEN)


def every_dispute() -> list[Dispute]:
    return _disputes()


def disputes_ruled_on(kind: DisputeKind) -> list[Dispute]:
    """Gives those of every event."""
    return _disputes(Dispute.kind == kind, Dispute.rulings.any())


def disputes_naming_anyone(event_id: int) -> list[Dispute]:
    return _disputes(ScheduledGame.event_id == event_id, Dispute.rulings.any(RulingRow.concerns != ""))


def precedents() -> list[Dispute]:
    return _disputes(Dispute.precedent.is_not(None))


def release_calls_of(host: str) -> None:
    db.session.execute(update(Dispute).where(_IS_OPEN, Dispute.answered_by == host).values(answered_by=None))
