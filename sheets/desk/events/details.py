"""An event's name, days, rules and tables."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date

from sheets.common.codes import new_code
from sheets.ledger.entries import read_table_setup
from sheets.ledger.fields import MAX_TITLE
from sheets.rules.reading import InvalidError, read_number, read_text
from sheets.rules.settings import Rules, read_rules, write_rules
from sheets.store.database import db
from sheets.store.event_models import Event, Table
from sheets.store.queries.events import all_card_codes

CARD_CODE_LENGTH = 6
MAX_TABLES = 640
MAX_ANNOUNCEMENT = 120


@dataclass(frozen=True, kw_only=True)
class EventDetails:
    name: str
    starts_on: date
    ends_on: date
    zone: str
    rules: Rules
    tables: int


def require_playable(rules: Rules) -> None:
    """Raises InvalidError for rules that a table could not start with."""
    read_table_setup({"rules": write_rules(rules), "first_dealer": "N"})


def rules_as_stored(rules: Rules) -> str:
    require_playable(rules)
    return json.dumps(write_rules(rules))


def rules_from_stored(stored: str) -> Rules:
    return read_rules(json.loads(stored))


def rules_of_event(event: Event) -> Rules:
    return rules_from_stored(event.rules)


def make_event(details: EventDetails) -> Event:
    event = Event()
    change_event(event, details)
    return event


def change_event(event: Event, details: EventDetails) -> None:
    """Games already set up keep their rules and time zone."""
    event.rules = rules_as_stored(details.rules)
    if details.ends_on < details.starts_on:
        raise InvalidError("The last day is before the first.")
    event.name = read_text(details.name, "The event's name", MAX_TITLE)
    event.starts_on = details.starts_on
    event.ends_on = details.ends_on
    event.zone = details.zone
    db.session.add(event)
    # Never fewer tables: a card may be printed.
    wanted = read_number(details.tables, "Tables", len(event.tables) or 1, MAX_TABLES)
    codes = unused_card_codes()
    while len(event.tables) < wanted:
        event.tables.append(Table(number=len(event.tables) + 1, code=next(codes)))
    db.session.flush()


def tell_the_room(event: Event, words: str) -> None:
    event.announcement = read_text(words, "The line", MAX_ANNOUNCEMENT) if words else None


def hide_needs(event: Event, hidden: bool) -> None:
    """Games in play follow at their phones' next poll."""
    event.needs_hidden = hidden


def say_books(event: Event, says_books: bool) -> None:
    event.says_books = says_books


def set_app_address(event: Event, address: str | None) -> None:
    event.app_address = address


def set_results_address(event: Event, address: str | None) -> None:
    event.results_address = address


def confirm_card_address(event: Event, address: str) -> None:
    event.card_address = address


def replace_card_code(table: Table) -> None:
    """Stops new claims with the old card. Phones that already have a game keep it."""
    table.code = next(unused_card_codes())


def unused_card_codes(also_used: Collection[str] = ()) -> Iterator[str]:
    """As many as are wanted, all different."""
    used = all_card_codes().union(also_used)
    while True:
        code = new_code(CARD_CODE_LENGTH)
        if code not in used:
            used.add(code)
            yield code
