"""This installation's secret key and printed address."""

import secrets

from sheets.store.database import db, writing
from sheets.store.models import SiteValue


def secret_key() -> str:
    with writing():
        row = db.session.get(SiteValue, "secret_key") or SiteValue(name="secret_key", value=secrets.token_hex(32))
        db.session.add(row)
        return row.value


def stored_address() -> str | None:
    row = db.session.get(SiteValue, "address")
    return row.value if row else None


def store_address(address: str) -> str | None:
    """Returns the address that it replaces."""
    with writing():
        previous = stored_address()
        db.session.merge(SiteValue(name="address", value=address))
        return previous
