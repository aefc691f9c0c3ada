"""The server's seal on what hosts write, by which it knows their entries when a phone sends them back.

The seal is the entry's id, which every phone keeps as it is: a random part, the time, and a keyed digest of the rest.
"""

import hmac
import json
import re
import secrets
from collections.abc import Mapping

from sqlalchemy import Connection

from sheets.store.site_values import SiteFact, read_fact

Entry = Mapping[str, object]

# Phones and carried codes may round a time, and leave out an empty field.
_NOT_COVERED = ("id", "at", "held")
_SEAL = re.compile(r"[0-9a-f]{8}-\d+-[0-9a-f]{20}")


def sealed(connection: Connection, sheet_id: str, entry: Entry) -> dict[str, object]:
    """Gives the entry its id. One that is copied from another sheet keeps the id that it has."""
    return {"id": _id(_secret(connection), sheet_id, f"{secrets.token_hex(4)}-{entry['at']}", entry), **entry}


def is_sealed(connection: Connection, sheet_id: str, entry: Entry) -> bool:
    """Says whether this server wrote the entry for this sheet, just as it is."""
    if not entry.get("host"):
        return False
    entry_id = str(entry["id"])
    beginning, _, _digest = entry_id.rpartition("-")
    return hmac.compare_digest(entry_id, _id(_secret(connection), sheet_id, beginning, entry))


def is_anothers(connection: Connection, sheet_id: str, entry: Entry) -> bool:
    """Says whether the entry bears a seal, but not this server's."""
    has_a_seal = bool(entry.get("host")) and _SEAL.fullmatch(str(entry["id"])) is not None
    return has_a_seal and not is_sealed(connection, sheet_id, entry)


def time_sealed(entry: Entry) -> int:
    return int(str(entry["id"]).split("-")[1])


def _secret(connection: Connection) -> bytes:
    secret = read_fact(SiteFact.SECRET_KEY, connection)
    assert secret, "it is made as the data is opened"
    return secret.encode()


def _id(secret: bytes, sheet_id: str, beginning: str, entry: Entry) -> str:
    covered = {key: value for key, value in entry.items() if key not in _NOT_COVERED and value is not None}
    text = json.dumps(["a host's entry", sheet_id, beginning, covered], sort_keys=True)
    return f"{beginning}-{hmac.new(secret, text.encode(), 'sha256').hexdigest()[:20]}"
