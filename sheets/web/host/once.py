"""Sent twice, a host's action happens once.

Each page gives its forms a random `once` field. An action that is done leaves a receipt under a digest of all that was
sent, in its own transaction, and the same request is answered from that receipt.
A request with no such field came from none of our pages, and is refused.
"""

import hashlib
import hmac

from flask import abort, current_app, g, request

from sheets.common.codes import new_secret
from sheets.common.now import DAY_MS, now_ms
from sheets.store.database import db
from sheets.store.host_models import Receipt
from sheets.store.queries.hosts import delete_receipts_before
from sheets.web.errors import OUT_OF_DATE
from sheets.web.host.gate import blueprint

_KEPT_MS = 14 * DAY_MS


@blueprint.app_template_global()
def once_field() -> str:
    if "once" not in g:
        g.once = new_secret()
    return str(g.once)


def request_digest() -> str:
    """The same for a request that is sent again. It is keyed, because a form may hold a password."""
    if not (request.form.get("once") and request.form.get("had_seen")):
        abort(400, OUT_OF_DATE)
    if "request_digest" not in g:
        fields = sorted(field for field in request.form.items(multi=True) if field[0] != "csrf_token")
        sent = ascii((request.full_path, fields, _digests_of_files()))
        g.request_digest = hmac.new(str(current_app.secret_key).encode(), sent.encode(), "sha256").hexdigest()
    return str(g.request_digest)


def _digests_of_files() -> list[str]:
    digests = []
    for file in request.files.values():
        digests.append(hashlib.file_digest(file.stream, "sha256").hexdigest())  # type: ignore[call-overload]
        file.seek(0)
    return digests


def secret_of_request() -> str:
    """A secret for an action to hand out, which is the same if the request is sent again."""
    return hmac.new(str(current_app.secret_key).encode(), request_digest().encode(), "sha256").hexdigest()[:32]


def earlier_receipt() -> Receipt | None:
    return db.session.get(Receipt, request_digest())


def keep_receipt(receipt: Receipt) -> None:
    delete_receipts_before(now_ms() - _KEPT_MS)
    receipt.digest = request_digest()
    receipt.at = now_ms()
    db.session.add(receipt)
