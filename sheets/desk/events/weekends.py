"""An event's weekend: loading what it is worked out from, and keeping it until any of that changes."""

import json
import threading
from collections.abc import Hashable
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any

from cachetools import LRUCache, cached

from sheets.common.errors import RefusedError
from sheets.common.names import folded
from sheets.common.now import now_ms
from sheets.desk.events.draft import Draft, current_draft, require_draft
from sheets.desk.events.summaries import read_summary, summary_of
from sheets.ledger.absences import permanent_substitutes, seated
from sheets.ledger.sheet import hosted_part
from sheets.ledger.vocabulary import EntryKind
from sheets.store.database import db, remembered
from sheets.store.event_models import Event, ScheduledGame
from sheets.store.queries import tournaments as stored
from sheets.store.queries.rows import get_row
from sheets.store.site_values import SiteFact, read_fact
from sheets.store.tournament_models import PlayerRow, TournamentRow
from sheets.sync.record import sheet_at
from sheets.weekend.deeds import read_deeds
from sheets.weekend.inputs import Decision, Inputs, Player, Points, Settings, Sheet
from sheets.weekend.replay import Weekend
from sheets.weekend.state import Game, Tournament

_PLAYERS_COLUMNS = [column.name for column in fields(Player)]
_lock = threading.Lock()
_weekends = LRUCache[int, tuple[Hashable, Weekend]](32)


def weekend_of(event_id: int) -> Weekend:
    """Gives the event as it stands, with all that the decision being made has done so far."""
    db.session.flush()
    draft = current_draft()
    progress = draft.progress if draft and draft.event_id == event_id else ()
    so_far: dict[object, Weekend] = remembered().setdefault((Weekend, event_id), {})
    if progress not in so_far:
        earlier = next(reversed(so_far.values()), None) or _last_kept(event_id)[1]
        so_far[progress] = replay(event_id, draft, earlier) if progress else _kept_or_replayed(event_id)
    return so_far[progress]


def with_later_deeds(weekend: Weekend) -> Weekend:
    """Replays a weekend of the decision being made, to which only deeds have been added since. Nothing is read."""
    decisions = [*weekend.inputs.decisions[:-1], require_draft().as_decision()]
    return Weekend(replace(weekend.inputs, decisions=decisions), earlier=weekend)


def game_of(row: ScheduledGame) -> Game:
    return weekend_of(row.event_id).games[row.code]


def row_of(game: Game) -> ScheduledGame:
    return get_row(ScheduledGame, game.id)


def event_of(tournament: Settings) -> Event:
    return get_row(Event, tournament.event_id)


def get_tournament(tournament_id: int) -> Tournament:
    row = get_row(TournamentRow, tournament_id)
    return weekend_of(row.event_id).tournaments[row.number]


def get_player(player_id: int) -> Player:
    """A record that was merged gives the one that was kept."""
    row = get_row(PlayerRow, player_id)
    player = weekend_of(row.event_id).people.numbered(row.number)
    if player is None:
        raise RefusedError("unknown", "There is no player at this address.")
    return player


def _last_kept(event_id: int) -> tuple[Hashable, Weekend | None]:
    with _lock:
        return _weekends.get(event_id, (None, None))


def _kept_or_replayed(event_id: int) -> Weekend:
    version = _version_of(event_id)
    kept_version, weekend = _last_kept(event_id)
    if weekend is None or version is None or version != kept_version or _has_a_time_come(weekend):
        weekend = replay(event_id, earlier=weekend)
        with _lock:
            _weekends[event_id] = version, weekend
    return weekend


def keep(weekend: Weekend) -> None:
    """For one that a decision has just made. If that is rolled back, its version is never asked for."""
    version = _version_of(weekend.event_id)
    with _lock:
        _weekends[weekend.event_id] = version, weekend


def _version_of(event_id: int) -> Hashable:
    """Every decision gives the room a new version. Phones' taps do not, so their sheets are looked at."""
    version = read_fact(SiteFact.ROOM_VERSION)
    return version and (db.engine, version, tuple(_glance(*row) for row in stored.sheets_in_play(event_id)))


def _has_a_time_come(weekend: Weekend) -> bool:
    timed = [tournament for tournament in weekend.tournaments.values() if tournament.closes_at is not None]
    return any(tournament.time_is_up != ((tournament.closes_at or 0) <= now_ms()) for tournament in timed)


@cached(LRUCache(2000), lock=threading.Lock())
def _glance(sheet_id: str, cursor: str) -> Hashable:
    """Gives what matters to the weekend in a game that is in play. Its score does only if a draw may still hold it."""
    sheet = sheet_at(db.session.connection(), sheet_id, cursor)
    if any(entry.get("kind") == EntryKind.ACCEPT for entry in sheet.log):
        return cursor
    players = (*sheet.play.game.setup.players.values(), *seated(sheet).players.values())
    return (
        sheet_id,
        players,
        tuple(permanent_substitutes(sheet)),
        hosted_part(sheet).absences,
        bool(sheet.play.game.hands),
        sheet.play.result.outcome,
    )


def replay(event_id: int, draft: Draft | None = None, earlier: Weekend | None = None) -> Weekend:
    """With no `earlier` weekend to take unchanged tournaments from, all is worked out from nothing."""
    event = get_row(Event, event_id)
    decisions = [_decision(*row) for row in stored.decisions_to_replay(event_id)]
    roster = [_player(*row) for row in stored.player_values(event_id, _PLAYERS_COLUMNS)]
    sheets = [_sheet(*row) for row in stored.games_with_summaries(event_id)]
    inputs = Inputs(
        event_id=event_id,
        decisions=[*decisions, draft.as_decision()] if draft else decisions,
        roster=[player for _name, player in sorted(roster, key=lambda named: named[0])],
        tournaments=[Settings(**row) for row in stored.tournament_values(event_id)],
        sheets=sheets,
        points=Points(
            win=event.win_points, loss=event.loss_points, bye=event.bye_points, are_scores=event.points_are_scores
        ),
        now=now_ms(),
    )
    return Weekend(inputs, earlier)


@lru_cache(maxsize=5000)
def _decision(key: str, at: int, host: str, did: str, deeds: str, undoes: str) -> Decision:
    return Decision(key=key, at=at, host=host, did=did, deeds=read_deeds(deeds), undoes=json.loads(undoes))


@lru_cache(maxsize=10_000)
def _player(*values: Any) -> tuple[str, Player]:
    """Gives the name to sort by, and the player. One who has not changed is the same object in the next weekend."""
    player = Player(**dict(zip(_PLAYERS_COLUMNS, values, strict=True)))
    return folded(player.name), player


@lru_cache(maxsize=5000)
def _sheet(
    game_id: int, code: str, sheet_id: str, round_id: int, is_claimed: bool, cursor: str, made_at: str, facts: str
) -> Sheet:
    """Gives a game's sheet, from its stored summary if that was made where its log now ends."""
    if made_at == cursor:
        summary = read_summary(facts)
    else:
        summary = summary_of(sheet_id, sheet_at(db.session.connection(), sheet_id, cursor))
    return Sheet(
        id=game_id, code=code, sheet_id=sheet_id, round_id=round_id, is_claimed=bool(is_claimed), summary=summary
    )
