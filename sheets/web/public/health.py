"""For a monitor."""

from flask import Blueprint, jsonify
from flask.typing import ResponseReturnValue

from sheets.admin.site import stored_address
from sheets.admin.troubles import troubles
from sheets.store.condition import retry_writing
from sheets.store.database import db
from sheets.web.data import backup_places

blueprint = Blueprint("health", __name__)


@blueprint.get("/health")
def health() -> ResponseReturnValue:
    retry_writing(db.engine)
    found = troubles(backup_places().folders)
    causes = " ".join(trouble.cause for trouble in found)
    if any(trouble.is_grave for trouble in found):
        return jsonify(ok=False, cause=causes), 503
    stored_address()  # If the database cannot be read, this makes the answer a 503.
    return jsonify(ok=True, warning=causes) if found else jsonify(ok=True)
