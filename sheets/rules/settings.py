"""Every setting of the rules: its default, its range, its words, and what it cannot be used with.

The phone's copy of these tables is generated: run `python -m scripts.twin_tables` after a change.
"""

from dataclasses import dataclass
from typing import Any, Literal, assert_never

from sheets.rules.reading import InvalidError, read_choice, read_number, read_object

MAX_HANDS = 200

Standing = Literal["book", "usual", "ours"]
AltFormat = Literal["mirrors", "whiz", "suicide", "bid-hearts", "bid-3", "4-or-nil"]
Relation = Literal["with", "without", "under", "at-least", "at-most-twice"]


@dataclass(frozen=True)
class Rules:
    """The defaults are the convention's eight-hand game. None switches a rule off."""

    target: int | None = 500
    floor: int | None = -200
    lead: int | None = 500
    hands: int | None = 8
    minutes: int | None = None
    time_called: Literal["finish-hand", "stop"] = "finish-hand"
    tiebreak_bags: Literal["total", "carried"] | None = "total"
    set: Literal["minus-bid", "zero"] = "minus-bid"
    bag_points: int = 1
    bag_limit: int | None = 10
    bag_penalty: int = 100
    nil: int | None = 100
    blind_nil: int | None = None
    failed_nil: Literal["bags", "helps-partner", "ignored"] = "bags"
    alt: AltFormat | None = None
    suicide_least: int | None = None
    misbid: Literal["set", "zero"] = "set"
    bidding: Literal["team"] | None = None
    board: int | None = None
    ten_for: int | None = None
    ten_set: int | None = None
    sets_lose: int | None = None
    sets_in_a_row: int | None = None
    renege_tricks: int | None = None
    reneges_lose: int | None = None
    blind_bid: int | None = None
    blind_bid_behind: int | None = None
    blind_nil_behind: int | None = None
    first_hand: Literal["bids-itself"] | None = None
    boston: Literal["wins", "wins-if-bid"] | None = None
    boston_points: int | None = None
    redeal_under: int | None = None
    boston_bid: int | None = None
    sets_from_hand: int | None = None
    first_hand_least: int | None = None
    renege_tricks_to: Literal["nobody"] | None = None
    misdeals_lose_deal: int | None = None
    blind_bid_set: Literal["double"] | None = None


@dataclass(frozen=True)
class Setting:
    """How one field of `Rules` is asked for, checked and put into words."""

    label: str
    standing: Standing
    """Where the default comes from: the rule book, usual practice, or our own reading."""
    off: str | None = None
    """What None means, if the setting may be None."""
    span: tuple[int, int] | None = None
    """The least and the most, if it is a number."""
    choices: dict[str, str] | None = None
    """Each value and its label, if it is not a number."""
    sentence: str | None = None
    """A house rule in the players' words, as a template for `words.fill_in`."""
    working: str | None = None
    """The template that explains a hand, if this rule's figure replaces the contract's points."""


@dataclass(frozen=True)
class Contradiction:
    """Rules are refused if `setting` is on, and stands in this relation to `other`."""

    setting: str
    relation: Relation
    other: str
    message: str


BOOK_SETTINGS: dict[str, Setting] = {
    "target": Setting(label="Ends at a score of", standing="book", off="no target", span=(1, 100000)),
    "floor": Setting(
        label="Ends at a score as low as",
        standing="book",
        off="no floor",
        span=(-100000, 0),
    ),
    "lead": Setting(label="Ends at a lead of", standing="book", off="no limit", span=(1, 100000)),
    "hands": Setting(label="Hands in a game", standing="book", off="no limit", span=(1, MAX_HANDS)),
    "minutes": Setting(
        label="Time limit in minutes",
        standing="book",
        off="no limit",
        span=(1, 1440),
    ),
    "time_called": Setting(
        label="When time is called",
        standing="ours",
        choices={"finish-hand": "finish the hand", "stop": "stop at once"},
    ),
    "tiebreak_bags": Setting(
        label="Bags that break a tie",
        standing="ours",
        off="none: another hand is played",
        choices={"total": "all bags taken", "carried": "bags carried"},
    ),
    "set": Setting(
        label="A set scores",
        standing="usual",
        choices={"minus-bid": "minus 10 a trick bid", "zero": "nothing"},
    ),
    "bag_points": Setting(label="Points for a bag", standing="usual", span=(0, 100)),
    "bag_limit": Setting(
        label="Bags to a penalty",
        standing="usual",
        off="no penalty",
        span=(1, 100),
    ),
    "bag_penalty": Setting(label="Bag penalty", standing="usual", span=(0, 10000)),
    "nil": Setting(label="Nil is worth", standing="usual", off="not allowed", span=(0, 10000)),
    "blind_nil": Setting(
        label="Blind nil is worth",
        standing="book",
        off="not allowed",
        span=(0, 10000),
    ),
    "failed_nil": Setting(
        label="A nil bidder's tricks",
        standing="book",
        choices={"bags": "are bags", "helps-partner": "help the partner", "ignored": "are ignored"},
    ),
    "alt": Setting(
        label="Format",
        standing="usual",
        off="Regular",
        choices={
            "mirrors": "Mirrors",
            "whiz": "Whiz",
            "suicide": "Suicide",
            "bid-hearts": "Bid hearts",
            "bid-3": "Bid 3",
            "4-or-nil": "4 or nil",
        },
    ),
    "suicide_least": Setting(
        label="In Suicide, the partner bids at least",
        standing="usual",
        off="any bid",
        span=(1, 13),
    ),
    "misbid": Setting(
        label="A misbid scores",
        standing="ours",
        choices={"set": "like a renege", "zero": "nothing"},
    ),
}

