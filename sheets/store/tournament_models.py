"""The tables that hold an event's roster and tournaments."""

from sqlalchemy import BigInteger, ForeignKey, String, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from sheets.draws.formats import FORMATS, DrawFormat
from sheets.store.event_models import Event, RoundOfPlay, ScheduledGame, with_title
from sheets.store.models import Base
from sheets.store.vocabulary import Exit, PlayerOutcome, Qualifier, SanctionKind, Word


class Player(Base):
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
    barred: Mapped[bool] = mapped_column(default=False)

    event: Mapped[Event] = relationship()


class Tournament(Base):
    __tablename__ = "tournaments"

    id: Mapped[int] = mapped_column(primary_key=True)
    event_id: Mapped[int] = mapped_column(ForeignKey("events.id"), index=True)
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
    partner_seed: Mapped[int | None]
    odd_player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id"))
    seed: Mapped[int | None]
    changed_by_hand: Mapped[bool] = mapped_column(default=False)
    published: Mapped[bool] = mapped_column(default=False)
    finished: Mapped[bool] = mapped_column(default=False)
    revised_rules: Mapped[bool] = mapped_column(default=False)
    """See draws.progress.Draw. It is set as soon as that changes nothing that has happened."""

    event: Mapped[Event] = relationship()
    odd_player: Mapped[Player | None] = relationship()
    teams: Mapped[list["TeamRow"]] = relationship(
        order_by="TeamRow.id",
        cascade="all, delete-orphan",
        foreign_keys="TeamRow.tournament_id",
        back_populates="tournament",
    )
    rounds: Mapped[list["Round"]] = relationship(
        order_by="Round.number", cascade="all, delete-orphan", back_populates="tournament"
    )
    matches: Mapped[list["Match"]] = relationship(
        order_by="Match.number", cascade="all, delete-orphan", back_populates="tournament"
    )

    @property
    def format(self) -> DrawFormat:
        return FORMATS[self.form]


class TeamRow(Base):
    __tablename__ = "teams"

    id: Mapped[int] = mapped_column(primary_key=True)
    tournament_id: Mapped[int] = mapped_column(ForeignKey("tournaments.id"), index=True)
    place: Mapped[int | None]
    """In the draw."""
    one_id: Mapped[int] = mapped_column(ForeignKey("players.id"))
    two_id: Mapped[int] = mapped_column(ForeignKey("players.id"))
    """As they are now, with any permanent substitute."""
    title: Mapped[str | None] = mapped_column(String(40))
    """The name that its players gave it."""
    out: Mapped[Exit | None] = mapped_column(Word(Exit, 20))
    exit_ruling_id: Mapped[str | None] = mapped_column(String(64))
    """The ruling that ended its game in play as it was taken out."""
    finish: Mapped[int | None]
    """A Finish, for the winners and the runners-up."""
    qualified_in_id: Mapped[int | None] = mapped_column(ForeignKey("tournaments.id"))
    drawn_points: Mapped[int | None]
    """Among the champions: the points that it had when the byes were given."""
    out_in_pools: Mapped[bool] = mapped_column(default=False)
    """It went out before anything depended on its pool's ranking."""

    tournament: Mapped[Tournament] = relationship(foreign_keys=tournament_id, back_populates="teams")
    one: Mapped[Player] = relationship(foreign_keys=one_id, lazy="joined")
    two: Mapped[Player] = relationship(foreign_keys=two_id, lazy="joined")

    @property
    def players(self) -> tuple[Player, Player]:
        return self.one, self.two

    @property
    def name(self) -> str:
        return with_title(self.title, f"{self.one.shown_as} & {self.two.shown_as}")


