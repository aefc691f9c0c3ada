"""A phone hands over what it has written, and learns what it lacks.

This is the hot path, so it uses no session, and opens its own transaction.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Engine

from sheets.common.codes import digest_of
from sheets.common.errors import RefusedError
from sheets.common.now import now_ms
from sheets.store.database import reading_from, writing_one_sheet
from sheets.store.log import Tail, position_of, read_log
from sheets.store.queries.keys import add_key
from sheets.store.queries.sheets import add_sheet, add_stray, is_arriving, mark_game_claimed
from sheets.store.sheet_status import SheetStatus, status_of_key, status_of_sheet
from sheets.sync import presence, visitors
from sheets.sync.allowances import require_room_for_a_key
from sheets.sync.hidden_ink import without_ink
from sheets.sync.hidden_score import without_score
from sheets.sync.intake import Intake, WhoIsKeptOut
from sheets.sync.key_kinds import shares_names, stored_kind
from sheets.sync.keys import STILL_ARRIVING
from sheets.sync.record import is_hidden, require_public
from sheets.sync.replay_cache import replayed
from sheets.sync.rights import NO_SUCH_GAME, KeyKind, Right, may
from sheets.sync.seals import is_anothers, is_sealed
from sheets.weekend.vocabulary import GameState


@dataclass(frozen=True)
class Claim:
    """What a phone knows of its game, for a server that has not heard of its key."""

    sheet_id: str
    recovery_code: str


@dataclass(frozen=True)
class Delivery:
    """Each entry has a well-formed id. Nothing else about it is trusted."""

    entries: Sequence[Mapping[str, object]] = ()
    cursor: str = ""
    phone_now: int | None = None
    claim: Claim | None = None
    phone: str | None = None
    """Given by a phone that believes it has the pen."""


@dataclass(frozen=True, kw_only=True)
class Answer:
    status: SheetStatus
    news: Tail
    score_hidden: bool = False
    """The news has blanks in place of the play (hidden_score.py)."""
    returned: Sequence[Mapping[str, object]] = ()
    """What hosts had written before a restore, which this delivery has brought back."""


def watch(engine: Engine, sheet_id: str, cursor: str) -> Tail:
    with reading_from(engine) as connection:
        status = require_public(connection, status_of_sheet(connection, sheet_id))
        return without_ink(_entries_since(connection, status, cursor), connection, status)


def sync(engine: Engine, key: str, delivery: Delivery, kept_out_at: WhoIsKeptOut) -> Answer:
    writes = bool(delivery.entries or delivery.claim)
    digest = digest_of(key)
    claimed = delivery.claim.sheet_id if delivery.claim else None
    with writing_one_sheet(engine, digest, claimed) if writes else reading_from(engine) as connection:
        status = status_of_key(connection, digest) or admit_key(connection, digest, delivery)
        answer = _answer(connection, status, delivery.cursor)
        # A phone that remembers another history must first send again what this one lacks, to keep the order.
        same_history = answer.news.start or not delivery.cursor
        if writes and same_history:
            intake = Intake(connection, answer.status, delivery.phone_now, kept_out_at)
            answer = _answer_after_storing(connection, intake, answer, delivery)
        if delivery.phone and _speaks_for(connection, answer, delivery.phone):
            presence.note_poll(status.sheet_id, delivery.phone)
    return answer


def _answer(connection: Connection, status: SheetStatus, cursor: str) -> Answer:
    if not may(stored_kind(status), Right.SEE_HIDDEN_SCORE) and is_hidden(connection, status):
        log = read_log(connection, status.sheet_id).entries
        return Answer(status=status, news=without_score(log, cursor), score_hidden=True)
    news = _entries_since(connection, status, cursor)
    return Answer(status=status, news=without_ink(news, connection, status) if status.asking_phone else news)


def _answer_after_storing(connection: Connection, intake: Intake, before: Answer, delivery: Delivery) -> Answer:
    added = intake.store(delivery.entries)
    if before.score_hidden or before.status.asking_phone:
        status = status_of_key(connection, intake.key)
        assert status
        return _answer(connection, status, delivery.cursor)
    news = Tail(start=before.news.start, entries=before.news.entries + added.entries, cursor=added.cursor)
    return Answer(status=intake.status, news=news, returned=intake.returned)


def _speaks_for(connection: Connection, answer: Answer, phone: str) -> bool:
    """Whether the key's poll shows that this phone is in touch. That matters only while an event's game is open."""
    status = answer.status
    if stored_kind(status) is not KeyKind.STANDBY:
        return False
    if status.game_state is not GameState.OPEN:
        return True
    latest = replayed(connection, status.sheet_id, answer.news.cursor)
    assert latest.sheet
    return not latest.writers.is_anothers(phone, status.key_digest) or shares_names(connection, latest.sheet)


def _entries_since(connection: Connection, status: SheetStatus, cursor: str) -> Tail:
    if cursor == status.cursor:
        return Tail(start=position_of(cursor), entries=[], cursor=cursor)
    return read_log(connection, status.sheet_id, cursor)


def admit_key(connection: Connection, digest: str, delivery: Delivery) -> SheetStatus:
    """Stores a key that comes with a good claim, and the sheet too if that is new."""
    claim = delivery.claim
    if claim is None:
        raise RefusedError("unknown", NO_SUCH_GAME)
    known = status_of_sheet(connection, claim.sheet_id)
    if known is None:
        _admit_sheet(connection, claim, delivery)
    elif secrets.compare_digest(known.recovery_code, claim.recovery_code):
        require_room_for_a_key(connection, claim.sheet_id, KeyKind.STANDBY)
        # After a restore, the game may have been claimed since the backup.
        mark_game_claimed(connection, claim.sheet_id, now_ms())
    else:
        raise RefusedError("forbidden", "That is not this game's recovery code.")
    add_key(connection, digest, claim.sheet_id)
    admitted = status_of_key(connection, digest)
    assert admitted
    return admitted


def _admit_sheet(connection: Connection, claim: Claim, delivery: Delivery) -> None:
    if is_arriving(connection, claim.sheet_id):
        raise RefusedError("unavailable", STILL_ARRIVING)
    was_hosted = any(is_sealed(connection, claim.sheet_id, entry) for entry in delivery.entries)
    stray = was_hosted and visitors.was_lately_restored(connection)
    visitors.require_room_for_a_game(connection, stray)
    # Taken now, its hosts' entries would be blanked, on the phone too, which may have the only copy of them.
    if not was_hosted and any(is_anothers(connection, claim.sheet_id, entry) for entry in delivery.entries):
        raise RefusedError("refused", "The host has yet to restore this game's event.")
    add_sheet(connection, claim.sheet_id, claim.recovery_code, now_ms(), is_visitors=not stray)
    if stray:
        add_stray(connection, claim.sheet_id)
