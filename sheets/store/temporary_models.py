"""What several server processes must share, and no backup needs."""

from sqlalchemy import BigInteger, String
from sqlalchemy.orm import Mapped, mapped_column

from sheets.store.models import Base

# A database has print_jobs only until it is upgraded, and it is backed up just before that.
TEMPORARY_TABLES = ("heard", "guesses", "sign_in_codes", "print_jobs")


class Heard(Base):
    """When a phone with the pen last polled."""

    __tablename__ = "heard"

    sheet_id: Mapped[str] = mapped_column(String(64), primary_key=True)
    phone: Mapped[str] = mapped_column(String(64), primary_key=True)
    at: Mapped[int] = mapped_column(BigInteger)


class Guesses(Base):
    """Wrong codes or passwords, counted for a rate limit."""

    __tablename__ = "guesses"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    tries: Mapped[int]
    expires_at: Mapped[int] = mapped_column(BigInteger)


class SignInCode(Base):
    """A one-use code with which a host who is signed in brings in their phone."""

    __tablename__ = "sign_in_codes"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    session_key: Mapped[str] = mapped_column(String(64))
    expires_at: Mapped[int] = mapped_column(BigInteger)