# Other clubs' rules. Each is off by default, and is then not written, so a sheet without it stays as it was.
HOUSE_SETTINGS: dict[str, Setting] = {
    "bidding": Setting(
        label="Bidding",
        standing="book",
        off="each player bids",
        choices={"team": "one bid a team"},
        sentence="Each team makes one bid.",
    ),
    "board": Setting(
        label="Board: the least team bid",
        standing="book",
        off="none",
        span=(1, 13),
        sentence="Board: no team bids under {board}.",
    ),
    "ten_for": Setting(
        label="A made bid of 10 or more scores",
        standing="book",
        off="10 a trick",
        span=(1, 10000),
        sentence="A made bid of 10 or more scores {ten_for}.[ Set, it loses {ten_set}.]",
    ),
    "ten_set": Setting(
        label="A set bid of 10 or more loses",
        standing="book",
        off="as any set",
        span=(0, 10000),
    ),
    "sets_lose": Setting(
        label="Sets that lose the game",
        standing="book",
        off="no limit",
        span=(1, 20),
        sentence="A team loses the game with {sets_lose:set}.",
    ),
    "sets_in_a_row": Setting(
        label="Sets in a row that lose the game",
        standing="book",
        off="no limit",
        span=(2, 20),
        sentence="A team loses the game with {sets_in_a_row} sets in a row.",
    ),
    "renege_tricks": Setting(
        label="Tricks that a renege costs",
        standing="book",
        off="it ends the hand",
        span=(1, 13),
        sentence="A renege gives the other team {renege_tricks:trick}. Play on.",
    ),
    "reneges_lose": Setting(
        label="Reneges that forfeit the game",
        standing="book",
        off="no limit",
        span=(1, 20),
        sentence="A team forfeits with {reneges_lose:renege}.",
    ),
    "blind_bid": Setting(
        label="Least blind team bid",
        standing="book",
        off="not allowed",
        span=(1, 13),
        sentence="A team[ {blind_bid_behind} or more behind] may bid {blind_bid} or more blind: double if made.",
    ),
    "blind_bid_behind": Setting(
        label="Points behind, for a blind team bid",
        standing="book",
        off="at any score",
        span=(1, 10000),
    ),
    "blind_nil_behind": Setting(
        label="Points behind, for a blind nil",
        standing="book",
        off="at any score",
        span=(1, 10000),
        sentence="Only a team {blind_nil_behind} or more behind may bid blind nil.",
    ),
    "first_hand": Setting(
        label="The first hand",
        standing="book",
        off="is bid as usual",
        choices={"bids-itself": "bids itself"},
        sentence="The first hand bids itself: each trick scores 10.",
    ),
    "boston": Setting(
        label="A Boston (all 13 tricks)",
        standing="book",
        off="does not end the game",
        choices={"wins": "wins the game", "wins-if-bid": "wins the game, if it was bid"},
        sentence="A Boston (all 13 tricks) {boston}.",
    ),
    "boston_points": Setting(
        label="A Boston scores",
        standing="book",
        off="as any hand",
        span=(1, 10000),
        sentence="A Boston (all 13 tricks) scores {boston_points}.",
        working="a Boston: {boston_points}",
    ),
    "redeal_under": Setting(
        label="Deal again if the bids total under",
        standing="book",
        off="never",
        span=(3, 13),
        sentence="If the bids total under {redeal_under}, deal again.",
    ),
    "boston_bid": Setting(
        label="A Boston that was bid scores",
        standing="book",
        off="as any Boston",
        span=(1, 10000),
        sentence="Bidding all 13 tricks, and making them, scores {boston_bid}.",
        working="a Boston, bid and made: {boston_bid}",
    ),
    "sets_from_hand": Setting(
        label="Hands played before sets can end the game",
        standing="book",
        off="any number",
        span=(2, MAX_HANDS),
        sentence="Sets cannot end the game until {sets_from_hand:hand} are played.",
    ),
    "first_hand_least": Setting(
        label="Least tricks to take in the first hand",
        standing="book",
        off="any number",
        span=(1, 7),
        sentence="A team that takes under {first_hand_least:trick} in the first hand loses the game.",
    ),
    "renege_tricks_to": Setting(
        label="The tricks that a renege costs go to",
        standing="book",
        off="the other team",
        choices={"nobody": "nobody"},
        sentence="The other team does not gain the tricks that a renege costs.",
    ),
    "misdeals_lose_deal": Setting(
        label="Misdeals that lose the deal",
        standing="book",
        off="two",
        span=(1, 3),
        sentence="The deal passes left after {misdeals_lose_deal:misdeal}.",
    ),
    "blind_bid_set": Setting(
        label="A blind team bid that is set",
        standing="book",
        off="loses as any bid",
        choices={"double": "loses double"},
        sentence="A blind bid that is set loses double.",
    ),
}

