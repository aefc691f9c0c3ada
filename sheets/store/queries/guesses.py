"""Counts of wrong codes and passwords. Each opens its own transaction, since a wrong try's own is rolled back."""

from sqlalchemy import Engine, delete, insert, select, update

from sheets.store.database import reading_from, writing_to
from sheets.store.temporary_models import Guesses


def guesses_under(engine: Engine, digest: str, now: int) -> int:
    with reading_from(engine) as connection:
        return connection.scalar(select(Guesses.tries).where(Guesses.digest == digest, Guesses.expires_at > now)) or 0


def add_guess(engine: Engine, digest: str, now: int, expires_at: int) -> None:
    """Adds one to a count, or begins one that lasts until `expires_at`."""
    with writing_to(engine) as connection:
        connection.execute(delete(Guesses).where(Guesses.expires_at <= now))
        counted = connection.execute(update(Guesses).where(Guesses.digest == digest).values(tries=Guesses.tries + 1))
        if not counted.rowcount:
            connection.execute(insert(Guesses).values(digest=digest, tries=1, expires_at=expires_at))
