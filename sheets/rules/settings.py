"""Every setting of the rules, with its range and its standing, and the presets."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from sheets.rules.reading import read_choice, read_number, read_object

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


@dataclass(frozen=True)
class Setting:
    label: str
    standing: Standing
    """Where the default comes from: the rule book, usual practice, or our own reading."""
    off: str | None = None
    """What None means, if the setting may be None."""
    span: tuple[int, int] | None = None
    choices: dict[str, str] | None = None


SETTINGS: dict[str, Setting] = {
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

PRESETS: dict[str, Rules] = {
    "convention-8": Rules(),
    "convention-10": Rules(hands=10),
    "full-game": Rules(hands=None),
}


def read_rules(raw: object) -> Rules:
    """A preset, and any settings over it."""
    given = read_object(raw, "rules", ["preset", *SETTINGS])
    preset = given.pop("preset", None)
    name = "convention-8" if preset is None else read_choice(preset, "rules.preset", list(PRESETS))
    values = write_rules(PRESETS[name])
    values.update({key: _read_setting(key, value) for key, value in given.items()})
    return Rules(**values)


def write_rules(rules: Rules) -> dict[str, Any]:
    """Every value resolved, so that a change of defaults never rescores a stored sheet."""
    return asdict(rules)


def _read_setting(key: str, value: object) -> int | str | None:
    setting = SETTINGS[key]
    if value is None and setting.off:
        return None
    if setting.span:
        return read_number(value, f"rules.{key}", *setting.span)
    return read_choice(value, f"rules.{key}", list(setting.choices or ()))
