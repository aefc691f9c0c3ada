"""The tables that hold an event. Whatever bears on a score is in the sheet's entries instead."""

from datetime import date

from sqlalchemy import BigInteger, ForeignKey, Index, String, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from sheets.store.models import Base
from sheets.store.vocabulary import DisputeKind, Word
from sheets.weekend.vocabulary import GameState


class Event(Base):
    __tablename__ = "events"

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(80))
    starts_on: Mapped[date]
    ends_on: Mapped[date]
    zone: Mapped[str] = mapped_column(String(64))
    rules: Mapped[str] = mapped_column(Text)
    """JSON, for the games set up from now on."""
    card_address: Mapped[str | None] = mapped_column(Text)
    """The address that a host confirmed for the printed cards."""
    app_address: Mapped[str | None] = mapped_column(Text)
    """Of the app on its own, which named sheets and slips then open."""
    results_address: Mapped[str | None] = mapped_column(Text)
    """Where the results website will be, which printouts then lead to."""
    win_points: Mapped[int] = mapped_column(default=1)
    loss_points: Mapped[int] = mapped_column(default=0)
    bye_points: Mapped[int] = mapped_column(default=0)
    points_are_scores: Mapped[bool] = mapped_column(default=False)
    last_tag_number: Mapped[int | None]
    last_tournament_number: Mapped[int | None]
    """Decisions name players and tournaments by number, so none is ever given twice."""
    taken_off: Mapped[str | None] = mapped_column(Text)
    """JSON: those people as their list had them, so that importing it again leaves them off."""
    put_away: Mapped[bool] = mapped_column(default=False)
    needs_hidden: Mapped[bool] = mapped_column(default=False)
    """Its tables' phones do not say what each team needs to win."""
    says_books: Mapped[bool] = mapped_column(default=False)
    """Its phones, pages and printouts say "books" for "tricks"."""
    club_words: Mapped[str | None] = mapped_column(Text)
    """JSON (events/setup/club_words.py)."""
    announcement: Mapped[str | None] = mapped_column(String(120))
    """A line for the projector and the room's pages."""
    games_made_at: Mapped[int | None] = mapped_column(BigInteger)
    """When games were last set up or published on this installation."""

    tables: Mapped[list["Table"]] = relationship(order_by="Table.number", back_populates="event")