SETTINGS = BOOK_SETTINGS | HOUSE_SETTINGS

# The first that holds is the reason given.
CONTRADICTIONS = (
    Contradiction(
        setting="bidding",
        relation="with",
        other="alt",
        message="An Alt. format needs a bid from each player, so it cannot have team bids.",
    ),
    Contradiction(
        setting="blind_bid",
        relation="without",
        other="bidding",
        message="A blind team bid needs team bids.",
    ),
    Contradiction(
        setting="blind_bid",
        relation="under",
        other="board",
        message="The least blind team bid cannot be under the board.",
    ),
    Contradiction(
        setting="blind_bid_behind",
        relation="without",
        other="blind_bid",
        message="Blind team bids have a condition, but are off: fill in “Least blind team bid”.",
    ),
    Contradiction(
        setting="blind_nil_behind",
        relation="without",
        other="blind_nil",
        message="Blind nil has a condition, but no value: fill in “Blind nil is worth”.",
    ),
    Contradiction(
        setting="ten_set",
        relation="without",
        other="ten_for",
        message="A bid of 10 has a figure for a set, but none for making it.",
    ),
    Contradiction(
        setting="sets_in_a_row",
        relation="at-least",
        other="sets_lose",
        message="The sets in a row that lose must be fewer than the sets in all.",
    ),
    Contradiction(
        setting="renege_tricks_to",
        relation="without",
        other="renege_tricks",
        message="A renege's tricks go to nobody, but a renege costs no tricks.",
    ),
    Contradiction(
        setting="blind_bid_set",
        relation="without",
        other="blind_bid",
        message="A blind bid that is set loses double, but blind team bids are off.",
    ),
    Contradiction(
        setting="redeal_under",
        relation="at-most-twice",
        other="board",
        message="With that board, the bids can never be low enough for a redeal.",
    ),
)

# The house rules in each section of the printed rule sheet, in order. Any other goes under Scoring.
PRINTED_UNDER_BIDDING = ("first_hand", "board", "redeal_under", "blind_bid", "blind_bid_set", "blind_nil_behind")
PRINTED_UNDER_OFFENCES = ("renege_tricks_to", "reneges_lose", "misdeals_lose_deal")
PRINTED_UNDER_THE_END = ("sets_lose", "sets_in_a_row", "sets_from_hand", "first_hand_least", "boston")

# The table's phone shows the first of these that is in force.
REMINDERS_IN_BIDDING = ("board", "redeal_under", "ten_for", "bidding")
REMINDERS_IN_PLAY = ("sets_in_a_row", "sets_lose", "boston", "boston_points", "boston_bid")

PRESETS: dict[str, Rules] = {
    "convention-8": Rules(),
    "convention-10": Rules(hands=10),
    "full-game": Rules(hands=None),
    "community": Rules(
        target=350,
        floor=None,
        lead=None,
        hands=None,
        nil=None,
        bidding="team",
        board=4,
        sets_lose=2,
    ),
}


def read_rules(raw: object) -> Rules:
    """Reads rules given as a preset's name, and any settings that differ from that preset."""
    given = read_object(raw, "rules", ["preset", *SETTINGS])
    preset = given.pop("preset", None)
    name = "convention-8" if preset is None else read_choice(preset, "rules.preset", list(PRESETS))
    values = write_rules(PRESETS[name])
    values.update({key: _read_setting(key, value) for key, value in given.items()})
    rules = Rules(**values)
    for contradiction in CONTRADICTIONS:
        if _is_present(contradiction, rules):
            raise InvalidError(contradiction.message)
    return rules


def write_rules(rules: Rules) -> dict[str, Any]:
    """Spells out every book setting, so that a change of defaults never rescores a stored sheet."""
    return {key: value for key, value in vars(rules).items() if key in BOOK_SETTINGS or value is not None}


def _read_setting(key: str, value: object) -> int | str | None:
    setting = SETTINGS[key]
    if value is None and setting.off:
        return None
    if setting.span:
        return read_number(value, f"rules.{key}", *setting.span)
    return read_choice(value, f"rules.{key}", list(setting.choices or ()))


def _is_present(contradiction: Contradiction, rules: Rules) -> bool:
    value = getattr(rules, contradiction.setting)
    other = getattr(rules, contradiction.other)
    if value is None:
        return False
    if other is None:
        return contradiction.relation == "without"
    match contradiction.relation:
        case "with":
            return True
        case "without":
            return False
        case "under":
            return bool(value < other)
        case "at-least":
            return bool(value >= other)
        case "at-most-twice":
            return bool(value <= 2 * other)
        case unknown:
            assert_never(unknown)
