"""The web app. A view parses its request, calls one action, and renders."""

from pathlib import Path

from flask import Flask
from flask_compress import Compress
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from sheets.actions.site import secret_key
from sheets.resources import TEMPLATES
from sheets.store import location
from sheets.store.database import configure, db
from sheets.store.migrate import StorageError, migrate
from sheets.web import errors, host, phone_api, room, safety, sheet_pages, shell


def create_app(data: Path | None = None, database_url: str | None = None) -> Flask:
    """Opens the data, making or migrating it as needed. Raises StorageError if it cannot."""
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    app.config.update(
        SQLALCHEMY_DATABASE_URI=location.database_url(data, database_url),
        MAX_CONTENT_LENGTH=safety.MAX_REQUEST_BYTES,
        COMPRESS_ALGORITHM=["br", "gzip"],
    )
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    _open_database(app)
    Compress(app)
    safety.install(app)
    errors.install(app)
    for part in (shell, phone_api, sheet_pages, room):
        app.register_blueprint(part.blueprint)
    host.install(app)
    return app


def _open_database(app: Flask) -> None:
    try:
        db.init_app(app)
        with app.app_context():
            configure(db.engine)
            migrate(db.engine)
            app.secret_key = secret_key()
    except (SQLAlchemyError, ImportError, ValueError) as error:
        url = app.config["SQLALCHEMY_DATABASE_URI"]
        place = "at the URL given" if isinstance(url, str) else url.database  # A URL may hold a password.
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise StorageError(f"Cannot open the database {place}: {cause}") from error
