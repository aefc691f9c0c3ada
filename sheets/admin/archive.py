"""A whole event out of this installation, and into another."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain
from zoneinfo import available_timezones

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from sheets.admin.checks import DamagedSheetError, checked_sheet, fault_in_event
from sheets.admin.upkeep import sweep_unfinished_imports
from sheets.common.codes import read_secret
from sheets.common.names import folded
from sheets.common.now import now_ms
from sheets.desk.events.aligning import ranking_in
from sheets.desk.events.details import rules_from_stored, rules_of_event, unused_card_codes
from sheets.desk.events.registration.listed import as_listed, taken_off
from sheets.desk.events.setup.club_words import club_words_of
from sheets.desk.events.setup.rule_sets import MAX_RULE_SET_NAME, NamedRules, import_rule_set
from sheets.desk.events.summaries import store_summary
from sheets.desk.events.weekends import replay
from sheets.desk.tournaments.rules import later_rules_of
from sheets.draws.formats import FORMATS
from sheets.draws.plan import MAX_TEAMS
from sheets.draws.pools import MAX_POOLS
from sheets.files.archive import Archive, write_archive
from sheets.files.photo import require_stored_form
from sheets.ledger.fields import MAX_MINUTES
from sheets.ledger.hand_ids import MOST_MISSED_ID
from sheets.ledger.sheet import Sheet
from sheets.ledger.timing import read_clock
from sheets.rules.reading import InvalidError, read_text, shown
from sheets.rules.seats import TEAMS
from sheets.store import arrivals
from sheets.store.database import db, reading_from
from sheets.store.event_models import Event
from sheets.store.event_rows import TABLES, Row, insert_event, rows_of, values_in
from sheets.store.migrate import revision_of
from sheets.store.queries.decisions import decisions_after, forget_rows, subjects_of
from sheets.store.queries.events import all_card_codes, has_event, saved_rule_sets
from sheets.store.queries.games import every_game
from sheets.store.queries.hosts import log_decisions_of
from sheets.store.queries.people import roster_of
from sheets.store.queries.rows import get_row
from sheets.store.queries.sheets import all_sheet_ids
from sheets.store.scratch import scratch_database
from sheets.store.vocabulary import HOSTS_OWN, DisputeKind
from sheets.weekend.champions import places_of
from sheets.weekend.replay import Weekend
from sheets.weekend.standings import standings_of
from sheets.weekend.state import Tournament
from sheets.weekend.vocabulary import GameState, Qualifier

# By table and column: the values that pages can cope with, where the column's type allows more.
_ALLOWED: dict[str, dict[str, Collection[object]]] = {
    "games": {"state": list(GameState)},
    "disputes": {"kind": list(DisputeKind)},
    "statements": {"team": (*TEAMS, HOSTS_OWN)},
    "tournaments": {
        "form": FORMATS,
        "qualifies": list(Qualifier),
        "break_minutes": range(MAX_MINUTES + 1),
        "open_until": (None, *range(MAX_MINUTES)),
    },
}
_RULE_SETS = "rule_sets"
_DOES_NOT_FIT = "its parts do not fit together"


def export_event(event: Event) -> bytes:
    """An event's archive. Saved rule sets belong to no one event, so they all go with it."""
    tables: list[tuple[str, Iterable[Row]]] = [(name, rows_of(event.id, name)) for name in TABLES]
    tables.append((_RULE_SETS, [{"id": row.id, "name": row.name, "rules": row.rules} for row in saved_rule_sets()]))
    return write_archive(str(revision_of(db.session.connection())), tables)


@dataclass(frozen=True, kw_only=True)
class CheckedEvent:
    """An archive's event that is found sound. Its sheets are stored, and hidden until `import_event` is done."""

    rows: Mapping[str, list[Row]]
    """By table, for all the tables but the sheets' own."""
    cursors: Mapping[str, str]
    """Where each sheet's log ends, by its id."""
    rule_sets: list[NamedRules]


def prepare_import(archive: Archive) -> CheckedEvent:
    """The slow part of an import, for before its transaction. The event is upgraded and tried in a scratch database."""
    engine = db.engine
    db.session.rollback()  # A read that lasts keeps SQLite's log from being emptied.
    # A table that the migrations have since dropped may be in an older archive. Any other must be an event's.
    not_an_events = set(db.metadata.tables) - {*TABLES, _RULE_SETS}
    tables = {name: archive.rows(name) for name in archive.tables if name not in not_an_events}
    with scratch_database(archive.schema, tables):
        event = _only_event()
        sheet_ids = [read_secret(sheet_id, "a sheet's id") for sheet_id in all_sheet_ids()]
        with reading_from(engine) as here:
            _require_new(here, event.name, event.starts_on)
            arrivals.require_none_here(here, sheet_ids)
        checked = _try_out(event, sheet_ids)
        sweep_unfinished_imports(engine)
        try:
            arrivals.bring_in(db.session.connection(), engine, sheet_ids, now_ms())
        except IntegrityError as error:
            raise InvalidError("a phone's key in it belongs to another sheet") from error
    return checked


def import_event(checked: CheckedEvent) -> Event:
    """Makes the event appear. A card's code that this installation already uses is replaced."""
    [event] = checked.rows["events"]
    _require_new(db.session.connection(), event["name"], event["starts_on"])
    arrivals.mark_arrived(checked.cursors)
    for rule_set in checked.rule_sets:
        import_rule_set(rule_set.name, rule_set.rules)
    rows = {**checked.rows, "tables": _with_unused_codes(checked.rows["tables"])}
    event_id = insert_event(rows, checked.cursors)
    log_decisions_of(event_id)
    return get_row(Event, event_id)


