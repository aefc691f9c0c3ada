"""An event's games."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, exists, select

from sheets.store.database import db
from sheets.store.event_models import RoundOfPlay, ScheduledGame
from sheets.weekend.vocabulary import GameState

_IS_OPEN = ScheduledGame.state == GameState.OPEN
MAY_BE_IN_PLAY = ScheduledGame.state.in_((GameState.OPEN, GameState.RECALLED))


def _games(event_id: int, *conditions: ColumnElement[bool]) -> list[ScheduledGame]:
    query = select(ScheduledGame).where(ScheduledGame.event_id == event_id, *conditions)
    return list(db.session.scalars(query.order_by(ScheduledGame.id)))


def all_games(event_id: int) -> list[ScheduledGame]:
    return _games(event_id, ScheduledGame.state != GameState.UNDONE)


def open_games(event_id: int) -> list[ScheduledGame]:
    return _games(event_id, _IS_OPEN)


def accepted_games(event_id: int) -> list[ScheduledGame]:
    return _games(event_id, ScheduledGame.state == GameState.ACCEPTED)


def open_games_of_round(round_: RoundOfPlay) -> list[ScheduledGame]:
    return _games(round_.event_id, _IS_OPEN, ScheduledGame.round_id == round_.id)


def accepted_games_of_rounds(rounds: Collection[RoundOfPlay]) -> list[ScheduledGame]:
    """The rounds are of one event."""
    if not rounds:
        return []
    in_rounds = ScheduledGame.round_id.in_([round_.id for round_ in rounds])
    return _games(next(iter(rounds)).event_id, ScheduledGame.state == GameState.ACCEPTED, in_rounds)


def open_round_named(event_id: int, name: str) -> RoundOfPlay | None:
    """The latest round of that name that has an open game."""
    games = [game for game in open_games(event_id) if name in (game.round, game.round_of_play.name)]
    return max((game.round_of_play for game in games), key=lambda round_: round_.id, default=None)


def first_code_in(round_id: int) -> str:
    """Gives the code of the round's first game, by which deeds name the round."""
    query = select(ScheduledGame.code).where(ScheduledGame.round_id == round_id).order_by(ScheduledGame.id)
    return db.session.execute(query.limit(1)).scalar_one()


def open_rounds() -> list[RoundOfPlay]:
    """Those of every event that have an open game."""
    has_open_game = exists().where(ScheduledGame.round_id == RoundOfPlay.id, _IS_OPEN)
    return list(db.session.scalars(select(RoundOfPlay).where(has_open_game)))


def games_maybe_in_play(event_id: int) -> list[ScheduledGame]:
    """The open ones, and those withdrawn without their players knowing."""
    return _games(event_id, MAY_BE_IN_PLAY)


def games_for_the_board(event_id: int) -> list[ScheduledGame]:
    """Those that may be in play, and accepted ones that a phone has differed from since."""
    is_differed_from = ScheduledGame.has_late_differences & (ScheduledGame.state == GameState.ACCEPTED)
    return _games(event_id, MAY_BE_IN_PLAY | is_differed_from)


def game_with_sheet(sheet_id: str) -> ScheduledGame | None:
    return db.session.scalar(select(ScheduledGame).where(ScheduledGame.sheet_id == sheet_id))


def game_with_code(code: str) -> ScheduledGame | None:
    return db.session.scalar(select(ScheduledGame).where(ScheduledGame.code == code))


def games_with_ids(event_id: int, ids: Collection[int]) -> list[ScheduledGame]:
    return _games(event_id, ScheduledGame.id.in_(ids)) if ids else []


def every_game(event_id: int) -> list[ScheduledGame]:
    """Includes those that were undone."""
    return _games(event_id)
