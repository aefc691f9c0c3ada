"""What a serving process does between requests."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from flask import Flask
from sqlalchemy.exc import DBAPIError

from sheets.admin.reach import best_address
from sheets.admin.site import store_address, stored_address
from sheets.admin.upkeep import Upkeep
from sheets.printing.batch import tidy_jobs
from sheets.store import condition
from sheets.store.database import db, writing
from sheets.sync import presence
from sheets.web.laptop import laptop

_EVERY_SECONDS = 2


@contextmanager
def doing_chores(app: Flask) -> Iterator[None]:
    """At the end of the block, a chore that is under way is finished, and a last backup is made."""
    backups = app.extensions["backups"]
    clock_watch = app.extensions["clock_watch"]
    chores: list[Callable[[], object]] = [backups.make_if_due, _look_after_database, clock_watch.keep_watch]
    chores.append(follow_address)
    chores.append(Upkeep().do_a_little)
    chores.append(lambda: tidy_jobs(app.config["PRINT_FOLDER"]))
    with app.app_context():
        if db.engine.dialect.name == "postgresql":
            chores.append(lambda: presence.share(db.engine))
    stopping = threading.Event()
    threads = [_repeat(app, chore, stopping) for chore in chores]
    try:
        yield
    finally:
        stopping.set()
        for thread in threads:
            thread.join()
        with app.app_context(), suppress(DBAPIError):  # A full disk must not hinder stopping.
            backups.make_if_behind()


def follow_address() -> None:
    """A laptop can wake, or join another network, with a new address. Servers that share PostgreSQL each have one."""
    own = laptop().addresses() if db.engine.dialect.name == "sqlite" else []
    if own and best_address(own) != stored_address():
        with writing():
            store_address(best_address(own))


def _look_after_database() -> None:
    condition.retry_writing(db.engine)
    condition.check_if_due(db.engine)


def _repeat(app: Flask, chore: Callable[[], object], stopping: threading.Event) -> threading.Thread:
    """Runs a chore every few seconds in a thread of its own. A failure that repeats is logged once."""

    def run() -> None:
        last_failure = None
        while not stopping.wait(_EVERY_SECONDS):
            try:
                with app.app_context():
                    chore()
                last_failure = None
            except Exception as error:  # The next turn may find the database back.
                if str(error) != last_failure:
                    app.logger.error("A background task failed: %s", error)
                last_failure = str(error)

    thread = threading.Thread(target=run, name="chores", daemon=True)
    thread.start()
    return thread
