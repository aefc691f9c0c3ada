"""What a host can decide. A decision is a list of these deeds, stored as JSON under each class's name.

A deed names a player by the number on their tag, a tournament by its number in the event, a team by its number in the
tournament, and a game by its code. So it means the same in an archive. One that no longer fits is passed over.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

Ranks = Mapping[str, Sequence[int]]
"""Each pool's teams, best first."""


@dataclass(frozen=True, kw_only=True)
class Deed:
    @property
    def subject(self) -> str | None:
        """Names what it is about, if a page that is out of date on that must not decide it."""
        return None


@dataclass(frozen=True, kw_only=True)
class Merge(Deed):
    """Two records on the roster are one person."""

    player: int
    into: int


@dataclass(frozen=True, kw_only=True)
class Recognise(Deed):
    """A name that was written before its owner was on the roster is this player's."""

    name: str
    player: int


@dataclass(frozen=True, kw_only=True)
class Conduct(Deed):
    name: str
    player: int | None
    step: str
    reason: str
    game: str | None = None
    ruling: str | None = None
    """The ruling on that game that disqualified them."""
    substitute: Sequence[Any] | None = None
    """The name and number of whoever takes their seat in any game in play."""
    struck: Mapping[str, Any] | None = None
    """For a record that stays only to be read: `because`, and the `host` and `at` of the record itself."""

    @property
    def subject(self) -> str:
        return f"conduct {self.player or self.name}"


@dataclass(frozen=True, kw_only=True)
class Schedule(Deed):
    """A game in no draw."""

    game: str


@dataclass(frozen=True, kw_only=True)
class Names(Deed):
    """Whom some names on a game's sheet stand for. None is a stranger."""

    game: str
    players: Mapping[str, int | None]
    teams: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Reseat(Deed):
    """A seat changed hands on a game's sheet because of an earlier decision, and goes back if that is undone."""

    game: str
    because: str
    entries: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Hold(Deed):
    """The result that teams moved on from, which holds for as long as another would undo a published game."""

    game: str
    winner: int | None
    points: Sequence[int]
    ended_by: str
    figures: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """As its sheet had them when it was last accepted."""
    despite: str | None = None
    """The fingerprint of the corrected sheet against which a host lets it stand for good."""


@dataclass(frozen=True, kw_only=True)
class Withdraw(Deed):
    game: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Tell(Deed):
    """A withdrawn game's players know of it."""

    game: str


@dataclass(frozen=True, kw_only=True)
class OfTime(Deed):
    """It is about a clock."""


@dataclass(frozen=True, kw_only=True)
class OfRoundsTime(OfTime):
    round_of: str
    """The first game of a round of play."""
    at: int

    @property
    def subject(self) -> str:
        return f"clock {self.round_of}"


@dataclass(frozen=True, kw_only=True)
class Limit(OfRoundsTime):
    """Its clock is started, or given another length."""

    started_at: int | None
    minutes: int | None


@dataclass(frozen=True, kw_only=True)
class CallTime(OfRoundsTime):
    """Its time ends, but for any table's extra minutes."""

    is_recovered: bool = False
    """It came back after a restore. Each table's phone has its own call, at the hand that it had reached."""


@dataclass(frozen=True, kw_only=True)
class OfTablesTime(OfTime):
    table_of: str
    """A game."""
    minutes: int

    @property
    def subject(self) -> str:
        return f"time {self.table_of}"


@dataclass(frozen=True, kw_only=True)
class MoreTime(OfTablesTime):
    """It has these minutes on top of what it had, or from `at` if its time had run out by then."""

    at: int


@dataclass(frozen=True, kw_only=True)
class OwnTime(OfTablesTime):
    """It has just these extra minutes."""

    since: int | None
    """None if they run from the round's end."""


@dataclass(frozen=True, kw_only=True)
class Jump(OfTime):
    """The computer's clock was set, so every time until then moves by as many milliseconds."""

    by: int


@dataclass(frozen=True, kw_only=True)
class OfTournament(Deed):
    tournament: int


@dataclass(frozen=True, kw_only=True)
class OfDraw(OfTournament):
    @property
    def subject(self) -> str:
        return f"draw {self.tournament}"


