"""The one gate in front of the desk: who is signed in, and whether a form came from one of our pages."""

from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from flask import Blueprint, Flask, Request, current_app, g, redirect, request, session, url_for
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFProtect
from itsdangerous import BadData

from sheets.admin import accounts
from sheets.admin.backups import last_backup, restored_to
from sheets.admin.troubles import troubles
from sheets.store.database import db
from sheets.store.host_models import Host
from sheets.web.data import backup_folders
from sheets.web.laptop import laptop

blueprint = Blueprint("host", __name__, url_prefix="/host")

OPEN_TO_VISITORS = (
    "host.sign_in_page",
    "host.sign_in",
    "host.welcome",
    "host.forgotten_page",
    "host.choose_password",
    "host.join_page",
    "host.join",
    "host.scanned_sheet",
)

View = TypeVar("View", bound=Callable[..., ResponseReturnValue])

OPENED_WITH = "opened_with"
"""In the session of a browser that a double click opened, until someone signs in (admin/double_click.py)."""

_SIGNED_IN_WITH = "sign_in"
_PAGE_WANTED = "wanted"
_LONGEST_ADDRESS = 2300  # A carried sheet's link is nearly this long.

_csrf = CSRFProtect()
_upload_limits: dict[str, int] = {}


class _Cookies(SecureCookieSessionInterface):
    """Flask's own refuses a cookie that was signed in the future, as each was once the clock has been set back.

    A session's age is judged by its row instead.
    """

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        signer = self.get_signing_serializer(app)
        assert signer
        try:
            return SecureCookieSession(signer.loads(request.cookies.get(self.get_cookie_name(app), "")))
        except BadData:
            return SecureCookieSession()


def install(app: Flask) -> None:
    app.config.update(
        SESSION_COOKIE_NAME="spades_host",
        SESSION_COOKIE_PATH="/host",
        SESSION_COOKIE_SAMESITE="Lax",
        PERMANENT_SESSION_LIFETIME=timedelta(days=accounts.SESSION_DAYS),
        SESSION_REFRESH_EACH_REQUEST=False,  # A board's poll still under way would undo a sign-out.
        WTF_CSRF_CHECK_DEFAULT=False,  # Phones use keys, not cookies; the gate checks the rest.
        WTF_CSRF_TIME_LIMIT=None,  # A form may lie open all evening.
        WTF_CSRF_SSL_STRICT=False,  # That check needs a referrer, and we send none.
    )
    app.session_interface = _Cookies()
    _csrf.init_app(app)
    app.register_blueprint(blueprint)


@blueprint.before_request
def _gate() -> ResponseReturnValue | None:
    if _SIGNED_IN_WITH in session and (host := accounts.host_with_session(session[_SIGNED_IN_WITH])):
        g.host = host.name
    elif request.endpoint not in OPEN_TO_VISITORS:
        if request.method == "GET" and not request.path.endswith(".json"):
            session[_PAGE_WANTED] = request.full_path.removesuffix("?")[:_LONGEST_ADDRESS]
        return redirect(url_for("host.sign_in_page"))
    if limit := _upload_limits.get(request.endpoint or ""):
        request.max_content_length = limit
        request.max_form_memory_size = limit
        db.session.rollback()  # An upload may take minutes, and must not keep a connection to the database.
    _csrf.protect()
    return None


def takes_uploads(limit: int) -> Callable[[View], View]:
    """Raises the limit on a request's size for one view, and only for a host who is signed in."""

    def mark(view: View) -> View:
        _upload_limits[f"{blueprint.name}.{view.__name__}"] = limit
        return view

    return mark


@blueprint.context_processor
def _warnings_for_every_page() -> dict[str, object]:
    if not g.get("host"):
        return {"laptop": laptop()}
    return {
        "restored_to": restored_to(),
        "backup_failure": last_backup().failure,
        "troubles": troubles(backup_folders(current_app), laptop().has_no_terminal),
        "laptop": laptop(),
    }


def begin_session(host: Host) -> None:
    session.permanent = True
    session.pop(OPENED_WITH, None)
    session[_SIGNED_IN_WITH] = accounts.begin_session(host)
    g.host = host.name


def end_session() -> None:
    """On the server too, so that a copy of the cookie is no use."""
    accounts.end_session(session[_SIGNED_IN_WITH])
    session.clear()


def page_wanted() -> str:
    """The page that a host asked for before they were sent to sign in."""
    return str(session.pop(_PAGE_WANTED, None) or url_for("host.home"))


def host_name() -> str:
    return str(g.host)
