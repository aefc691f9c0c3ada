"""The tables that hold sheets. Times are milliseconds since 1970, by the server's clock."""

from sqlalchemy import BigInteger, ForeignKey, LargeBinary, MetaData, String, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    # SQLite can alter only constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )


class SiteValue(Base):
    """A fact about this installation. Kept in the database so that every process and every backup has it."""

    __tablename__ = "site_values"

    name: Mapped[str] = mapped_column(String(40), primary_key=True)
    value: Mapped[str] = mapped_column(Text)


class SheetRow(Base):
    __tablename__ = "sheets"

    id: Mapped[str] = mapped_column(String(64), primary_key=True)
    """Also the secret part of the read-only link."""
    recovery_code: Mapped[str] = mapped_column(String(8), index=True)
    created_at: Mapped[int] = mapped_column(BigInteger, index=True)
    visitors_bytes: Mapped[int | None]
    """For a sheet that a phone began: the room that it has taken while no game used it (sync/visitors.py)."""


class Stray(Base):
    """A sheet that a phone says was part of an event, and that this server had never heard of, as after a restore."""

    __tablename__ = "strays"

    sheet_id: Mapped[str] = mapped_column(ForeignKey("sheets.id"), primary_key=True)


class ArrivingSheet(Base):
    """A sheet that an import has stored ahead of its event. Until the mark is off, it counts as not being here."""

    __tablename__ = "arriving_sheets"

    sheet_id: Mapped[str] = mapped_column(ForeignKey("sheets.id"), primary_key=True)
    at: Mapped[int] = mapped_column(BigInteger)


class SummaryRow(Base):
    """What lists and exports need of a closed game's sheet (events/summaries.py). A replay can always make it again."""

    __tablename__ = "summaries"

    sheet_id: Mapped[str] = mapped_column(ForeignKey("sheets.id"), primary_key=True)
    cursor: Mapped[str] = mapped_column(String(32))
    """Where the log ended when this was made."""
    facts: Mapped[str] = mapped_column(Text)
    """JSON, for lists."""
    hands: Mapped[str] = mapped_column(Text)
    """JSON, for exports."""


class Photo(Base):
    """Of the paper that a table signed. It is no entry, because a log is public to its read-only link.

    It is no file either, so backups, archives and several processes need nothing new. So it is kept small.
    """

    __tablename__ = "photos"

    sheet_id: Mapped[str] = mapped_column(ForeignKey("sheets.id"), primary_key=True)
    jpeg: Mapped[bytes] = mapped_column(LargeBinary)
    host: Mapped[str] = mapped_column(String(40))
    at: Mapped[int] = mapped_column(BigInteger)


class EntryRow(Base):
    """Only ever added, never changed."""

    __tablename__ = "entries"
    __table_args__ = (UniqueConstraint("sheet_id", "entry_id"),)

    sheet_id: Mapped[str] = mapped_column(ForeignKey("sheets.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    entry_id: Mapped[str] = mapped_column(String(64))
    body: Mapped[str] = mapped_column(Text)
    chain: Mapped[str] = mapped_column(String(16))
    """A digest of this entry and all before it."""
    received_at: Mapped[int] = mapped_column(BigInteger)
    key_digest: Mapped[str | None] = mapped_column(ForeignKey("keys.digest"))


class KeyRow(Base):
    """The right to write on one sheet. The key itself stays on the phone."""

    __tablename__ = "keys"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    sheet_id: Mapped[str] = mapped_column(ForeignKey("sheets.id"), index=True)
    signs_for: Mapped[str | None] = mapped_column(String(2))
    """Set if the key is good only for that team's signature."""
    asking_phone: Mapped[str | None] = mapped_column(String(64))
    """Set while the key, got from a table's card, can only ask for the score. The name itself proves nothing."""


class Invitation(Base):
    """A one-use code for signing on another phone."""

    __tablename__ = "invitations"

    code: Mapped[str] = mapped_column(String(8), primary_key=True)
    sheet_id: Mapped[str] = mapped_column(ForeignKey("sheets.id"))
    team: Mapped[str] = mapped_column(String(2))
    expires_at: Mapped[int] = mapped_column(BigInteger)
