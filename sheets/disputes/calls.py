"""Calls for a host, and hearing each side. The ruling is in rulings.py."""

from collections.abc import Mapping

from sheets.common.errors import RefusedError
from sheets.common.now import now_ms
from sheets.desk.events.games import sheet_of
from sheets.ledger.hand_ids import id_at, row_of
from sheets.rules.reading import InvalidError, read_text
from sheets.rules.seats import TEAMS, Team
from sheets.store.database import db
from sheets.store.event_models import Dispute, ScheduledGame, Testimony
from sheets.store.queries.disputes import disputes_of_game, open_calls
from sheets.store.queries.games import game_with_sheet
from sheets.store.vocabulary import HOSTS_OWN, DisputeKind
from sheets.sync.keys import require_key

MAX_TESTIMONY = 2000
MAX_CALLS_A_GAME = 100


def game_of_key(key: str) -> ScheduledGame:
    game = game_with_sheet(require_key(key).sheet_id)
    if game is None:
        raise RefusedError("refused", "This game is not on the host's board. Raise a hand.")
    return game


def hand_of(dispute: Dispute) -> int | None:
    """Gives the row that the disputed hand is in now."""
    return dispute.hand_id and row_of(sheet_of(dispute.game).play, dispute.hand_id)


def _id_of(game: ScheduledGame, row: int | None) -> int | None:
    return row and id_at(sheet_of(game).play, row)


def call_host(game: ScheduledGame, kind: DisputeKind, hand: int | None) -> Dispute:
    """A call for another reason is a call of its own. One that repeats an open call changes nothing."""
    calls = open_calls(game.id)
    for call in calls:
        if _is_repeated(call, kind, hand):
            return call
    for call in calls:
        if call.kind is DisputeKind.OTHER and not call.answered_by:
            # The table called at once, and now gives its reason.
            call.kind = kind
            call.hand_id = _id_of(game, hand) or call.hand_id
            return call
    if len(disputes_of_game(game.id)) >= MAX_CALLS_A_GAME:
        raise RefusedError("refused", f"This game has had {MAX_CALLS_A_GAME} calls, which is the limit. Raise a hand.")
    call = Dispute(game_id=game.id, hand_id=_id_of(game, hand), kind=kind, opened_at=now_ms())
    db.session.add(call)
    db.session.flush()
    return call


def _is_repeated(call: Dispute, kind: DisputeKind, hand: int | None) -> bool:
    """A host who answered a call about one hand has not answered one about another."""
    same_reason = kind in (call.kind, DisputeKind.OTHER)
    same_hand = hand in (hand_of(call), None)
    return same_reason and (same_hand or not call.answered_by)


def cancel_calls(game: ScheduledGame) -> None:
    """Only a host can close a call that a host has answered."""
    for call in open_calls(game.id):
        if not call.answered_by:
            call.closed_at = now_ms()


def is_cancelled(dispute: Dispute) -> bool:
    """Whether the table closed it. Whatever a host closes bears a host's name."""
    return dispute.closed_at is not None and not dispute.answered_by


def open_dispute(game: ScheduledGame, host: str, kind: DisputeKind, hand: int | None) -> Dispute:
    dispute = Dispute(
        game_id=game.id, hand_id=_id_of(game, hand), kind=kind, opened_at=now_ms(), opened_by=host, answered_by=host
    )
    db.session.add(dispute)
    db.session.flush()
    return dispute


def answer(dispute: Dispute, host: str) -> None:
    _require_open(dispute)
    if dispute.answered_by not in (None, host):
        raise InvalidError(f"{dispute.answered_by} is already on the way.")
    dispute.answered_by = host


def change_subject(dispute: Dispute, host: str, kind: DisputeKind, hand: int | None) -> None:
    _take_up(dispute, host)
    if kind is not dispute.kind:
        dispute.clause = None
    dispute.kind = kind
    dispute.hand_id = _id_of(dispute.game, hand)


def close_without_ruling(dispute: Dispute, host: str) -> None:
    _require_open(dispute)
    dispute.closed_at = now_ms()
    dispute.answered_by = dispute.answered_by or host


def record_testimonies(dispute: Dispute, host: str, said: Mapping[Team, str | None]) -> None:
    """Each team's words: empty if it was heard with no note, and None if it was offered the chance and declined."""
    if not said:
        raise InvalidError("Mark a side as heard or declined, or note what it says.")
    _take_up(dispute, host)
    for team, words in said.items():
        text = words and read_text(words, "A statement", MAX_TESTIMONY)
        dispute.testimonies.append(Testimony(team=team, text=text, host=host, at=now_ms()))


def add_note(dispute: Dispute, host: str, team: str, words: str) -> None:
    """For a dispute that is over. It stays closed, and its ruling and the sheet stay as they are."""
    if not dispute.closed_at:
        raise InvalidError("This dispute is open. Note what a side says as you hear it.")
    text = read_text(words, "A note", MAX_TESTIMONY)
    at = max(now_ms(), dispute.closed_at + 1)  # Its time is what tells it from a testimony.
    dispute.testimonies.append(Testimony(team=team, text=text, host=host, at=at))


def mark_precedent(dispute: Dispute, note: str) -> None:
    """An empty note takes the mark off."""
    if not dispute.rulings:
        raise InvalidError("Only a ruling can be a precedent.")
    dispute.precedent = read_text(note, "The note", MAX_TESTIMONY) if note else None


def is_later_note(dispute: Dispute, testimony: Testimony) -> bool:
    return testimony.team == HOSTS_OWN or (dispute.closed_at is not None and testimony.at > dispute.closed_at)


def unheard_teams(dispute: Dispute) -> list[Team]:
    heard = {testimony.team for testimony in dispute.testimonies}
    return [team for team in TEAMS if team not in heard]


def _take_up(dispute: Dispute, host: str) -> None:
    """A call that the table cancelled while the host was typing is open again."""
    if is_cancelled(dispute):
        dispute.closed_at = None
    _require_open(dispute)
    dispute.answered_by = dispute.answered_by or host


def _require_open(dispute: Dispute) -> None:
    if is_cancelled(dispute):
        raise InvalidError("The table has cancelled this call.")
    if dispute.closed_at and not dispute.rulings:
        raise InvalidError("This was closed with no ruling. Open a new dispute.")
    if dispute.closed_at:
        raise InvalidError("This dispute is closed. A ruling is final, and cannot be reopened.")