class Round(Base):
    __tablename__ = "rounds"

    tournament_id: Mapped[int] = mapped_column(ForeignKey("tournaments.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    title: Mapped[str] = mapped_column(String(26))
    starts_at: Mapped[int | None] = mapped_column(BigInteger)
    """As announced."""
    ready: Mapped[int] = mapped_column(default=0)
    """How many of its games could be published now, so that the board need not work through the draw."""

    tournament: Mapped[Tournament] = relationship(back_populates="rounds")

    @property
    def name(self) -> str:
        return f"{self.tournament.name}, {self.title}"

    @property
    def rounds_of_play(self) -> set[RoundOfPlay]:
        """There are several if some of its games were published after the others' time was over."""
        games = [match.game for match in self.tournament.matches if match.round == self.number]
        return {game.round_of_play for game in games if game}


class Match(Base):
    """A pairing of the draw and, once it is issued, its game and the result that the draw follows."""

    __tablename__ = "matches"

    id: Mapped[int] = mapped_column(primary_key=True)
    tournament_id: Mapped[int] = mapped_column(ForeignKey("tournaments.id"), index=True)
    number: Mapped[int]
    round: Mapped[int]
    pool: Mapped[int | None]
    sources: Mapped[str] = mapped_column(String(60))
    """JSON: two of draws.plan.Source."""
    game_id: Mapped[int | None] = mapped_column(ForeignKey("games.id"), unique=True)
    first_id: Mapped[int | None] = mapped_column(ForeignKey("teams.id"))
    second_id: Mapped[int | None] = mapped_column(ForeignKey("teams.id"))
    decided: Mapped[bool] = mapped_column(default=False)
    winner_id: Mapped[int | None] = mapped_column(ForeignKey("teams.id"))
    first_points: Mapped[int] = mapped_column(default=0)
    second_points: Mapped[int] = mapped_column(default=0)
    disqualified: Mapped[bool] = mapped_column(default=False)
    """Whoever did not win."""
    forfeited: Mapped[bool] = mapped_column(default=False)
    """By whoever did not win."""
    overturned: Mapped[bool] = mapped_column(default=False)
    """The accepted sheet now says otherwise, and a host has yet to choose."""
    stands_despite: Mapped[str | None] = mapped_column(String(8))
    """The fingerprint of the sheet against which a host let the result stand."""

    tournament: Mapped[Tournament] = relationship(back_populates="matches")
    game: Mapped[ScheduledGame | None] = relationship(lazy="joined")


class Seating(Base):
    """Whom a name on a match's sheet stands for."""

    __tablename__ = "seatings"

    match_id: Mapped[int] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    name: Mapped[str] = mapped_column(String(40), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"))
    team_id: Mapped[int] = mapped_column(ForeignKey("teams.id"))
    stays_for: Mapped[str | None] = mapped_column(String(40))
    """For a substitute whom this game kept in the team: the name, on this sheet, of the player whose place it was."""

    player: Mapped[Player] = relationship(lazy="joined")


class TypedSeating(Base):
    """Whom a name stands for on the sheet of a game that is in no draw. A stranger's name has no row."""

    __tablename__ = "typed_seatings"

    game_id: Mapped[int] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)
    name: Mapped[str] = mapped_column(String(40), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id", ondelete="CASCADE"))


class Sanction(Base):
    """One thing that followed from a record of conduct, kept so that striking the record out can undo it."""

    __tablename__ = "sanctions"

    id: Mapped[int] = mapped_column(primary_key=True)
    record_id: Mapped[int] = mapped_column(ForeignKey("conduct.id"))
    kind: Mapped[SanctionKind] = mapped_column(Word(SanctionKind, 20))
    tournament_id: Mapped[int | None] = mapped_column(ForeignKey("tournaments.id", ondelete="CASCADE"))
    team_id: Mapped[int | None] = mapped_column(ForeignKey("teams.id", ondelete="SET NULL"))
    other_player_id: Mapped[int | None] = mapped_column(ForeignKey("players.id", ondelete="SET NULL"))
    """The substitute who took the player's place, or the partner in a team that was deleted."""
    game_id: Mapped[int | None] = mapped_column(ForeignKey("games.id", ondelete="CASCADE"))
    ruling_id: Mapped[str | None] = mapped_column(String(64))

    tournament: Mapped[Tournament | None] = relationship()
    team: Mapped[TeamRow | None] = relationship()
    other_player: Mapped[Player | None] = relationship()
    game: Mapped[ScheduledGame | None] = relationship()


class Appearance(Base):
    """A player's part in a decided match, kept so that standings replay no sheet."""

    __tablename__ = "appearances"

    match_id: Mapped[int] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True, index=True)
    outcome: Mapped[PlayerOutcome] = mapped_column(Word(PlayerOutcome, 8))
    score: Mapped[int] = mapped_column(default=0)
    nils_bid: Mapped[int] = mapped_column(default=0)
    nils_made: Mapped[int] = mapped_column(default=0)
    bags: Mapped[int] = mapped_column(default=0)
    sets: Mapped[int] = mapped_column(default=0)


class TournamentNote(Base):
    """Something that a host changed in a tournament, and why. For hosts only."""

    __tablename__ = "tournament_notes"

    id: Mapped[int] = mapped_column(primary_key=True)
    tournament_id: Mapped[int] = mapped_column(ForeignKey("tournaments.id"), index=True)
    text: Mapped[str] = mapped_column(Text)
    host: Mapped[str] = mapped_column(String(40))
    at: Mapped[int] = mapped_column(BigInteger)