class Table(Base):
    __tablename__ = "tables"
    __table_args__ = (UniqueConstraint("event_id", "number"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    event_id: Mapped[int] = mapped_column(ForeignKey("events.id"))
    number: Mapped[int]
    code: Mapped[str] = mapped_column(String(6), unique=True)

    event: Mapped[Event] = relationship(back_populates="tables")


class RoundOfPlay(Base):
    """Games that are played at the same time, to one clock (weekend/clocks.py)."""

    __tablename__ = "rounds_of_play"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    event_id: Mapped[int] = mapped_column(ForeignKey("events.id"), index=True)
    name: Mapped[str] = mapped_column(String(80))


class ScheduledGame(Base):
    __tablename__ = "games"
    __table_args__ = (Index("ix_games_event_id_state", "event_id", "state"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    event_id: Mapped[int] = mapped_column(ForeignKey("events.id"))
    number: Mapped[int] = mapped_column(default=0)
    """What people call it: its number in its draw, or else among the event's games that are in no draw."""
    code: Mapped[str] = mapped_column(String(8), default="", index=True)
    """In the QR code on its paper sheet. It does for this one game what a table's card does."""
    round: Mapped[str] = mapped_column(String(80))
    """The round's name, as it is on the sheet."""
    round_id: Mapped[int | None] = mapped_column(ForeignKey("rounds_of_play.id"))
    """Never None, but SQLite could not add the column without allowing that."""
    sheet_id: Mapped[str] = mapped_column(ForeignKey("sheets.id"), unique=True)
    table_id: Mapped[int | None] = mapped_column(ForeignKey("tables.id"))
    claimed_at: Mapped[int | None] = mapped_column(BigInteger)
    no_kibitzers: Mapped[bool] = mapped_column(default=False)
    has_late_differences: Mapped[bool] = mapped_column(default=False)
    """A phone sent them after the sheet was accepted. The board would not otherwise look at this game again."""
    times_given_back: Mapped[int] = mapped_column(default=0)
    """By tables, not hosts. Each time leaves a sheet behind."""

    state: Mapped[GameState] = mapped_column(Word(GameState, 10), default=GameState.OPEN)
    """Redundant: an index into the weekend, by which queries find open games. Only aligning.py writes it."""

    event: Mapped[Event] = relationship()
    round_of_play: Mapped[RoundOfPlay] = relationship(lazy="joined")
    table: Mapped[Table | None] = relationship(lazy="joined")


class Dispute(Base):
    """A table's call for a host, or a matter that a host opened."""

    __tablename__ = "disputes"

    id: Mapped[int] = mapped_column(primary_key=True)
    game_id: Mapped[int] = mapped_column(ForeignKey("games.id"), index=True)
    hand_id: Mapped[int | None] = mapped_column("hand")
    kind: Mapped[DisputeKind] = mapped_column(Word(DisputeKind, 20))
    opened_at: Mapped[int] = mapped_column(BigInteger)
    opened_by: Mapped[str | None] = mapped_column(String(40))
    """None for a call from the table."""
    answered_by: Mapped[str | None] = mapped_column(String(40))
    closed_at: Mapped[int | None] = mapped_column(BigInteger, index=True)
    clause: Mapped[str | None] = mapped_column(String(40))
    """The key of the clause that a host chose, if the kind does not say."""
    precedent: Mapped[str | None] = mapped_column(Text)
    """A host's note, if its ruling is the club's precedent."""

    game: Mapped[ScheduledGame] = relationship()
    testimonies: Mapped[list["Testimony"]] = relationship(order_by="Testimony.id")
    rulings: Mapped[list["RulingRow"]] = relationship(order_by="RulingRow.sequence")


class Testimony(Base):
    """What one side of a dispute told a host, or a note that a host added afterwards."""

    __tablename__ = "statements"

    id: Mapped[int] = mapped_column(primary_key=True)
    dispute_id: Mapped[int] = mapped_column(ForeignKey("disputes.id"), index=True)
    team: Mapped[str] = mapped_column(String(2))
    """Empty for a host's own note."""
    text: Mapped[str | None] = mapped_column(Text)
    """Empty if the team was heard with no note. None if it was offered the chance and declined."""
    host: Mapped[str] = mapped_column(String(40))
    at: Mapped[int] = mapped_column(BigInteger)


class RulingRow(Base):
    """Only ever added. Each after a dispute's first mends the one before."""

    __tablename__ = "rulings"

    dispute_id: Mapped[int] = mapped_column(ForeignKey("disputes.id"), primary_key=True)
    sequence: Mapped[int] = mapped_column(primary_key=True)
    entry_id: Mapped[str] = mapped_column(String(64))
    words: Mapped[str] = mapped_column(Text)
    effect: Mapped[str] = mapped_column(Text)
    verdict: Mapped[str] = mapped_column(String(40), default="", server_default="")
    """Which of its clause's likely rulings it is, or else its effect."""
    decided: Mapped[str] = mapped_column(Text, default="", server_default="")
    """In a few words, for hosts only, such as "Trey reneged"."""
    concerns: Mapped[str] = mapped_column(Text, default="", server_default="")
    """The names, as on the sheet, of a player or a team's two: one on each line."""
    scores: Mapped[str] = mapped_column(Text, default="", server_default="")
    """Such as "71 to 50 became 1 to 100", if it changed them."""
    host: Mapped[str] = mapped_column(String(40))
    at: Mapped[int] = mapped_column(BigInteger)
