"""A game was given a result from paper, and then its phone got through: all that it scored is held as differences."""

from sheets.common.errors import require_confirmation
from sheets.events.corrections import entries_that_count, in_order_to_settle
from sheets.events.games import NewEntry, new_entry, preview, sheet_of, write_as_host
from sheets.events.paper.paper_result import reopening, totals_entry
from sheets.ledger.absences import seated
from sheets.ledger.setups import is_only_reseated
from sheets.ledger.sheet import Conflict, Sheet
from sheets.ledger.signing import is_signed, statement_of
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.gamefile import read_setup
from sheets.rules.reading import InvalidError
from sheets.rules.words import count_of, verdict
from sheets.store.event_models import ScheduledGame

_ANY_HOST = "A host"


def has_late_hands(sheet: Sheet) -> bool:
    return bool(sheet.play.game.signed_totals) and any(conflict.drafts for conflict in sheet.conflicts)


def as_on_the_phone(sheet: Sheet) -> Sheet:
    """The sheet without its result from paper, if a phone's hands have come since."""
    if not has_late_hands(sheet):
        return sheet
    _entries, phones = _phones_sheet(sheet)
    return phones


def what_the_phone_says(sheet: Sheet) -> str:
    phones = as_on_the_phone(sheet)
    result = phones.play.result
    if result.outcome is None:
        return f"The phone has {count_of(len(result.lines), 'hand')}, and its game is not over."
    headline, _reason = verdict(seated(phones), result) or ("", "")
    sentences = [f"On the phone, {headline}.", "Both teams signed it." if is_signed(phones) else "It is not signed."]
    saved = sheet.play.result.outcome
    if saved and saved.winner != result.outcome.winner:
        sentences.append("Those are other winners than the result that was saved.")
    return " ".join(sentences)


def keep_result(game: ScheduledGame, host: str) -> None:
    sheet = _sheet_with_late_hands(game)
    for conflict in sheet.conflicts:
        # Setting one aside can leave another with nothing to say.
        if any(left.id == conflict.id for left in sheet.conflicts):
            sheet = write_as_host(game, host, new_entry(EntryKind.SETTLE, target=conflict.id))


def use_phones_sheet(game: ScheduledGame, host: str, confirmation: str) -> None:
    """One that both teams signed is accepted in the same writing, so that the draw never finds it without a result."""
    entries, phones = _phones_sheet(_sheet_with_late_hands(game))
    if is_signed(phones):
        entries.append(new_entry(EntryKind.ACCEPT, statement=statement_of(phones.play)))
    else:
        warning = "The result from paper is taken back, and the game has none until the phone's sheet is accepted."
        require_confirmation([warning], confirmation)
    write_as_host(game, host, *entries)


def _sheet_with_late_hands(game: ScheduledGame) -> Sheet:
    sheet = sheet_of(game)
    if not has_late_hands(sheet):
        raise InvalidError("This game no longer has both a result from paper and a phone's hands.")
    return sheet


def _phones_sheet(sheet: Sheet) -> tuple[list[NewEntry], Sheet]:
    """The entries that count all that can be counted in place of the totals, and the sheet that they make."""
    entries = [*reopening(sheet), totals_entry(None)]
    after = preview(sheet, _ANY_HOST, entries)
    conflicts = in_order_to_settle(sheet)
    seatings = [conflict for conflict in conflicts if _only_reseats(sheet, conflict)]
    play = [conflict for conflict in conflicts if not _is_about_people(conflict)]
    for conflict in [*seatings, *play]:
        try:
            counting = entries_that_count(after, conflict.id)
            counted = preview(after, _ANY_HOST, counting)
        except InvalidError:
            continue  # It has gone with an earlier one, or stays for the host to look at.
        if len(counting) == 1:  # Any more would reopen the sheet, and void its signatures.
            entries += counting
            after = counted
    return entries, after


def _is_about_people(conflict: Conflict) -> bool:
    """Those have checks of their own, and are counted one at a time."""
    return conflict.entry is not None and conflict.entry.kind in (EntryKind.SETUP, EntryKind.SUBSTITUTE)


def _only_reseats(sheet: Sheet, conflict: Conflict) -> bool:
    entry = conflict.entry
    if entry is None or entry.kind is not EntryKind.SETUP:
        return False
    try:
        return is_only_reseated(sheet.play.game.setup, read_setup(entry.fields))
    except InvalidError:
        return False
