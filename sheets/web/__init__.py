"""The web app. A view parses its request, calls one action, and renders."""

from pathlib import Path

from flask import Flask

from sheets.resources import TEMPLATES
from sheets.store.database import db
from sheets.web import errors, host, safety, templating
from sheets.web.api import routes as phone_api
from sheets.web.clock_watch import ClockWatch
from sheets.web.compression import compress
from sheets.web.data import open_data
from sheets.web.guesses import GuessCounts
from sheets.web.ids import IdConverter
from sheets.web.laptop import Laptop
from sheets.web.public import health, reach, room, sheet_pages, shell
from sheets.web.public.page_cache import PageCache


def create_app(
    data: Path | None = None,
    database_url: str | None = None,
    public_url: str | None = None,
    *,
    second_backup_folder: Path | None = None,
) -> Flask:
    """Opens the data, making or migrating it as needed. Raises StorageError if it cannot."""
    app = Flask(__name__, template_folder=TEMPLATES, static_folder=None)
    app.config.update(
        MAX_CONTENT_LENGTH=safety.MAX_REQUEST_BYTES,
        PUBLIC_URL=public_url,
    )
    app.url_map.converters["int"] = IdConverter
    templating.install(app)
    watch = ClockWatch()
    app.extensions["clock_watch"] = watch
    app.extensions["laptop"] = Laptop()
    open_data(app, data, database_url, second_backup_folder)
    with app.app_context():
        app.extensions["page_cache"] = PageCache(app.wsgi_app, db.engine)
        app.wsgi_app = app.extensions["page_cache"]  # type: ignore[method-assign]
    app.before_request(watch.allow_for_jump)
    app.after_request(compress)
    app.extensions["guess_counts"] = GuessCounts()
    safety.install(app)
    errors.install(app)
    for part in (shell, phone_api, sheet_pages, room, health, reach):
        app.register_blueprint(part.blueprint)
    host.install(app)
    return app
