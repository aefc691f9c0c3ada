"""The part of a sheet that exists only in an event: what hosts have done, and who is away."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sheets.ledger.vocabulary import Effect
from sheets.rules.game import Loser
from sheets.rules.hand import Bid, Hand
from sheets.rules.seats import Bidder, Seat


@dataclass(frozen=True)
class Ruling:
    id: str
    effect: Effect
    words: str = ""
    first_id: str = ""
    """The id that it was first made under: its own, unless a restore lost it and a host counted it again."""
    takes_back: bool = False
    """It mends a ruling whose effect can be taken back."""
    hand: int | None = None
    team: Loser | None = None
    points: int = 0
    """Or the number of tricks, for a ruling that moves some."""
    fixed: Hand | None = None
    """What the hand is from now on, whatever the table writes."""
    bids: Mapping[Bidder, Bid] | None = None
    """The bids that it fixes, in a hand that the table otherwise writes as usual."""
    overrode: Hand | None = None
    """What the hand was before, to be put back if the ruling is mended."""
    mended: bool = False


@dataclass(frozen=True)
class Clock:
    started_at: int
    minutes: int | None
    extra: int
    """Minutes given to this table alone."""


@dataclass(frozen=True)
class TimeCall:
    at: int
    after: int
    """The last hand that counts, as far as was known then."""
    final: bool
    """Whether a host chose `after`. If not, what the table wrote in time but sent late can still raise it."""


@dataclass(frozen=True)
class Approval:
    host: str
    at: int
    reason: str | None
    statement: Mapping[str, Any]


@dataclass(frozen=True)
class Absence:
    seat: Seat
    at: int
    substitute: str | None = None
    first_hand: int | None = None
    """The first hand that the substitute played."""
    back_hand: int | None = None
    """The first hand that the player played after coming back."""
    seated_at: int | None = None
    """When the substitute sat down, if no host has said which hand was their first."""


@dataclass(frozen=True)
class Hosted:
    event: str
    round: str
    dealer_drawn: bool
    """False while a scheduled game's first dealer is only a placeholder."""
    rulings: tuple[Ruling, ...] = ()
    clock: Clock | None = None
    time_call: TimeCall | None = None
    absences: tuple[Absence, ...] = ()
    pen_asked_by: str | None = None
    taken_over: bool = False
    """The pen moved without consent, and no host has looked at it yet."""
    turned_in: bool = False
    certified: Approval | None = None
    accepted: Approval | None = None


def clock_ends_at(clock: Clock | None) -> int | None:
    if not clock or not clock.minutes:
        return None
    return clock.started_at + (clock.minutes + clock.extra) * 60000


def has_orders(hosted: Hosted | None) -> bool:
    """Whether a host has ruled or called time, which the table may not have heard yet."""
    return bool(hosted and (hosted.rulings or hosted.time_call))


def ruled_hands(hosted: Hosted | None) -> dict[int, Hand]:
    """The hands that rulings have fixed, by number."""
    fixed = {}
    for ruling in hosted.rulings if hosted else ():
        if ruling.hand and ruling.fixed and not ruling.mended:
            fixed[ruling.hand] = ruling.fixed
    return fixed
