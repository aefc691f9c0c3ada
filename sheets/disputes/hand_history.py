"""Who wrote what in a hand, and when: a host's evidence."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from sheets.ledger.absences import seated
from sheets.ledger.entries import Entry, read_entry
from sheets.ledger.hand_ids import with_rows
from sheets.ledger.history import cell_labels, cells_of
from sheets.ledger.sheet import Sheet
from sheets.ledger.vocabulary import EntryKind
from sheets.presenters.times import clock_time, zone_named
from sheets.rules.game import Setup
from sheets.rules.reading import InvalidError

_OFFENCES = {EntryKind.RENEGE: "Renege", EntryKind.TRICK_PENALTY: "Renege", EntryKind.MISBID: "Misbid"}


@dataclass(frozen=True, kw_only=True)
class HistoryLine:
    when: str
    who: str
    what: str
    at: int
    is_a_ruling: bool


def hand_history(sheet: Sheet, log: Sequence[Mapping[str, object]], number: int) -> list[HistoryLine]:
    setup = seated(sheet, number)
    zone = zone_named(sheet.zone)
    phone_numbers: dict[str | None, int] = {}
    described: dict[str, str] = {}
    history = []
    for entry, held in _readable_entries([with_rows(sheet.play, raw) for raw in log]):
        if not entry.host:
            phone_numbers.setdefault(entry.phone, len(phone_numbers) + 1)
        what = _describe(entry, number, setup, described)
        if not what:
            continue
        described[entry.id] = what
        line = HistoryLine(
            when=clock_time(entry.at, zone, seconds=True),
            who=entry.host or f"Phone {phone_numbers[entry.phone]}",
            what=f"{what} (not counted: {held})" if held else what,
            at=entry.at,
            is_a_ruling=entry.kind is EntryKind.RULING,
        )
        history.append(line)
    return history


def _readable_entries(log: Sequence[Mapping[str, object]]) -> Iterator[tuple[Entry, object]]:
    """Each with the reason that it was held, if it was."""
    for raw in log:
        try:
            yield read_entry(raw), raw.get("held")
        except InvalidError:
            continue


def _describe(entry: Entry, number: int, setup: Setup, described: Mapping[str, str]) -> str | None:
    """None if the entry is not about this hand. `described` has the earlier entries that were, by id."""
    if entry.kind is EntryKind.UNDO:
        undone = described.get(str(entry.fields["target"]))
        return f"Undo: {undone}" if undone else None
    if entry.kind is EntryKind.RULING and entry.fields["about"] == number:
        return f"Ruling: {entry.fields['words']}"
    if entry.hand != number or entry.values is None:
        return None
    if offence := _OFFENCES.get(entry.kind):
        [offender] = [name for seat, name in setup.players.items() if seat == entry.fields["seat"]]
        return f"{offence} by {offender}"
    labels = cell_labels(setup)
    values = ", ".join(f"{labels[cell]} {value}" for cell, value in cells_of(entry.values).items())
    return f"Corrected to: {values}" if entry.kind is EntryKind.CORRECT else values
