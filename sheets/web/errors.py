"""Every failure as a plain message: JSON for phones, a page for people."""

from flask import Flask, current_app, g, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import DatabaseError, DataError, OperationalError
from werkzeug.exceptions import HTTPException

from sheets.admin.troubles import troubles
from sheets.common.errors import RefusedError
from sheets.rules.reading import InvalidError
from sheets.store.condition import condition_of
from sheets.store.database import db
from sheets.store.integrity import DamagedError, means_damage
from sheets.store.migrate import StorageError
from sheets.web.data import backup_places
from sheets.web.laptop import laptop

OUT_OF_DATE = "That form is out of date. Go back, reload it, and send it again."

_STATUS_OF_REASON = {"unknown": 404, "forbidden": 403, "taken": 409, "refused": 422, "unavailable": 501}
_HTTP_ERRORS = {
    404: ("no-route", "There is no page at this address. Check the link, or scan its QR code again."),
    429: ("busy", "There have been too many wrong tries. Wait a minute. A QR code works meanwhile."),
    500: ("busy", "Something went wrong on the host's computer. Please try again."),
}


def install(app: Flask) -> None:
    app.register_error_handler(InvalidError, _invalid)
    app.register_error_handler(RefusedError, _refused)
    app.register_error_handler(DatabaseError, _database_failed)
    app.register_error_handler(DamagedError, _found_damaged)
    app.register_error_handler(StorageError, _storage_failed)
    app.register_error_handler(DataError, _unstorable)
    app.register_error_handler(CSRFError, _outdated_form)
    app.register_error_handler(HTTPException, _http_error)


def _invalid(error: InvalidError) -> ResponseReturnValue:
    return _answer(400, "invalid", str(error))


def _unstorable(_: DataError) -> ResponseReturnValue:
    return _answer(400, "invalid", "That has a character that cannot be stored.")


def _outdated_form(_: CSRFError) -> ResponseReturnValue:
    return _answer(400, "invalid", OUT_OF_DATE)


def _refused(error: RefusedError) -> ResponseReturnValue:
    return _answer(_STATUS_OF_REASON[error.reason], error.reason, str(error))


def _storage_failed(error: StorageError) -> ResponseReturnValue:
    return _answer(503, "busy", str(error))


def _found_damaged(error: DamagedError) -> ResponseReturnValue:
    condition_of(db.engine).damage = error.damage
    return _cannot_use_data(error.damage)


def _database_failed(error: DatabaseError) -> ResponseReturnValue:
    assert error.orig
    if not isinstance(error, OperationalError) and not means_damage(error.orig):
        raise error  # A fault of the program, not of the disk.
    current_app.logger.error("The database failed: %s", error.orig)
    return _cannot_use_data(str(error.orig))


def _cannot_use_data(cause: str) -> ResponseReturnValue:
    """A host is told what to do here, since the desk's own pages may be the ones that fail."""
    found = troubles(backup_places().folders, laptop().has_no_terminal)
    grave = [trouble for trouble in found if trouble.is_grave]
    if grave and g.get("host"):
        return _answer(503, "busy", f"{grave[0].cause} {grave[0].advice}")
    return _answer(503, "busy", f"The host's computer cannot use its data just now ({cause}). Please try again.")


def _http_error(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    if status == 413:
        return _answer(413, "invalid", f"The request is larger than the limit of {request.max_content_length:,} bytes.")
    reason, message = _HTTP_ERRORS.get(status, ("invalid", error.description or error.name))
    return _answer(status, reason, message)


def _answer(status: int, reason: str, message: str) -> ResponseReturnValue:
    if request.path.startswith("/api/"):
        return jsonify(api=1, error=reason, message=message), status
    return render_template("error.html", message=message), status
