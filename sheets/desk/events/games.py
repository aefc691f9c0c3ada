"""A scheduled game's sheet: reading it, and writing on it as a host."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from sheets.common.codes import new_code, new_secret
from sheets.common.now import now_ms
from sheets.desk.events.draft import note_entries
from sheets.desk.events.summaries import store_summary
from sheets.ledger.absences import seated
from sheets.ledger.entries import VERSION
from sheets.ledger.fingerprint import fingerprint
from sheets.ledger.hand_ids import with_ids
from sheets.ledger.hosted import Hosted
from sheets.ledger.replay import take
from sheets.ledger.revisions import in_force
from sheets.ledger.sheet import Sheet
from sheets.ledger.signing import statement_of
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.rules.seats import TEAMS
from sheets.rules.words import team_name
from sheets.store.database import db
from sheets.store.event_models import ScheduledGame
from sheets.store.log import append, begin_logs, last_cursors
from sheets.store.models import SheetRow
from sheets.store.queries.rows import add_rows
from sheets.store.queries.sheets import mark_late_differences
from sheets.sync.key_kinds import promote_scorekeeper
from sheets.sync.record import load_sheet, sheet_at
from sheets.sync.replay_cache import replayed
from sheets.sync.reseating import Fields, entries_to_follow
from sheets.sync.seals import sealed


@dataclass(frozen=True, kw_only=True)
class GameSheet:
    game: ScheduledGame
    sheet: Sheet
    cursor: str
    """Where its log ends."""


@dataclass(frozen=True)
class NewEntry:
    """What a host is about to write. Its id, its time and the host's name are added then."""

    kind: EntryKind
    fields: Mapping[str, object]


def new_entry(kind: EntryKind, /, **fields: object) -> NewEntry:
    return NewEntry(kind=kind, fields=fields)


def sheet_of(game: ScheduledGame) -> Sheet:
    sheet, _cursor = load_sheet(game.sheet_id)
    return sheet


def with_sheets(games: Sequence[ScheduledGame]) -> list[GameSheet]:
    """One query finds where all their logs end, so only those that have grown are read."""
    ends = last_cursors([game.sheet_id for game in games])
    connection = db.session.connection()
    return [
        GameSheet(
            game=game,
            sheet=sheet_at(connection, game.sheet_id, ends[game.sheet_id]),
            cursor=ends[game.sheet_id],
        )
        for game in games
    ]


def hosted_part(sheet: Sheet) -> Hosted:
    assert sheet.hosted, "a scheduled game's sheet is hosted from its start"
    return sheet.hosted


def fingerprint_of(game: ScheduledGame, sheet: Sheet) -> str:
    return fingerprint(game.sheet_id, statement_of(sheet.play))


def title_of(game: ScheduledGame) -> str:
    """Like "Ann & Cy against Bo & Di (Round 1)"."""
    setup = seated(sheet_of(game))
    teams = " against ".join(team_name(setup, team) for team in TEAMS)
    return f"{teams} ({game.round})"


def preview(sheet: Sheet, host: str, entries: Sequence[NewEntry]) -> Sheet:
    """The sheet as these entries would leave it. Raises InvalidError if one does not fit."""
    return _tried(sheet, host, _with_absences_following(sheet, host, entries))


def write_as_host(game: ScheduledGame, host: str, *entries: NewEntry) -> Sheet:
    """Returns the sheet as it then stands. Raises InvalidError if an entry does not fit."""
    [loaded] = with_sheets([game])
    return write_on_loaded(loaded, host, *entries)


def write_on_loaded(loaded: GameSheet, host: str, *entries: NewEntry) -> Sheet:
    """As write_as_host, without its query, for a sheet loaded in this transaction and not written on since."""
    return write_on_sheet(loaded.game.sheet_id, loaded.sheet, loaded.cursor, host, entries)


def write_on_sheet(sheet_id: str, before: Sheet, cursor: str, host: str, entries: Sequence[NewEntry]) -> Sheet:
    """As write_on_loaded, for a sheet that need not be a game's."""
    connection = db.session.connection()
    seal = partial(sealed, connection, sheet_id)
    after, stamped = _written(before, host, _with_absences_following(before, host, entries), seal)
    end = append(connection, sheet_id, cursor, stamped, now_ms(), None)
    note_entries(sheet_id, stamped)
    if after.pen != before.pen:
        promote_scorekeeper(connection, after, replayed(connection, sheet_id, end).writers)
    is_accepted = bool(after.hosted and after.hosted.accepted)
    if is_accepted:
        store_summary(sheet_id, end, after)
    if before.conflicts or after.conflicts:
        is_late = is_accepted and bool(after.conflicts) and _was_held_since_accepted(after)
        mark_late_differences(connection, sheet_id, is_late)
    return after


def _was_held_since_accepted(sheet: Sheet) -> bool:
    latest_first = reversed(in_force(sheet.log))
    since = takewhile(lambda entry: entry.get("kind") != EntryKind.ACCEPT, latest_first)
    return any(entry.get("held") for entry in since)


def revision(words: str, skip: Sequence[object]) -> NewEntry:
    """Makes the entry that undoes others."""
    return new_entry(EntryKind.REVISE, skip=list(skip), count=[], words=words)


def start_sheets(host: str, beginnings: Sequence[Sequence[NewEntry]]) -> list[str]:
    """Makes a sheet of each list of entries, and returns their ids. Raises InvalidError if one starts no game."""
    connection = db.session.connection()
    logs = {}
    for entries in beginnings:
        sheet_id = new_secret()
        _sheet, logs[sheet_id] = _written(None, host, entries, partial(sealed, connection, sheet_id))
    now = now_ms()
    add_rows(SheetRow, [{"id": sheet_id, "recovery_code": new_code(), "created_at": now} for sheet_id in logs])
    begin_logs(connection, logs, now)
    return list(logs)


def entry_from(fields: Fields) -> NewEntry:
    others = {key: value for key, value in fields.items() if key != "kind"}
    return new_entry(EntryKind(str(fields["kind"])), **others)


def _with_absences_following(sheet: Sheet, host: str, entries: Sequence[NewEntry]) -> list[NewEntry]:
    """After a change of seats, absences move with their players."""
    kinds = [entry.kind for entry in entries]
    if EntryKind.SETUP not in kinds:
        return list(entries)
    end = kinds.index(EntryKind.SETUP) + 1
    reseated = _tried(sheet, host, entries[:end])
    return [*entries[:end], *map(entry_from, entries_to_follow(sheet, reseated)), *entries[end:]]


def _tried(sheet: Sheet, host: str, entries: Sequence[NewEntry]) -> Sheet:
    after, _stamped = _written(sheet, host, entries, lambda entry: {"id": new_secret(), **entry})
    return after


def _written(
    sheet: Sheet | None, host: str, entries: Sequence[NewEntry], seal: Callable[[Fields], Fields]
) -> tuple[Sheet, list[Fields]]:
    """Gives the sheet after these entries, and the entries as they are stored."""
    stamped = []
    now = now_ms()
    for entry in entries:
        fields = with_ids(sheet.play, entry.fields) if sheet else entry.fields
        stamped.append(seal({"v": VERSION, "kind": entry.kind, "at": now, "host": host, **fields}))
        sheet, held = take(sheet, stamped[-1])
        if held:
            raise InvalidError(held)
    assert sheet
    return sheet, stamped
