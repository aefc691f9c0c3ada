"""Every setting of the rules, with its range and its standing, and the presets."""

from dataclasses import dataclass
from typing import Any, Literal

from sheets.rules.reading import InvalidError, read_choice, read_number, read_object

MAX_HANDS = 200

Standing = Literal["book", "usual", "ours"]


@dataclass(frozen=True)
class Rules:
    """The defaults are the convention's eight-hand game. None switches a rule off."""

    target: int | None = 500
    floor: int | None = -200
    lead: int | None = 500
    hands: int | None = 8
    minutes: int | None = None
    time_called: str = "finish-hand"
    tiebreak_bags: str = "total"
    set: str = "minus-bid"
    bag_points: int = 1
    bag_limit: int | None = 10
    bag_penalty: int = 100
    nil: int | None = 100
    blind_nil: int | None = None
    failed_nil: str = "bags"
    alt: str | None = None
    suicide_least: int | None = None
    misbid: str = "set"
    bidding: str | None = None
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
    first_hand: str | None = None
    boston: str | None = None
    boston_points: int | None = None
    redeal_under: int | None = None


@dataclass(frozen=True)
class Setting:
    label: str
    standing: Standing
    """Where the default comes from: the rule book, usual practice, or our own reading."""
    off: str | None = None
    """What None means, if the setting may be None."""
    span: tuple[int, int] | None = None
    choices: dict[str, str] | None = None


BOOK_SETTINGS: dict[str, Setting] = {
    "target": Setting("Ends at a score of", "book", "no target", (1, 100000)),
    "floor": Setting("Ends at a score as low as", "book", "no floor", (-100000, 0)),
    "lead": Setting("Ends at a lead of", "book", "no limit", (1, 100000)),
    "hands": Setting("Hands in a game", "book", "no limit", (1, MAX_HANDS)),
    "minutes": Setting("Time limit in minutes", "book", "no limit", (1, 1440)),
    "time_called": Setting(
        "When time is called", "ours", choices={"finish-hand": "finish the hand", "stop": "stop at once"}
    ),
    "tiebreak_bags": Setting(
        "Bags that break a tie", "ours", choices={"total": "all bags taken", "carried": "bags carried"}
    ),
    "set": Setting("A set scores", "usual", choices={"minus-bid": "minus 10 a trick bid", "zero": "nothing"}),
    "bag_points": Setting("Points for a bag", "usual", None, (0, 100)),
    "bag_limit": Setting("Bags to a penalty", "usual", "no penalty", (1, 100)),
    "bag_penalty": Setting("Bag penalty", "usual", None, (0, 10000)),
    "nil": Setting("Nil is worth", "usual", "not allowed", (0, 10000)),
    "blind_nil": Setting("Blind nil is worth", "book", "not allowed", (0, 10000)),
    "failed_nil": Setting(
        "A nil bidder's tricks",
        "book",
        choices={"bags": "are bags", "helps-partner": "help the partner", "ignored": "are ignored"},
    ),
    "alt": Setting(
        "Format",
        "usual",
        "Regular",
        choices={
            "mirrors": "Mirrors",
            "whiz": "Whiz",
            "suicide": "Suicide",
            "bid-hearts": "Bid hearts",
            "bid-3": "Bid 3",
            "4-or-nil": "4 or nil",
        },
    ),
    "suicide_least": Setting("In Suicide, the partner bids at least", "usual", "any bid", (1, 13)),
    "misbid": Setting("A misbid scores", "ours", choices={"set": "like a renege", "zero": "nothing"}),
}