@dataclass(frozen=True, kw_only=True)
class OfTeam(OfTournament):
    team: int

    @property
    def subject(self) -> str:
        return f"team {self.tournament} {self.team}"


@dataclass(frozen=True, kw_only=True)
class Enter(OfTeam):
    players: Sequence[int]
    title: str | None = None
    place: int | None = None
    """In a draw that is already made."""
    qualified: Sequence[int] | None = None
    """Among the champions: the tournament that sent it, and the team that it was there."""
    points: int | None = None
    """Among the champions: what it had when the byes were given."""


@dataclass(frozen=True, kw_only=True)
class Unenter(OfTeam):
    """It is taken off the list, as if it had never entered."""


@dataclass(frozen=True, kw_only=True)
class Title(OfTeam):
    title: str | None


@dataclass(frozen=True, kw_only=True)
class Replace(OfTeam):
    old: int
    new: int


@dataclass(frozen=True, kw_only=True)
class Leave(OfTeam):
    why: str | None
    """None for a team that an earlier release's rules put out after a double forfeit."""


@dataclass(frozen=True, kw_only=True)
class Exclude(OfTournament):
    """A player may play no more in it. The team that they were playing for is out, if they are in its line-up."""

    player: int
    team: int | None
    why: str


@dataclass(frozen=True, kw_only=True)
class Partners(OfDraw):
    """How the partners that are entered next were drawn."""

    seed: int | None
    odd_player: int | None


@dataclass(frozen=True, kw_only=True)
class Lots(OfDraw):
    """A new draw: each team's place in it, as pairs of the two. Its pairings follow."""

    seed: int | None
    places: Sequence[Sequence[int]]
    settings: Mapping[str, Any]
    """It counts only while the tournament has these."""
    changed_by_hand: bool = False


@dataclass(frozen=True, kw_only=True)
class Pair(OfDraw):
    """More pairings: each is its number, its round's number and title, its pool, and its two sources."""

    pairings: Sequence[Sequence[Any]]
    settings: Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Unpair(OfDraw):
    number: int


@dataclass(frozen=True, kw_only=True)
class Swap(OfDraw):
    """Two teams change places in the whole draw."""

    one: int
    other: int


@dataclass(frozen=True, kw_only=True)
class Reroute(OfDraw):
    """One side of a pairing gets another source."""

    number: int
    side: int
    source: Sequence[Any]
    by_hand: bool = True


@dataclass(frozen=True, kw_only=True)
class Announce(OfTournament):
    round: int
    at: int

    @property
    def subject(self) -> str:
        return f"start {self.tournament} {self.round}"


@dataclass(frozen=True, kw_only=True)
class Publish(OfDraw):
    """A pairing's game, with its two teams and their players as the room was told them."""

    number: int
    game: str
    teams: Sequence[int]
    players: Sequence[Sequence[int]]
    label: int | None = None


@dataclass(frozen=True, kw_only=True)
class Bye(OfTournament):
    """Who had a bye, as an earlier release recorded it."""

    number: int
    players: Sequence[int]


@dataclass(frozen=True, kw_only=True)
class Rank(OfDraw):
    """The ranking that a published playoff was seeded by, and the teams whose games counted for nothing in it."""

    ranks: Ranks
    left: Sequence[int]
    out: Sequence[int] = ()
    """It counts only while all these are still out, and until another of the pools' games is published."""


@dataclass(frozen=True, kw_only=True)
class Place(OfDraw):
    """The places that were announced. They count while the results are those of `basis`."""

    winners: int | None
    runners_up: int | None
    basis: str
    ranks: Ranks | None = None
    left: Sequence[int] = ()


def _kinds_of(kind: type[Deed]) -> list[type[Deed]]:
    return [kind, *(lower for child in kind.__subclasses__() for lower in _kinds_of(child))]


_KINDS = {kind.__name__: kind for kind in _kinds_of(Deed)}


def write_deeds(deeds: Sequence[Deed]) -> str:
    return json.dumps([{"kind": type(deed).__name__, **vars(deed)} for deed in deeds], separators=(",", ":"))


def read_deeds(stored: str) -> list[Deed]:
    return [_KINDS[fields.pop("kind")](**fields) for fields in json.loads(stored)]