def _only_event() -> Event:
    match values_in("events", "id"):
        case [int(event_id)]:
            return get_row(Event, event_id)
    raise InvalidError("it must hold exactly one event")


def _require_new(connection: Connection, name: str, starts_on: date) -> None:
    if has_event(connection, name, starts_on):
        raise InvalidError(f"{name} is already here")


def _with_unused_codes(tables: list[Row]) -> list[Row]:
    used_here = all_card_codes()
    fresh_codes = unused_card_codes(also_used={table["code"] for table in tables})
    return [{**table, "code": next(fresh_codes)} if table["code"] in used_here else table for table in tables]


def _try_out(event: Event, sheet_ids: Collection[str]) -> CheckedEvent:
    """In the scratch database, which also gets whatever is worked out from the rows and not taken on trust."""
    _require_allowed_values()
    if any(hand not in range(1, MOST_MISSED_ID) for hand in values_in("disputes", "hand") if hand is not None):
        raise InvalidError("disputes.jsonl: a hand cannot be that")
    forget_rows()  # They name rows by ids that are about to change.
    _require_sound_photos(event)
    sheets, cursors = _replay_and_summarise(event, sheet_ids)
    _require_sound(event, sheets)
    event.games_made_at = None  # It is not in play here.
    db.session.flush()
    rows = {name: list(rows_of(event.id, name)) for name in TABLES if name not in arrivals.SHEET_TABLES}
    return CheckedEvent(rows=rows, cursors=cursors, rule_sets=_checked_rule_sets())


def _checked_rule_sets() -> list[NamedRules]:
    rule_sets = []
    for row in saved_rule_sets():
        name = read_text(row.name, "a rule set's name", MAX_RULE_SET_NAME)
        try:
            rule_sets.append(NamedRules(name=name, rules=rules_from_stored(row.rules)))
        except (ValueError, RecursionError) as error:
            raise InvalidError(f"the rule set {shown(name)} is damaged") from error
    return rule_sets


def _require_allowed_values() -> None:
    for name, columns in _ALLOWED.items():
        for column, allowed in columns.items():
            for value in values_in(name, column):
                if value not in allowed:
                    raise InvalidError(f"{name}.jsonl: {column} cannot be {shown(value)}")


def _require_sound_photos(event: Event) -> None:
    for row in rows_of(event.id, "photos"):
        try:
            require_stored_form(row["jpeg"])
        except InvalidError as error:
            raise InvalidError(f"the photo of the sheet {shown(row['sheet_id'])} is damaged") from error


def _replay_and_summarise(event: Event, sheet_ids: Collection[str]) -> tuple[dict[str, Sheet], dict[str, str]]:
    """Returns each sheet, and the cursor at its end, by its id."""
    games = every_game(event.id)
    if len(games) != len(sheet_ids):
        raise InvalidError("it has a sheet that belongs to no game")
    sheets = {}
    cursors = {}
    for game in games:
        try:
            sheet, cursor = checked_sheet(game.sheet_id)
        except DamagedSheetError as error:
            raise InvalidError(f"the sheet {shown(game.sheet_id)} is damaged: {error}") from error
        if game.state.is_closed:
            store_summary(game.sheet_id, cursor, sheet)
        sheets[game.sheet_id] = replace(sheet, steps=())  # They are most of its memory, and only Undo needs them.
        cursors[game.sheet_id] = cursor
    return sheets, cursors


def _require_sound(event: Event, sheets: Mapping[str, Sheet]) -> None:
    """Uses each part as the pages will, so that a flaw is found now and not on one of them."""
    try:
        fault = _fault_in_event(event, sheets)
    except Exception as error:  # Rows of the right types can still break a reader in any way.
        raise InvalidError(_DOES_NOT_FIT) from error
    if fault:
        raise InvalidError(fault)


def _fault_in_event(event: Event, sheets: Mapping[str, Sheet]) -> str | None:
    rules_of_event(event)
    club_words_of(event)
    for person in (*taken_off(event), *map(as_listed, roster_of(event.id))):
        folded(" ".join([person.name, person.nickname or "", person.partner or ""]))
    if event.zone not in available_timezones():
        return _DOES_NOT_FIT
    for game in every_game(event.id):
        if game.round_id is None or not sheets[game.sheet_id].hosted:
            return _DOES_NOT_FIT
    for row in decisions_after(event.id, 0):
        entries = json.loads(row.entries)
        if not all(
            isinstance(text, str) for text in chain(subjects_of(row), json.loads(row.undoes), *entries.values())
        ):
            return _DOES_NOT_FIT
        # A sheet that was given back is left out of an archive.
        row.entries = json.dumps({sheet_id: ids for sheet_id, ids in entries.items() if sheet_id in sheets})
    weekend = replay(event.id)
    if not all(map(_is_sound_tournament, weekend.tournaments.values())):
        return _DOES_NOT_FIT
    _require_sound_clocks(weekend)
    places_of(weekend)
    standings_of(weekend.records_of(weekend.roster))
    for record in weekend.conduct:
        folded(f"{record.deed.reason} {record.host} {record.at} {record.returns_at} {record.struck_because}")
    return fault_in_event(event)


def _require_sound_clocks(weekend: Weekend) -> None:
    for game in weekend.games.values():
        for clock in (weekend.clocks.of_game(game.code), weekend.clocks.of_round(game.round_id).with_extra(0)):
            if clock:
                read_clock(vars(clock))


def _is_sound_tournament(tournament: Tournament) -> bool:
    later_rules_of(tournament)
    ranking_in(tournament.progress)
    pools = {match.pool for match in tournament.matches.values()}
    has_pairs = all(len(team.players) == 2 and team.name for team in tournament.teams.values())
    return has_pairs and len(tournament.teams) <= MAX_TEAMS and pools <= {None, *range(1, MAX_POOLS + 1)}