# Other clubs' rules. Each is off by default, and is then not written, so a sheet without it stays as it was.
HOUSE_SETTINGS: dict[str, Setting] = {
    "bidding": Setting("Bidding", "book", "each player bids", choices={"team": "one bid a team"}),
    "board": Setting("Board: the least team bid", "book", "none", (1, 13)),
    "ten_for": Setting("A made bid of 10 or more scores", "book", "10 a trick", (1, 10000)),
    "ten_set": Setting("A set bid of 10 or more loses", "book", "as any set", (0, 10000)),
    "sets_lose": Setting("Sets that lose the game", "book", "no limit", (1, 20)),
    "sets_in_a_row": Setting("Sets in a row that lose the game", "book", "no limit", (2, 20)),
    "renege_tricks": Setting("Tricks that a renege costs", "book", "it ends the hand", (1, 13)),
    "reneges_lose": Setting("Reneges that forfeit the game", "book", "no limit", (1, 20)),
    "blind_bid": Setting("Least blind team bid", "book", "not allowed", (1, 13)),
    "blind_bid_behind": Setting("Points behind, for a blind team bid", "book", "at any score", (1, 10000)),
    "blind_nil_behind": Setting("Points behind, for a blind nil", "book", "at any score", (1, 10000)),
    "first_hand": Setting("The first hand", "book", "is bid as usual", choices={"bids-itself": "bids itself"}),
    "boston": Setting("A Boston (all 13 tricks)", "book", "does not end the game", choices={"wins": "wins the game"}),
    "boston_points": Setting("A Boston scores", "book", "as any hand", (1, 10000)),
    "redeal_under": Setting("Deal again if the bids total under", "book", "never", (3, 13)),
}

SETTINGS = BOOK_SETTINGS | HOUSE_SETTINGS

PRESETS: dict[str, Rules] = {
    "convention-8": Rules(),
    "convention-10": Rules(hands=10),
    "full-game": Rules(hands=None),
    "community": Rules(target=350, floor=None, lead=None, hands=None, nil=None, bidding="team", board=4, sets_lose=2),
}


def read_rules(raw: object) -> Rules:
    """A preset, and any settings over it."""
    given = read_object(raw, "rules", ["preset", *SETTINGS])
    preset = given.pop("preset", None)
    name = "convention-8" if preset is None else read_choice(preset, "rules.preset", list(PRESETS))
    values = write_rules(PRESETS[name])
    values.update({key: _read_setting(key, value) for key, value in given.items()})
    rules = Rules(**values)
    if reason := _contradiction(rules):
        raise InvalidError(reason)
    return rules


def write_rules(rules: Rules) -> dict[str, Any]:
    """Every value resolved, so that a change of defaults never rescores a stored sheet."""
    return {key: value for key, value in vars(rules).items() if key in BOOK_SETTINGS or value is not None}


def _read_setting(key: str, value: object) -> int | str | None:
    setting = SETTINGS[key]
    if value is None and setting.off:
        return None
    if setting.span:
        return read_number(value, f"rules.{key}", *setting.span)
    return read_choice(value, f"rules.{key}", list(setting.choices or ()))


def _contradiction(rules: Rules) -> str | None:
    board = rules.board or 0
    if rules.bidding and rules.alt:
        return "An Alt. format needs a bid from each player, so it cannot have team bids."
    if rules.blind_bid and not rules.bidding:
        return "A blind team bid needs team bids."
    if rules.blind_bid and rules.blind_bid < board:
        return "The least blind team bid cannot be under the board."
    if rules.blind_bid_behind and not rules.blind_bid:
        return "Blind team bids have a condition, but are off: fill in “Least blind team bid”."
    if rules.blind_nil_behind and rules.blind_nil is None:
        return "Blind nil has a condition, but no value: fill in “Blind nil is worth”."
    if rules.ten_set is not None and not rules.ten_for:
        return "A bid of 10 has a figure for a set, but none for making it."
    if rules.sets_lose and rules.sets_in_a_row and rules.sets_in_a_row >= rules.sets_lose:
        return "The sets in a row that lose must be fewer than the sets in all."
    if rules.boston and rules.boston_points:
        return "A Boston either wins the game or scores a figure, not both."
    if rules.redeal_under and rules.redeal_under <= 2 * board:
        return "With that board, the bids can never be low enough for a redeal."
    return None
