"""All that a weekend is worked out from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sheets.draws.formats import FORMATS, DrawFormat, Shape
from sheets.draws.knockout import SideGames
from sheets.rules.seats import PARTNERS, Seat, Team, team_of
from sheets.weekend.deeds import Deed
from sheets.weekend.vocabulary import Qualifier


@dataclass(frozen=True, kw_only=True, eq=False)
class Player:
    """A person's place on the roster, as store/tournament_models.py describes it."""

    id: int
    event_id: int
    person: str
    number: int
    name: str
    nickname: str | None
    partner: str | None
    team: str | None
    guest: bool
    shown_as: str
    checked_in: bool


@dataclass(kw_only=True, eq=False)
class Settings:
    """What a host has chosen about a tournament, as store/tournament_models.py describes it."""

    id: int
    event_id: int
    number: int
    name: str
    rules: str
    form: str
    pools: int
    going_on: int
    qualifying_rounds: int
    open_until: int | None
    closes_at: int | None
    consolation: bool
    third_place: bool
    later_rules: str | None
    random_partners: bool
    of_champions: bool
    qualifies: Qualifier
    break_minutes: int
    winners_gift: str
    runners_up_gift: str
    begins_at: int | None

    @property
    def format(self) -> DrawFormat:
        return FORMATS[self.form]

    @property
    def shape(self) -> Shape:
        side_games = SideGames(consolation=self.consolation, third_place=self.third_place)
        return Shape(pools=self.pools, going_on=self.going_on, side_games=side_games)


@dataclass(frozen=True, kw_only=True)
class Summary:
    """What an event needs of a sheet. It is stored as JSON, so a migration that changes it empties `summaries`."""

    began: Mapping[Seat, str]
    players: Mapping[Seat, str]
    """Those who hold the seats at the end."""
    sitting: Mapping[Seat, str | None]
    """Those who would play any further hand. None is an empty seat."""
    away: Sequence[Seat]
    """The seats whose own players have left, and may still come back."""
    permanent: Sequence[Sequence[str]]
    """Each player whose substitute became permanent, with that substitute."""
    has_begun: bool
    ends_at: int | None
    """By its own clock."""
    figures: Mapping[str, Sequence[int]]
    """For each who played a hand: nils bid, nils made, bags and sets."""
    scores: Mapping[Team, int]
    winner: Team | None
    ended_by: str | None
    """None while the game is in play."""
    ended_against: str
    """The team, or "both", that a host ended the game against. The scores then do not say who won."""
    is_imposed: bool
    """The desk ended it, because a team was out."""
    mended: Sequence[str]
    """The ids of rulings that a further one has mended."""
    signed: bool
    """By both teams, or certified."""
    accepted_at: int | None
    fingerprint: str

    @property
    def over(self) -> bool:
        return self.ended_by is not None

    @property
    def names(self) -> list[str]:
        """Lists all who began it, played a hand, or ended it."""
        return list(dict.fromkeys([*self.began.values(), *self.figures, *self.players.values()]))

    def owner_of(self, seat: Seat) -> str:
        """Names the player whose seat it is, even while they are away: who began, or a permanent substitute."""
        owner = self.began[seat]
        for old, new in self.permanent:
            owner = new if old == owner else owner
        return owner

    def holder_of(self, seat: Seat) -> str:
        """Names whoever would play any further hand there, or is awaited."""
        return self.sitting[seat] or self.owner_of(seat)

    def is_partner_away(self, seat: Seat) -> bool:
        return any(other != seat and team_of(other) == team_of(seat) for other in self.away)

    def team_name(self, team: Team) -> str:
        return " & ".join(self.players[seat] for seat in PARTNERS[team])


@dataclass(frozen=True, kw_only=True)
class Sheet:
    id: int
    """Its game's."""
    code: str
    sheet_id: str
    round_id: int
    is_claimed: bool
    summary: Summary


@dataclass(frozen=True, kw_only=True)
class Decision:
    key: str
    at: int
    host: str
    did: str
    """The rest of a sentence that begins with the host's name."""
    deeds: Sequence[Deed]
    undoes: Sequence[str] = ()
    """The keys of earlier decisions, which replay then skips."""


@dataclass(frozen=True, kw_only=True)
class Points:
    """What a player earns for a game."""

    win: int
    loss: int
    bye: int
    are_scores: bool


@dataclass(frozen=True, kw_only=True)
class Inputs:
    event_id: int
    decisions: Sequence[Decision]
    roster: Sequence[Player]
    tournaments: Sequence[Settings]
    sheets: Sequence[Sheet]
    points: Points
    now: int
