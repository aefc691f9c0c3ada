"""Undo: a decision that names earlier ones. Replay skips their deeds, their sheets skip their entries, and their rows
go back. Redo is an Undo of that.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from sheets.desk.events.draft import require_draft
from sheets.desk.events.games import revision, write_on_sheet
from sheets.desk.events.weekends import weekend_of
from sheets.ledger.absences import seated
from sheets.ledger.sheet import Sheet
from sheets.ledger.signing import statement_of
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.rules.seats import TEAMS
from sheets.rules.words import count_of, figure, team_name
from sheets.store.event_models import ScheduledGame
from sheets.store.journal import RowChange, reverse
from sheets.store.queries.decisions import decision_with_key, decisions_about, decisions_after, subjects_of
from sheets.store.queries.hosts import is_in_log
from sheets.store.tournament_models import DecisionRow, PlayerRow
from sheets.sync.record import load_sheet
from sheets.weekend.after_undo import warnings_after_undo
from sheets.weekend.deeds import Lots, Publish, Reseat, read_deeds
from sheets.weekend.replay import Weekend
from sheets.weekend.seating import numbers_in_tournaments

# What hosts did to a sheet after one of these was done to the result that it gave.
_CLOSING = (EntryKind.ACCEPT, EntryKind.PAPER_TOTALS, EntryKind.HOSTED)


def is_an_undo(row: DecisionRow) -> bool:
    """Striking out a record is not one: it also says why."""
    return row.undoes != "[]" and '"struck":{' not in row.deeds


def first_undone_by(row: DecisionRow) -> DecisionRow | None:
    return next((decision_with_key(row.event_id, key) for key in json.loads(row.undoes) if is_an_undo(row)), None)


def undoable_on(game: ScheduledGame) -> list[DecisionRow]:
    """Gives the decisions that wrote on this game's sheet alone, the latest first.

    One that is undone is redone from the log, unless it came by an upgrade and so has no line there.
    """
    undone = weekend_of(game.event_id).undone
    rows = decisions_about(game.event_id, f"sheet {game.sheet_id} ")
    alone = [row for row in rows if len(json.loads(row.entries)) == 1 and not (row.is_final or is_an_undo(row))]
    return [row for row in reversed(alone) if not (row.key in undone and is_in_log(row.id))]


def undo(row: DecisionRow, host: str, already_on: str | None = None) -> list[str]:
    """Returns what a host must be told first, besides what follows in the weekend.

    `already_on` is the id of a sheet that has this Undo, which a restore had lost.
    """
    before = weekend_of(row.event_id)
    if row.key in before.undone:
        raise InvalidError(f"{before.undone[row.key].host} has already undone that.")
    if row.is_final:
        raise InvalidError("That cannot be undone. A ruling is final, and is mended by a further one.")
    if rival := _in_its_place(row, before):
        raise InvalidError(f"This has taken its place since, and must be undone first: {rival.host} {rival.did}")
    resting = _resting_on(row, before)
    rows = [row, *resting]
    require_draft().undoes.extend(undone.key for undone in rows)
    warnings = [f"This is undone with it: {later.host} {later.did}" for later in resting]
    entries = {sheet_id: ids for sheet_id, ids in _entries_of(rows, before).items() if sheet_id != already_on}
    warnings += _skip_entries(entries, host, is_an_undo(row))
    changes = [RowChange(*change) for undone in rows for change in json.loads(undone.rows)]
    if staying := _registrations_in_use(row.event_id, changes):
        changes = [change for change in changes if change not in staying]
        names = [player.shown_as for change in staying if (player := before.people.numbered(change.key))]
        who = names[0] if len(names) == 1 else f"{names[0]}, and {count_of(len(names) - 1, 'other')},"
        if not changes and (row.deeds, row.entries) == ("[]", "{}"):
            raise InvalidError(f"{who} must stay on the roster, being in a tournament since. Undo that first.")
        warnings.append(f"{who} will stay on the roster, being in a tournament since.")
    left = sum(not reverse(row.event_id, change) for change in reversed(changes))
    if left == len(changes) > 0 and (row.deeds, row.entries) == ("[]", "{}"):
        raise InvalidError("That has been changed again since. Undo the later change first.")
    if left:
        warnings.append(f"It leaves {count_of(left, 'detail')} that changed again since.")
    return warnings + warnings_after_undo(read_deeds(row.deeds), before, weekend_of(row.event_id))


def _sheets_closed_by(row: DecisionRow) -> Iterator[str]:
    for sheet_id, ids in json.loads(row.entries).items():
        sheet, _cursor = load_sheet(sheet_id)
        if any(entry["id"] in ids and entry["kind"] in _CLOSING for entry in sheet.log):
            yield sheet_id


def _places_filled_by(row: DecisionRow) -> set[object]:
    """Names what it decided that there is only one of: a sheet's result, a tournament's draw, a pairing's game."""
    deeds = read_deeds(row.deeds)
    draws = [deed.tournament for deed in deeds if isinstance(deed, Lots)]
    games = [(deed.tournament, deed.number) for deed in deeds if isinstance(deed, Publish)]
    return {*_sheets_closed_by(row), *draws, *games}


