"""Entries, in the server's order, to a sheet."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from sheets.ledger.changes import with_overruled
from sheets.ledger.conflicts import hold, their_hand
from sheets.ledger.entries import read_entry
from sheets.ledger.hand_ids import with_rows
from sheets.ledger.hosted import ruled_hands
from sheets.ledger.kinds import KINDS
from sheets.ledger.on_paper import fills_in_paper, is_for_older_phones, still_approved
from sheets.ledger.revisions import in_force
from sheets.ledger.setups import start_sheet
from sheets.ledger.sheet import Conflict, Entry, Sheet, hand_at, hosted_part, is_locked
from sheets.ledger.signing import voided_if_changed
from sheets.ledger.vocabulary import EntryKind, When, Writer
from sheets.rules.reading import InvalidError


def replay(entries: Iterable[Mapping[str, object]]) -> Sheet | None:
    """The sheet that the entries come to, or None if none of them starts a game.

    Never raises: what cannot be applied ends up in the sheet's conflicts.
    """
    sheet = None
    for raw in entries:
        sheet, _ = take(sheet, raw)
    return sheet


def take(sheet: Sheet | None, raw: Mapping[str, object]) -> tuple[Sheet | None, str | None]:
    """The sheet after one more entry, and the reason if that entry is held.

    An entry that the server once held stays held, so that no later version of this code changes a stored game.
    """
    after, reason = _step(sheet, raw)
    if after is None:
        return None, reason
    log = (*(sheet.log if sheet else ()), {**raw, "held": reason} if reason else raw)
    if raw.get("kind") == EntryKind.REVISE and not reason:
        after = None
        for stored in in_force(log):
            after, _reason = _step(after, stored)
        assert after
    return replace(after, log=log), reason


def _step(sheet: Sheet | None, raw: Mapping[str, object]) -> tuple[Sheet | None, str | None]:
    entry = None
    held = raw.get("held")
    reason = held if held and isinstance(held, str) else None
    try:
        entry = read_entry(with_rows(sheet.play, raw) if sheet else raw)
        if reason is None:
            applied = _apply(sheet, entry) if sheet else start_sheet(entry)
            return _without_redundant_conflicts(applied), None
    except InvalidError as error:
        reason = reason or str(error)
    if sheet is None:
        return None, reason
    conflict = Conflict(id=str(raw.get("id")), reason=reason, entry=entry, summary=_summary(entry))
    return hold(sheet, conflict, _is_redundant), reason


def _apply(sheet: Sheet, entry: Entry) -> Sheet:
    if entry.host and is_for_older_phones(entry):
        return sheet
    kind = KINDS[entry.kind]
    _check_writer(sheet, entry, kind.writer)
    is_filling_in = fills_in_paper(sheet, entry)
    if not is_filling_in:
        _check_state(sheet, entry, kind.when)
    if entry.hand and entry.hand in ruled_hands(sheet.hosted):
        return with_overruled(sheet, entry)
    applied = kind.apply(sheet, entry)
    if is_filling_in:
        return still_approved(sheet, applied)
    return voided_if_changed(applied, entry) if kind.when is When.IN_AN_EVENT else applied


def _check_writer(sheet: Sheet, entry: Entry, writer: Writer) -> None:
    if entry.host or writer is Writer.ANY_PHONE:
        return
    if entry.pen != sheet.pen:
        raise InvalidError("Another phone had taken over the score.")
    if writer is Writer.HOST or (writer is Writer.SCOREKEEPER_AT_HOME and sheet.hosted):
        raise InvalidError("Only a host can do that.")


def _check_state(sheet: Sheet, entry: Entry, when: When) -> None:
    if when is When.ALWAYS:
        return
    if when is When.IN_AN_EVENT:
        hosted_part(sheet)  # Raises for a game at home.
        return
    if sheet.hosted and sheet.hosted.turned_in and not entry.host:
        raise InvalidError("The sheet is turned in, so only a host can change it.")
    if when is When.UNTIL_SIGNED and is_locked(sheet):
        raise InvalidError("The sheet is signed. Reopen it to change it.")


def _summary(entry: Entry | None) -> str:
    if entry is None:
        return "something that could not be read"
    summary = KINDS[entry.kind].summary
    return summary if isinstance(summary, str) else summary(entry)


def _without_redundant_conflicts(sheet: Sheet) -> Sheet:
    if not sheet.conflicts:
        return sheet
    conflicts = [conflict for conflict in sheet.conflicts if not _is_redundant(sheet, conflict)]
    return replace(sheet, conflicts=tuple(conflicts))


def _is_redundant(sheet: Sheet, conflict: Conflict) -> bool:
    entry = conflict.entry
    if entry is None:
        return False
    if is_for_older_phones(entry):
        return True
    if entry.hand is not None:
        return their_hand(sheet, conflict) == hand_at(sheet.play, entry.hand)
    is_redundant = KINDS[entry.kind].is_redundant
    # The other kinds change no score, so one that came too late leaves nothing to decide.
    return is_redundant is None or is_redundant(sheet, entry)
