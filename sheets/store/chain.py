"""The digests that tie a sheet's stored entries together, so that a change to any of them is found."""

import hashlib
from collections.abc import Iterable


def next_link(chain: str, body: str) -> str:
    """Gives the chain after one more entry."""
    return hashlib.sha256(f"{chain}{body}".encode()).hexdigest()[:16]


def first_break(rows: Iterable[tuple[str, int, str, str]], position: int = 0, chain: str = "") -> str | None:
    """Says where a log was changed after it was stored, if it was.

    Each row is a sheet's id, a position, a body and a chain, in order. The first follows `position` and `chain`.
    """
    sheet_before = None
    for sheet_id, stored_position, body, stored_chain in rows:
        if sheet_before not in (None, sheet_id):
            position, chain = 0, ""
        sheet_before = sheet_id
        position += 1
        chain = next_link(chain, body)
        if (stored_position, stored_chain) != (position, chain):
            # Anyone may read this, and a sheet's whole id opens its page.
            return f"in the sheet {sheet_id[:6]}…, entry {position} is missing, or was changed after it was stored"
    return None
