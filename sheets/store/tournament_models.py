"""The tables that hold an event's roster, its tournaments' settings, and its hosts' decisions."""

from sqlalchemy import BigInteger, ForeignKey, String, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from sheets.store.event_models import Event
from sheets.store.models import Base
from sheets.store.vocabulary import Word
from sheets.weekend.vocabulary import Qualifier


class PlayerRow(Base):
    """A person's place on one event's roster."""

    __tablename__ = "players"
    __table_args__ = (UniqueConstraint("event_id", "number"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    event_id: Mapped[int] = mapped_column(ForeignKey("events.id"))
    person: Mapped[str] = mapped_column(String(32), index=True, server_default="")
    """The same in every event that this person has come to. It is random, so it holds in an archive too."""
    number: Mapped[int]
    """On the name tag. It tells apart two people with one name."""
    name: Mapped[str] = mapped_column(String(80))
    nickname: Mapped[str | None] = mapped_column(String(40))
    partner: Mapped[str | None] = mapped_column(String(80))
    """The usual one, as written: they may not have registered."""
    team: Mapped[str | None] = mapped_column(String(40))
    """The name of the team that they make with that partner."""
    guest: Mapped[bool] = mapped_column(default=False)
    listed: Mapped[str | None] = mapped_column(Text)
    """JSON: these details as the last imported list had them (events/registration/listed.py)."""
    shown_as: Mapped[str] = mapped_column(String(40))
    """On sheets and public pages. No two in an event are alike."""
    checked_in: Mapped[bool] = mapped_column(default=False)

    event: Mapped[Event] = relationship()


class TournamentRow(Base):
    """What a host has chosen about a tournament. All that happens in it is among the decisions."""

    __tablename__ = "tournaments"

    id: Mapped[int] = mapped_column(primary_key=True)
    event_id: Mapped[int] = mapped_column(ForeignKey("events.id"), index=True)
    number: Mapped[int] = mapped_column(server_default="0")
    name: Mapped[str] = mapped_column(String(50))
    rules: Mapped[str] = mapped_column(Text)
    form: Mapped[str] = mapped_column(String(20))
    """The key of its draw's format."""
    pools: Mapped[int] = mapped_column(default=1)
    going_on: Mapped[int] = mapped_column(default=0)
    """From each pool, or from qualifying."""
    qualifying_rounds: Mapped[int] = mapped_column(default=0)
    open_until: Mapped[int | None]
    """The time of day after which open play begins no game, in minutes since midnight."""
    closes_at: Mapped[int | None] = mapped_column(BigInteger)
    """That as a moment, once it is under way."""
    consolation: Mapped[bool] = mapped_column(default=False)
    third_place: Mapped[bool] = mapped_column(default=False)
    later_rules: Mapped[str | None] = mapped_column(Text)
    """JSON: the settings that differ in the playoff or, where there is none, the final."""
    random_partners: Mapped[bool] = mapped_column(default=False)
    of_champions: Mapped[bool] = mapped_column(default=False)
    qualifies: Mapped[Qualifier] = mapped_column(Word(Qualifier, 20), default=Qualifier.WINNERS)
    break_minutes: Mapped[int] = mapped_column(default=10)
    winners_gift: Mapped[str] = mapped_column(String(200), default="")
    runners_up_gift: Mapped[str] = mapped_column(String(200), default="")
    begins_at: Mapped[int | None] = mapped_column(BigInteger)
    """As the room is told."""


class DecisionRow(Base):
    """One thing that a host did to an event. Only ever added: to undo one is to add another."""

    __tablename__ = "decisions"
    __table_args__ = (UniqueConstraint("event_id", "key"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    event_id: Mapped[int] = mapped_column(ForeignKey("events.id"))
    key: Mapped[str] = mapped_column(String(32))
    at: Mapped[int] = mapped_column(BigInteger)
    host: Mapped[str] = mapped_column(String(40))
    did: Mapped[str] = mapped_column(Text)
    """The rest of a sentence that begins with the host's name."""
    deeds: Mapped[str] = mapped_column(Text)
    """JSON (weekend/deeds.py)."""
    undoes: Mapped[str] = mapped_column(Text)
    """JSON: the keys of earlier decisions."""
    entries: Mapped[str] = mapped_column(Text)
    """JSON: the ids of the entries that it wrote, by their sheet's id."""
    rows: Mapped[str] = mapped_column(Text, deferred=True)
    """JSON: what it changed in ordinary rows (journal.py)."""
    subjects: Mapped[str] = mapped_column(Text)
    """JSON: all that it touched, to tell which pages it has put out of date."""
    is_final: Mapped[bool] = mapped_column(default=False)
    """It cannot be undone, as a ruling cannot."""
    chain: Mapped[str] = mapped_column(String(16))
    """A digest of its key, `deeds` and `undoes`, and those of all the event's earlier decisions."""
