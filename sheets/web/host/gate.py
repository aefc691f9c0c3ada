"""The one gate in front of the desk: whether the way is safe, who is signed in, and where a form came from."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import TypeVar

from flask import (
    Blueprint,
    Flask,
    Request,
    after_this_request,
    current_app,
    g,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFProtect
from itsdangerous import BadData

from sheets.admin import accounts
from sheets.admin.backups import last_backup, restore_to_note
from sheets.admin.troubles import troubles
from sheets.common.codes import digest_of
from sheets.presenters.devices import device_name
from sheets.store.database import db
from sheets.store.host_models import Host
from sheets.web.data import backup_places
from sheets.web.laptop import laptop
from sheets.web.secure_desk import (
    came_over_https,
    is_a_hosts_device,
    is_laptops_own_browser,
    mark_hosts_device,
    secure_desk_address,
)

blueprint = Blueprint("host", __name__, url_prefix="/host")

OPEN_TO_VISITORS = (
    "host.sign_in_page",
    "host.sign_in",
    "host.welcome",
    "host.forgotten_page",
    "host.choose_password",
    "host.join_page",
    "host.join",
    "host.enter_page",
    "host.enter",
    "host.scanned_sheet",
)

View = TypeVar("View", bound=Callable[..., ResponseReturnValue])

WELCOME_PERMIT = "welcome_permit"
"""In the session of a browser that a double click opened, until someone signs in (admin/double_click.py)."""

_SIGNED_IN_WITH = "sign_in"
_PAGE_WANTED = "wanted"
_MOST_BYTES_OF_FIELDS = 30_000_000  # Files wait on disk, and other fields in memory.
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

    def get_cookie_secure(self, app: Flask) -> bool:
        return came_over_https()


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
    if not (came_over_https() or is_laptops_own_browser()):
        return _answer_over_plain_http()
    if _SIGNED_IN_WITH in session and (host := accounts.host_with_session(session[_SIGNED_IN_WITH])):
        g.host = host.name
    elif request.endpoint not in OPEN_TO_VISITORS:
        if request.method == "GET" and not request.path.endswith(".json"):
            session[_PAGE_WANTED] = request.full_path.removesuffix("?")[:_LONGEST_ADDRESS]
        return redirect(url_for("host.sign_in_page"))
    if limit := _upload_limits.get(request.endpoint or ""):
        request.max_content_length = limit
        request.max_form_memory_size = min(limit, _MOST_BYTES_OF_FIELDS)
        db.session.rollback()  # An upload may take minutes, and must not keep a connection to the database.
    _csrf.protect()
    return None


def _answer_over_plain_http() -> ResponseReturnValue | None:
    """Nobody is signed in here. Only a host's device is sent on to HTTPS, as a player must never meet its warning."""
    address = secure_desk_address(current_app.config["PUBLIC_URL"] or request.host_url)
    link = address and address + request.full_path.removesuffix("?")
    if request.method == "GET" and link and is_a_hosts_device():
        return redirect(link)
    if request.endpoint == "host.scanned_sheet":
        return None
    return render_template("host/admin/plain_http.html", link=link), 200 if request.method == "GET" else 403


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
        "restore": restore_to_note(),
        "backup_failure": last_backup().failure,
        "troubles": troubles(backup_places().folders, laptop().has_no_terminal),
        "laptop": laptop(),
    }


def begin_session(host: Host) -> None:
    session.permanent = True
    if session.pop(WELCOME_PERMIT, None) and (welcome := laptop().welcome):
        welcome.withdraw_permit()
    session[_SIGNED_IN_WITH] = accounts.begin_session(host, device_name(request.user_agent.string))
    after_this_request(partial(mark_hosts_device, is_signed_in=True))
    g.host = host.name


def end_session() -> None:
    """On the server too, so that a copy of the cookie is no use."""
    accounts.end_session(session_digest())
    session.clear()
    after_this_request(partial(mark_hosts_device, is_signed_in=False))


def session_digest() -> str:
    """What the server knows this browser's sign-in by."""
    return digest_of(session[_SIGNED_IN_WITH])


def page_wanted() -> str:
    """The page that a host asked for before they were sent to sign in."""
    return str(session.pop(_PAGE_WANTED, None) or url_for("host.home"))


def host_name() -> str:
    return str(g.host)
