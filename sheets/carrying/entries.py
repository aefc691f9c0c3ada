"""Taking the entries of a carried sheet just as if its phone had sent them, so that it can still do so later."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection

from sheets.carrying.codes import CarriedSheet
from sheets.common.errors import RefusedError
from sheets.common.now import now_ms
from sheets.desk.events.told import kept_out_at
from sheets.ledger.fingerprint import fingerprint
from sheets.ledger.sheet import Sheet
from sheets.ledger.signing import statement_of
from sheets.ledger.versions import as_the_table_has_it
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.store.database import db
from sheets.store.queries.sheets import add_sheet, is_arriving
from sheets.store.sheet_status import SheetStatus, status_of_key, status_of_sheet
from sheets.sync.delivery import Claim, Delivery, admit_key
from sheets.sync.intake import Intake
from sheets.sync.record import load_sheet
from sheets.sync.replay_cache import replayed

Entry = dict[str, object]


def take_carried(carried: CarriedSheet) -> Sheet:
    """Stores them within the caller's transaction. Entries that the sheet has already are passed over."""
    connection = db.session.connection()
    try:
        for run in _runs_from_each_signature(carried.entries):
            status = status_of_key(connection, carried.key_digest) or _admit(connection, carried)
            if status.sheet_id != carried.sheet_id:
                raise InvalidError("That code mixes up two games, so no phone made it.")
            sheet = replayed(connection, status.sheet_id, status.cursor).sheet
            seen = sheet and as_the_table_has_it(sheet)
            entries = [_with_statement(entry, status.sheet_id, seen) for entry in run]
            Intake(connection, status, phone_now=None, kept_out_at=kept_out_at).store(entries)
    except RefusedError as error:
        raise InvalidError(f"That sheet cannot be taken in. {error}") from error
    sheet, _cursor = load_sheet(carried.sheet_id)
    return sheet


def _runs_from_each_signature(entries: Sequence[Entry]) -> Iterator[list[Entry]]:
    """A signature's statement is worked out from the sheet as it stood then."""
    run: list[Entry] = []
    for entry in entries:
        if entry.get("kind") == EntryKind.SIGN:
            yield run
            run = []
        run.append(entry)
    yield run


def _with_statement(entry: Entry, sheet_id: str, sheet: Sheet | None) -> Entry:
    """If the signer saw another score than the server works out, the signature does not count."""
    if entry.get("kind") != EntryKind.SIGN or sheet is None:
        return entry
    statement = statement_of(sheet.play)
    agrees = entry.get("statement") == fingerprint(sheet_id, statement)
    return {**entry, "statement": statement if agrees else {}}


def _admit(connection: Connection, carried: CarriedSheet) -> SheetStatus:
    """A host is bringing it in, so it is taken even where visitors' games are not."""
    if carried.recovery_code is None:
        return admit_key(connection, carried.key_digest, Delivery())
    if status_of_sheet(connection, carried.sheet_id) is None and not is_arriving(connection, carried.sheet_id):
        add_sheet(connection, carried.sheet_id, carried.recovery_code, now_ms(), is_visitors=False)
    claim = Claim(sheet_id=carried.sheet_id, recovery_code=carried.recovery_code)
    return admit_key(connection, carried.key_digest, Delivery(claim=claim))