def _in_its_place(undoing: DecisionRow, weekend: Weekend) -> DecisionRow | None:
    """Gives a later decision that would leave a Redo with no effect. `undoing` is the one that the Redo would undo."""
    original = first_undone_by(undoing)
    places = _places_filled_by(original) if original and not is_an_undo(original) else set()
    if not (original and places):
        return None
    subjects = set(subjects_of(original))
    later = [row for row in decisions_after(undoing.event_id, undoing.id) if row.key not in weekend.undone]
    related = [row for row in later if subjects.intersection(subjects_of(row))]
    return next((row for row in related if places & _places_filled_by(row)), None)


def _resting_on(row: DecisionRow, weekend: Weekend) -> list[DecisionRow]:
    """Gives the later decisions about a sheet that this one closed, such as its hands from paper and its photo."""
    later: dict[int, DecisionRow] = {}
    for sheet_id in _sheets_closed_by(row):
        for subject in (f"sheet {sheet_id} play", f"photos {sheet_id}"):
            later |= {other.id: other for other in decisions_about(row.event_id, subject) if other.id > row.id}
    in_force = [other for _id, other in sorted(later.items()) if other.key not in weekend.undone]
    return [other for other in in_force if not (other.is_final or is_an_undo(other))]


def _entries_of(rows: Sequence[DecisionRow], weekend: Weekend) -> dict[str, list[str]]:
    """Gives, by sheet, what these decisions wrote, and what later ones wrote because of them."""
    entries: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        for sheet_id, ids in json.loads(row.entries).items():
            entries[sheet_id] += ids
    keys = {row.key for row in rows}
    for decision in weekend.inputs.decisions:
        for deed in decision.deeds:
            if isinstance(deed, Reseat) and deed.because in keys:
                entries[weekend.games[deed.game].sheet_id] += deed.entries
    return entries


def _skip_entries(skipped: Mapping[str, Sequence[str]], host: str, is_a_redo: bool) -> list[str]:
    """Returns a warning for each sheet where that changes what its table has written since."""
    # A sheet is public, so it does not say what the decision was.
    words = f"{host} {'put back what had been undone' if is_a_redo else 'undid what a host had written'}."
    warnings = []
    for sheet_id, ids in skipped.items():
        before, cursor = load_sheet(sheet_id)
        if _is_only_a_clock(before, ids):
            continue
        after = write_on_sheet(sheet_id, before, cursor, host, [revision(words, ids)])
        if _has_table_written_since(before, ids):
            warnings += _what_the_table_loses(before, after)
    return warnings


def _is_only_a_clock(sheet: Sheet, ids: Sequence[str]) -> bool:
    """If so, the sheet is given its clock afresh, and needs no note. Once time has been called, that is not enough."""
    was_called = any(entry.get("kind") in (EntryKind.TIME, EntryKind.CALL_TIME) for entry in sheet.log)
    return not was_called and all(entry.get("kind") == EntryKind.CLOCK for entry in sheet.log if entry["id"] in ids)


def _has_table_written_since(sheet: Sheet, ids: Sequence[str]) -> bool:
    first = next((place for place, entry in enumerate(sheet.log) if entry["id"] in ids), len(sheet.log))
    return any(not entry.get("host") for entry in sheet.log[first:])


def _what_the_table_loses(before: Sheet, after: Sheet) -> list[str]:
    if statement_of(before.play) == statement_of(after.play) and len(after.conflicts) <= len(before.conflicts):
        return []
    tallies = after.play.result.tallies
    scores = ", ".join(f"{team_name(seated(after), team)} {figure(tallies[team].score)}" for team in TEAMS)
    to_settle = f", with {count_of(len(after.conflicts), 'difference')} to settle" if after.conflicts else ""
    return [f"A table has written on its sheet since. That would then have {scores}{to_settle}."]


def _registrations_in_use(event_id: int, changes: Sequence[RowChange]) -> list[RowChange]:
    """Picks out those that must not be undone, because a later decision has put the player in a tournament."""
    made = [change for change in changes if change.table == PlayerRow.__tablename__ and change.before is None]
    in_use = numbers_in_tournaments(weekend_of(event_id)) if made else set()
    return [change for change in made if change.key in in_use]
