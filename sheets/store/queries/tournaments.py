"""What a weekend is worked out from, as plain rows: there are thousands, and none is changed."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import RowMapping, String, cast, select

from sheets.store.database import db
from sheets.store.event_models import ScheduledGame
from sheets.store.models import EntryRow, SummaryRow
from sheets.store.queries.games import MAY_BE_IN_PLAY
from sheets.store.tournament_models import DecisionRow, PlayerRow, TournamentRow
from sheets.weekend.vocabulary import GameState

_END_OF_LOG = (
    select(cast(EntryRow.position, String) + "." + EntryRow.chain)
    .where(EntryRow.sheet_id == ScheduledGame.sheet_id)
    .order_by(EntryRow.position.desc())
    .limit(1)
    .scalar_subquery()
    .label("cursor")
)
_IS_CLAIMED = ScheduledGame.claimed_at.is_not(None).label("is_claimed")


def sheets_in_play(event_id: int) -> Sequence[Sequence[Any]]:
    query = select(ScheduledGame.sheet_id, _END_OF_LOG).where(ScheduledGame.event_id == event_id, MAY_BE_IN_PLAY)
    return db.session.connection().execute(query.order_by(ScheduledGame.id)).all()


def games_with_summaries(event_id: int) -> Sequence[Sequence[Any]]:
    """Gives each game with where its log ends, and with any stored summary and the cursor that that was made at."""
    game = (
        ScheduledGame.id,
        ScheduledGame.code,
        ScheduledGame.sheet_id,
        ScheduledGame.round_id,
        _IS_CLAIMED,
        _END_OF_LOG,
    )
    query = select(*game, SummaryRow.cursor.label("made_at"), SummaryRow.facts)
    query = query.outerjoin(SummaryRow, SummaryRow.sheet_id == ScheduledGame.sheet_id)
    query = query.where(ScheduledGame.event_id == event_id).order_by(ScheduledGame.id)
    return db.session.connection().execute(query).all()


def stored_states(event_id: int) -> dict[int, GameState]:
    """Gives them by each game's id."""
    query = select(ScheduledGame.id, ScheduledGame.state).where(ScheduledGame.event_id == event_id)
    return {row.id: row.state for row in db.session.connection().execute(query)}


def decisions_to_replay(event_id: int) -> Sequence[Sequence[Any]]:
    """Leaves out those that only wrote entries or changed rows."""
    columns = (
        DecisionRow.key,
        DecisionRow.at,
        DecisionRow.host,
        DecisionRow.did,
        DecisionRow.deeds,
        DecisionRow.undoes,
    )
    query = select(*columns).where(
        DecisionRow.event_id == event_id, (DecisionRow.deeds != "[]") | (DecisionRow.undoes != "[]")
    )
    return db.session.connection().execute(query.order_by(DecisionRow.id)).all()


def player_values(event_id: int, columns: Sequence[str]) -> Sequence[Sequence[Any]]:
    query = select(*(getattr(PlayerRow, column) for column in columns)).where(PlayerRow.event_id == event_id)
    return db.session.connection().execute(query.order_by(PlayerRow.number)).all()


def tournament_values(event_id: int) -> Sequence[RowMapping]:
    query = select(TournamentRow.__table__).where(TournamentRow.event_id == event_id).order_by(TournamentRow.number)
    return db.session.connection().execute(query).mappings().all()
