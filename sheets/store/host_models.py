"""The tables that hold hosts' accounts, their saved rule sets, and the log of what they do."""

from sqlalchemy import BigInteger, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from sheets.store.models import Base


class Host(Base):
    __tablename__ = "hosts"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(40))
    folded_name: Mapped[str] = mapped_column(Text, unique=True)
    password_hash: Mapped[str] = mapped_column(Text)
    session_key: Mapped[str] = mapped_column(String(64), unique=True)
    """Ties the host's sessions to them. A new password replaces it, which signs the host out everywhere."""


class HostSession(Base):
    """One browser's sign-in."""

    __tablename__ = "host_sessions"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    """Of the secret in its cookie."""
    session_key: Mapped[str] = mapped_column(String(64))
    expires_at: Mapped[int] = mapped_column(BigInteger)
    device: Mapped[str] = mapped_column(String(40))


class Receipt(Base):
    """How a host's request was answered, for when it is sent again."""

    __tablename__ = "receipts"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    at: Mapped[int] = mapped_column(BigInteger, index=True)
    address: Mapped[str | None] = mapped_column(Text)
    """Where the host was sent. None if the answer was a file or a page."""
    notice: Mapped[str | None] = mapped_column(Text)
    warning: Mapped[str | None] = mapped_column(Text)
    decision_id: Mapped[int | None]
    """The decision that the notice offers to undo."""


class HostInvitation(Base):
    __tablename__ = "host_invitations"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    invited_by: Mapped[str | None] = mapped_column(String(40))
    """None for the terminal's link, which makes the first host only."""
    expires_at: Mapped[int] = mapped_column(BigInteger)


class HostLogLine(Base):
    __tablename__ = "host_log"

    id: Mapped[int] = mapped_column(primary_key=True)
    at: Mapped[int] = mapped_column(BigInteger)
    host: Mapped[str] = mapped_column(String(40))
    action: Mapped[str] = mapped_column(Text)
    """The rest of a sentence that begins with the host's name."""
    decision_id: Mapped[int | None]


class RuleSet(Base):
    __tablename__ = "rule_sets"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(60), unique=True)
    rules: Mapped[str] = mapped_column(Text)
