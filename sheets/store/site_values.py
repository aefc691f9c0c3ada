"""The facts about this installation that are kept in the database."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum

from sqlalchemy import Connection, bindparam, delete, insert, select

from sheets.common.codes import new_secret
from sheets.store.database import db
from sheets.store.models import SiteValue

# Made once: each of the desk's pages reads several facts, and making the query costs more than running it.
_VALUE_BY_NAME = select(SiteValue.value).where(SiteValue.name == bindparam("name"))


class SiteFact(StrEnum):
    SECRET_KEY = "secret_key"
    ADDRESS = "address"
    CHOSEN_ADDRESS = "chosen_address"
    """By a host, of the several that the computer had."""
    REACHED_AT = "reached_at"
    """The address at which a phone last passed the desk's test."""
    DESK_REACHED_AT = "desk_reached_at"
    """The same, for the port that serves the desk."""
    PAPER_SIZE = "paper_size"
    VISITORS = "visitors"
    LAST_BACKUP = "backups"
    LAST_RESTORE = "restored"
    CLOCK_SEEN_AT = "clock_seen_at"
    """The latest time at which a round's clock is known to have been running."""
    CLOCK_SET = "clock_set"
    """Tells the last setting of the computer's clock from any other, so that only one process allows for it."""
    ROOM_VERSION = "room_version"
    """Changes with anything that the room's pages show."""
    TRIAL = "trial"
    """Written and removed at once, to learn whether a full disk has room again."""
    BACKUP_AT = "backup_at"
    """Only in a backup: when it was made."""


@dataclass(frozen=True, kw_only=True)
class Restore:
    backup_at: int
    restored_at: int
    hosts: Sequence[str] = ()
    """On a new installation: everyone who can now sign in."""
    lost: Sequence[str] = ()
    """What hosts had decided since the backup, as the log had it, where the data that was replaced could say."""
    noted: bool = False
    """A host has read the notice about it."""


def read_fact(fact: SiteFact, connection: Connection | None = None) -> str | None:
    """Through the session, unless a connection is given."""
    connection = connection or db.session.connection()
    return connection.scalar(_VALUE_BY_NAME, {"name": fact.value})


def write_fact(fact: SiteFact, value: str | None, connection: Connection | None = None) -> None:
    """None removes it."""
    connection = connection or db.session.connection()
    connection.execute(delete(SiteValue).where(SiteValue.name == fact.value))
    if value is not None:
        connection.execute(insert(SiteValue).values(name=fact.value, value=value))


def note_room_changed() -> None:
    """The version is random, so that a restored database cannot repeat one that a process has seen."""
    write_fact(SiteFact.ROOM_VERSION, new_secret())


def read_restore(connection: Connection | None = None) -> Restore | None:
    stored = read_fact(SiteFact.LAST_RESTORE, connection)
    return Restore(**json.loads(stored)) if stored else None


def write_restore(restore: Restore, connection: Connection | None = None) -> None:
    write_fact(SiteFact.LAST_RESTORE, json.dumps(asdict(restore)), connection)
