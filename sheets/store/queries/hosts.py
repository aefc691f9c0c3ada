"""Hosts' accounts, and the log of what they did."""

from sqlalchemy import delete, func, insert, select

from sheets.store.database import db
from sheets.store.event_models import Event
from sheets.store.host_models import Host, HostInvitation, HostLogLine, HostSession, Receipt
from sheets.store.models import SheetRow
from sheets.store.temporary_models import SignInCode
from sheets.store.tournament_models import DecisionRow


def all_hosts() -> list[Host]:
    return list(db.session.scalars(select(Host).order_by(Host.folded_name)))


def host_with_folded_name(folded_name: str) -> Host | None:
    return db.session.scalar(select(Host).where(Host.folded_name == folded_name))


def host_in_session(digest: str, now: int) -> Host | None:
    signed_in = select(Host).join(HostSession, HostSession.session_key == Host.session_key)
    return db.session.scalar(signed_in.where(HostSession.digest == digest, HostSession.expires_at > now))


def sessions_of(host: Host, now: int) -> list[HostSession]:
    theirs = select(HostSession).where(HostSession.session_key == host.session_key, HostSession.expires_at > now)
    return list(db.session.scalars(theirs.order_by(HostSession.expires_at)))


def host_with_sign_in_code(digest: str, now: int) -> Host | None:
    offered = select(Host).join(SignInCode, SignInCode.session_key == Host.session_key)
    return db.session.scalar(offered.where(SignInCode.digest == digest, SignInCode.expires_at > now))


def delete_sign_in_codes_of(host: Host) -> None:
    db.session.execute(delete(SignInCode).where(SignInCode.session_key == host.session_key))


def delete_session(digest: str) -> None:
    db.session.execute(delete(HostSession).where(HostSession.digest == digest))


def delete_sessions_before(at: int) -> None:
    db.session.execute(delete(HostSession).where(HostSession.expires_at < at))


def delete_receipts_before(at: int) -> None:
    db.session.execute(delete(Receipt).where(Receipt.at < at))


def delete_invitations_from(host: Host) -> None:
    db.session.execute(delete(HostInvitation).where(HostInvitation.invited_by == host.name))


def delete_first_host_invitations() -> None:
    db.session.execute(delete(HostInvitation).where(HostInvitation.invited_by.is_(None)))


def recent_log(lines: int, before: int | None) -> list[HostLogLine]:
    """The latest first, leaving out the line with the id `before` and all after it."""
    query = select(HostLogLine).order_by(HostLogLine.id.desc()).limit(lines)
    return list(db.session.scalars(query.where(HostLogLine.id < before) if before else query))


def log_decisions_of(event_id: int) -> None:
    """Gives each decision of an imported event its line, from which it can be undone."""
    lines = select(DecisionRow.at, DecisionRow.host, DecisionRow.did, DecisionRow.id)
    lines = lines.where(DecisionRow.event_id == event_id).order_by(DecisionRow.id)
    db.session.execute(insert(HostLogLine).from_select(["at", "host", "action", "decision_id"], lines))


def is_in_log(decision_id: int) -> bool:
    return db.session.scalar(select(HostLogLine.id).where(HostLogLine.decision_id == decision_id)) is not None


def last_log_line_id() -> int:
    return db.session.scalar(select(func.max(HostLogLine.id))) or 0


def has_data() -> bool:
    """Whether anyone has made a sheet, a host or an event here."""
    return any(db.session.scalar(select(model.id).limit(1)) is not None for model in (SheetRow, Host, Event))
