"""Replacing the data with a backup's. Who may get in is not taken back in time with the rest."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Engine, Table, delete, func, insert, select, update

from sheets.store.backup import copy_rows
from sheets.store.database import db, writing_to
from sheets.store.site_values import Restore, SiteFact, read_fact, write_fact, write_restore

Rows = Sequence[Mapping[str, Any]]

_TABLES = db.metadata.tables
_ACCOUNTS = ("hosts", "host_sessions", "host_invitations")


def restore(backup: Engine, engine: Engine, now: int) -> Restore:
    """Replaces everything but today's accounts and table cards, in one transaction.

    A new installation has none worth keeping, so it takes the backup's hosts too, with nobody signed in.
    """
    with backup.connect() as source, writing_to(engine) as target:
        today = {name: _rows(target, name) for name in (*_ACCOUNTS, "tables")}
        is_own_backup = read_fact(SiteFact.SECRET_KEY, source) == read_fact(SiteFact.SECRET_KEY, target)
        is_new = not today["hosts"] or not (is_own_backup or _rows(target, "events"))
        visitors = read_fact(SiteFact.VISITORS, target)
        lost = _decided_since(source, target) if is_own_backup else []

        _replace_every_table(source, target)
        _put(target, "invitations", [])
        if is_new:
            hosts = _with_hosts_of_backup(today["hosts"], _rows(source, "hosts"))
            today |= {"hosts": hosts, "host_sessions": [], "host_invitations": []}
        else:
            write_fact(SiteFact.VISITORS, visitors, target)
        for name in _ACCOUNTS:
            _put(target, name, today[name])
        if is_own_backup:
            _keep_cards(target, today["tables"])

        done = Restore(
            backup_at=int(read_fact(SiteFact.BACKUP_AT, source) or 0),
            restored_at=now,
            hosts=[host["name"] for host in today["hosts"]] if is_new else [],
            lost=lost,
        )
        write_fact(SiteFact.BACKUP_AT, None, target)
        write_fact(SiteFact.LAST_BACKUP, None, target)
        write_restore(done, target)
    return done


def _decided_since(source: Connection, target: Connection) -> list[str]:
    """Gives the lines of today's log whose decisions the backup lacks, in order."""
    log, decisions = _TABLES["host_log"], _TABLES["decisions"]
    kept = set(source.scalars(select(decisions.c.key)))
    lines = select(decisions.c.key, log.c.host, decisions.c.did).join(log, log.c.decision_id == decisions.c.id)
    return [f"{host} {did}" for key, host, did in target.execute(lines.order_by(log.c.id)) if key not in kept]


def _replace_every_table(source: Connection, target: Connection) -> None:
    for table in reversed(db.metadata.sorted_tables):
        target.execute(delete(table))
    for table in db.metadata.sorted_tables:
        copy_rows(table, source, target)
        _continue_ids(table, target)


def _with_hosts_of_backup(today: Rows, backups: Rows) -> Rows:
    """Where both have a host of one name, today's password stands."""
    by_name = {host["folded_name"]: host for host in (*backups, *today)}
    return [{**host, "id": number} for number, host in enumerate(by_name.values(), 1)]


def _keep_cards(target: Connection, today: Rows) -> None:
    """A card that was replaced since the backup stays replaced."""
    tables = _TABLES["tables"]
    in_use = set(target.scalars(select(tables.c.code)))
    for table in today:
        if table["code"] not in in_use:
            same_table = (tables.c.event_id == table["event_id"]) & (tables.c.number == table["number"])
            target.execute(update(tables).where(same_table).values(code=table["code"]))


def _rows(connection: Connection, name: str) -> Rows:
    return [dict(row) for row in connection.execute(select(_TABLES[name])).mappings()]


def _put(target: Connection, name: str, rows: Rows) -> None:
    table = _TABLES[name]
    target.execute(delete(table))
    if rows:
        target.execute(insert(table), rows)
    _continue_ids(table, target)


def _continue_ids(table: Table, connection: Connection) -> None:
    """Makes PostgreSQL number a table's new rows after those that were copied in. SQLite does so by itself."""
    key = table.autoincrement_column
    if connection.dialect.name == "postgresql" and key is not None:
        sequence = func.pg_get_serial_sequence(table.name, key.name)
        next_id = func.coalesce(func.max(key), 0) + 1
        connection.execute(select(func.setval(sequence, next_id, False)))
