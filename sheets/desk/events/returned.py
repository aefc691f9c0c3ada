"""After a restore, phones send back what hosts had written on their sheets. The event follows from those entries."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from sheets.common.now import now_ms
from sheets.desk.events.deciding import deciding
from sheets.desk.events.draft import THE_DESK, decide, note_entries
from sheets.desk.events.games import hosted_part, sheet_of, title_of
from sheets.desk.events.people import names_of_side, names_on, record_disqualification
from sheets.desk.events.registration.roster import add_player
from sheets.desk.events.returned_clocks import follow_clocks
from sheets.desk.events.sheet_seats import naming
from sheets.desk.events.undoing import undo
from sheets.desk.events.weekends import game_of, weekend_of
from sheets.ledger.absences import seated
from sheets.ledger.revisions import in_force
from sheets.ledger.rulings import effect_text
from sheets.ledger.vocabulary import Effect, EntryKind
from sheets.rules.reading import InvalidError
from sheets.rules.registration import Registration
from sheets.rules.seats import TEAMS
from sheets.store.database import db, writing
from sheets.store.event_models import Dispute, RulingRow, ScheduledGame
from sheets.store.host_models import HostLogLine
from sheets.store.queries.decisions import decisions_about
from sheets.store.queries.disputes import disputes_of_game
from sheets.store.queries.games import game_with_sheet
from sheets.store.site_values import note_room_changed
from sheets.store.tournament_models import DecisionRow
from sheets.store.vocabulary import DisputeKind
from sheets.weekend.deeds import Leave
from sheets.weekend.vocabulary import Exit

Stored = Mapping[str, Any]

_DETAILS_LOST = "(A restore lost the reason for the call, and all that only hosts saw.)"
_KINDS_OF_DISPUTE = {
    Effect.RENEGE: DisputeKind.RENEGE,
    Effect.MISBID: DisputeKind.MISBID,
    Effect.BID: DisputeKind.BID,
    Effect.CORRECT: DisputeKind.SCORE,
}


def follow_returned(sheet_id: str, entries: Sequence[Stored]) -> None:
    """Makes a decision of them, in its own transaction."""
    try:
        _follow(sheet_id, entries, with_undos=True)
    except InvalidError:  # What has been decided since the restore can stand in the way of an Undo.
        _follow(sheet_id, entries, with_undos=False)


def _follow(sheet_id: str, entries: Sequence[Stored], with_undos: bool) -> None:
    with writing():
        game = game_with_sheet(sheet_id)
        if game is None:
            return
        note_room_changed()
        did = f"recovered from a phone what hosts had written on {title_of(game)}."
        with deciding(game.event_id, THE_DESK, did):
            note_entries(sheet_id, entries)
            for row in _undone_by(game, entries) if with_undos else ():
                if row.key not in weekend_of(game.event_id).undone:
                    undo(row, THE_DESK, already_on=sheet_id)
            _register_substitutes(game)
            _name_substitutes(game)
            follow_clocks(game, entries)
            for entry in entries:
                if entry["kind"] == EntryKind.RULING and entry["host"] == THE_DESK:
                    _follow_exit(game, entry)
                elif entry["kind"] == EntryKind.RULING and not _is_undisputed_ending(entry, entries):
                    _put_on_record(game, entry)
        db.session.add(HostLogLine(at=now_ms(), host=THE_DESK, action=did))


def _undone_by(game: ScheduledGame, entries: Sequence[Stored]) -> list[DecisionRow]:
    """Gives the decisions of which a host's Undo, among these entries, skips all that they wrote on the sheet."""
    counted = {entry["id"] for entry in in_force(sheet_of(game).log)}
    revisions = [entry for entry in entries if entry["kind"] == EntryKind.REVISE and entry["id"] in counted]
    skipped = {skip for entry in revisions if entry["host"] != THE_DESK for skip in entry["skip"]}
    rows = decisions_about(game.event_id, f"sheet {game.sheet_id} ") if skipped else []
    written = {row: json.loads(row.entries).get(game.sheet_id) for row in rows if not row.is_final}
    return [row for row, ids in written.items() if ids and skipped.issuperset(ids)]


def _register_substitutes(row: ScheduledGame) -> None:
    """A tournament's substitute was on the roster, so one who is not has had their registration lost."""
    game = game_of(row)
    for name in dict.fromkeys(names_on(sheet_of(row))) if game.match else ():
        if not (game.player(name) or game.people.called(name) or name in game.summary.began.values()):
            add_player(row.event_id, Registration(name=name))


def _name_substitutes(row: ScheduledGame) -> None:
    """Says again which player each stands for, so that they cannot be respelt or taken off the roster from under it."""
    game = game_of(row)
    for absence in hosted_part(sheet_of(row)).absences:
        name = absence.substitute
        if name and name not in game.numbers and game.player(name):
            decide(naming(game, absence.seat, name, game.person(name)))


def _follow_exit(row: ScheduledGame, entry: Stored) -> None:
    game = game_of(row)
    why = Exit.DISQUALIFIED if entry["effect"] == Effect.DISQUALIFY else Exit.WITHDREW
    for side in TEAMS:
        if game.match and game.summary.is_imposed and entry["team"] in (side, "both"):
            decide(Leave(tournament=game.match.tournament.number, team=game.team_ids[side], why=why))


def _is_undisputed_ending(entry: Stored, entries: Sequence[Stored]) -> bool:
    """A no-show is certified as it is recorded."""
    certified = [other["at"] for other in entries if other["kind"] == EntryKind.CERTIFY]
    return entry["effect"] == Effect.FORFEIT and any(0 <= at - entry["at"] < 1000 for at in certified)


def _put_on_record(game: ScheduledGame, entry: Stored) -> None:
    """The ruling joins the dispute that it mends or answers. If the restore lost that too, it gets a new one."""
    sheet = sheet_of(game)
    ruling = next((ruling for ruling in hosted_part(sheet).rulings if ruling.id == entry["id"]), None)
    if ruling is None:
        return
    disputes = disputes_of_game(game.id)
    mended = [dispute for dispute in disputes if entry.get("mends") in [row.entry_id for row in dispute.rulings]]
    answered = [dispute for dispute in disputes if not dispute.closed_at and dispute.hand_id == entry.get("about")]
    kind = _KINDS_OF_DISPUTE.get(ruling.effect, DisputeKind.OTHER)
    lost = Dispute(
        game_id=game.id, hand_id=entry.get("about"), kind=kind, opened_at=entry["at"], opened_by=entry["host"]
    )
    dispute = next(iter([*mended, *answered]), lost)
    db.session.add(dispute)
    effect = effect_text(seated(sheet, ruling.hand), ruling)
    sequence = len(dispute.rulings) + 1
    dispute.rulings.append(
        RulingRow(
            sequence=sequence,
            entry_id=ruling.id,
            words=ruling.words,
            effect=effect,
            verdict=ruling.effect,
            decided=f"{ruling.words} {_DETAILS_LOST}" if dispute is lost and kind is DisputeKind.OTHER else "",
            concerns="\n".join(names_of_side(seated(sheet, ruling.hand), ruling.team)),
            host=entry["host"],
            at=entry["at"],
        )
    )
    dispute.answered_by = dispute.answered_by or entry["host"]
    dispute.closed_at = dispute.closed_at or entry["at"]
    if ruling.effect is Effect.DISQUALIFY:
        record_disqualification(game, sheet, ruling, "The cause was lost in a restore")
