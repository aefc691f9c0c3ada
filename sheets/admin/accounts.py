"""Hosts' accounts. Hashing a password is slow, so it is done before the transaction that stores the hash."""

from functools import cache

from werkzeug.security import check_password_hash, generate_password_hash

from sheets.common.codes import digest_of, new_code, new_secret
from sheets.common.errors import RefusedError
from sheets.common.names import folded
from sheets.common.now import DAY_MS, MINUTE_MS, now_ms
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.reading import InvalidError, read_text
from sheets.store.database import db
from sheets.store.host_models import Host, HostInvitation, HostLogLine, HostSession
from sheets.store.queries.disputes import release_calls_of
from sheets.store.queries.hosts import (
    all_hosts,
    delete_first_host_invitations,
    delete_invitations_from,
    delete_session,
    delete_sessions_before,
    delete_sign_in_codes_of,
    host_in_session,
    host_with_folded_name,
    host_with_sign_in_code,
)
from sheets.store.temporary_models import SignInCode

LEAST_PASSWORD = 8
MAX_PASSWORD = 200
INVITATION_DAYS = 2
SESSION_DAYS = 7
SIGN_IN_CODE_MINUTES = 10
_MAX_LOG_LINE = 2000


def random_password() -> str:
    return "-".join(new_code(4) for _ in range(3)).lower()


def hash_password(password: str) -> str:
    if not LEAST_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise InvalidError(f"A password has {LEAST_PASSWORD} to {MAX_PASSWORD} characters.")
    return generate_password_hash(password)


def check_password(name: str, password: str) -> Host | None:
    host = _host_named(name)
    # An unknown name takes as long as a wrong password, so that names cannot be fished for.
    matches = check_password_hash(host.password_hash if host else _decoy_hash(), password)
    return host if matches else None


@cache
def _decoy_hash() -> str:
    return generate_password_hash(new_secret())


def add_host(name: str, password_hash: str) -> Host:
    name = read_text(" ".join(name.split()), "The name", MAX_NAME)
    if _host_named(name):
        raise InvalidError(f"There is already a host called {name}.")
    delete_first_host_invitations()
    host = Host(name=name, folded_name=folded(name), password_hash=password_hash, session_key=new_secret())
    db.session.add(host)
    db.session.flush()
    return host


def host_called(name: str) -> Host:
    host = _host_named(name)
    if host is None:
        known = ", ".join(other.name for other in all_hosts()) or "none yet"
        raise InvalidError(f"There is no host called {name}. The hosts are: {known}.")
    return host


def set_password(name: str, password_hash: str) -> Host:
    """Signs the host out everywhere."""
    host = host_called(name)
    host.password_hash = password_hash
    host.session_key = new_secret()
    return host


def remove_host(host: Host, by: str) -> None:
    """Ends their sessions and their unused invitations, and frees their calls. Their name stays on what they did."""
    if host.name == by:
        raise InvalidError("You cannot remove yourself. Ask another host.")
    delete_invitations_from(host)
    release_calls_of(host.name)
    db.session.delete(host)


def begin_session(host: Host, device: str) -> str:
    """Returns the secret for a browser's cookie."""
    delete_sessions_before(now_ms())
    secret = new_secret()
    expires_at = now_ms() + SESSION_DAYS * DAY_MS
    db.session.add(
        HostSession(digest=digest_of(secret), session_key=host.session_key, expires_at=expires_at, device=device)
    )
    return secret


def host_with_session(secret: str) -> Host | None:
    return host_in_session(digest_of(secret), now_ms())


def end_session(digest: str) -> None:
    delete_session(digest)


def offer_sign_in(token: str, name: str) -> None:
    """A link with this token will sign this host in on one more device. It takes the place of any earlier one."""
    host = host_called(name)
    delete_sign_in_codes_of(host)
    expires_at = now_ms() + SIGN_IN_CODE_MINUTES * MINUTE_MS
    db.session.add(SignInCode(digest=digest_of(token), session_key=host.session_key, expires_at=expires_at))


def host_offered_sign_in(token: str) -> Host | None:
    return host_with_sign_in_code(digest_of(token), now_ms())


def require_sign_in_code(token: str) -> Host:
    host = host_offered_sign_in(token)
    if host is None:
        raise RefusedError("unknown", "This code has been used, or is too old. Show another on the laptop.")
    return host


def use_sign_in_code(token: str) -> Host:
    host = require_sign_in_code(token)
    delete_sign_in_codes_of(host)
    return host


def invite_first_host() -> str | None:
    """The token of a link that makes the first host; None once there is one. Each new link replaces the last."""
    delete_first_host_invitations()
    if all_hosts():
        return None
    token = new_secret()
    invite_host(token, invited_by=None)
    return token


def invite_host(token: str, invited_by: str | None) -> None:
    """A link with this token will make one host."""
    expires_at = now_ms() + INVITATION_DAYS * DAY_MS
    db.session.merge(HostInvitation(digest=digest_of(token), invited_by=invited_by, expires_at=expires_at))


def require_invitation(token: str) -> HostInvitation:
    invitation = db.session.get(HostInvitation, digest_of(token))
    if invitation is None or invitation.expires_at < now_ms():
        raise RefusedError("unknown", "This link has been used, or is too old. Ask a host for another.")
    return invitation


def accept_invitation(token: str, name: str, password_hash: str) -> Host:
    db.session.delete(require_invitation(token))
    return add_host(name, password_hash)


def log_action(host: str, did: str, decision_id: int | None = None) -> None:
    """`did` finishes a sentence that begins with the host's name."""
    text = did[:_MAX_LOG_LINE].replace("\x00", "")
    db.session.add(HostLogLine(at=now_ms(), host=host, action=text, decision_id=decision_id))


def _host_named(name: str) -> Host | None:
    # A name from the command line may hold bytes that are not text.
    return host_with_folded_name(folded(name.encode(errors="replace").decode()))
