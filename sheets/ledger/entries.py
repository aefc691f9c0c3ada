"""The kinds of entry (docs/phone-api.md), read from plain JSON values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from sheets.rules.formats import NEEDS_NIL
from sheets.rules.game import Setup
from sheets.rules.gamefile import MAX_NAME, SETUP_KEYS, read_hand, read_setup
from sheets.rules.hand import Hand
from sheets.rules.reading import InvalidError, read_choice, read_number, read_object, read_text, shown
from sheets.rules.seats import BIDDERS, SEATS, team_of
from sheets.rules.settings import BOOK_SETTINGS, MAX_HANDS, SETTINGS

VERSION = 1
MAX_TIME = 4102444800000  # The year 2100, in milliseconds.
MAX_ZONE = 64

FIELDS: dict[str, tuple[str, ...]] = {
    "start": (*SETUP_KEYS, "zone"),
    "setup": SETUP_KEYS,
    "bid": ("hand", "seat", "bid"),
    "nil-tricks": ("hand", "seat", "took"),
    "tricks": ("hand", "tricks"),
    "renege": ("hand", "seat"),
    "misbid": ("hand", "seat"),
    "misdeal": ("hand", "count"),
    "redeal": ("hand", "count"),
    "trick-penalty": ("hand", "seat", "count"),
    "correct": ("hand", "to"),
    "time": ("after",),
    "undo": ("target",),
    "sign": ("seat", "statement", "typed", "strokes"),
    "reopen": (),
    "pen": (),
    "settle": ("target",),
    "hosted": ("event", "round", "zone"),
    "ruling": ("words", "effect", "about", "to", "team", "points", "mends"),
    "clock": ("started_at", "minutes", "extra"),
    "call-time": ("after",),
    "away": ("seat",),
    "back": ("seat",),
    "substitute": ("seat", "name"),
    "hand-over": ("to",),
    "keep-pen": (),
    "turn-in": (),
    "certify": ("reason",),
    "accept": ("statement",),
}

_ENVELOPE = ("id", "v", "kind", "at", "pen", "phone", "host", "held")
_ID = re.compile(r"[A-Za-z0-9_-]{8,64}")


@dataclass(frozen=True)
class Entry:
    id: str
    kind: str
    at: int
    """Milliseconds since 1970. Shown, but never used for order."""
    pen: str | None
    """The id of the start or pen entry that was in force on the writer's phone."""
    phone: str | None
    host: str | None
    """The host who wrote it. The server sets it, and never takes it from a phone."""
    fields: Mapping[str, object]
    hand: int | None
    values: Hand | None
    """What an entry about a hand writes into it."""


def read_id(value: object, place: str) -> str:
    if isinstance(value, str) and _ID.fullmatch(value):
        return value
    raise InvalidError(f"{place} must be 8 to 64 letters, digits, - or _, not {shown(value)}")


def read_entry(raw: Mapping[str, object]) -> Entry:
    if raw.get("v") != VERSION or raw.get("v") is True:
        raise InvalidError(f"its format is {shown(raw.get('v'))}, and this version reads only format {VERSION}")
    kind = read_choice(raw.get("kind"), "kind", list(FIELDS))
    given = read_object(raw, kind, (*_ENVELOPE, *FIELDS[kind]))
    hand = read_number(given.get("hand"), "hand", 1, MAX_HANDS) if "hand" in FIELDS[kind] else None
    pen, phone, host = given.get("pen"), given.get("phone"), given.get("host")
    return Entry(
        read_id(given.get("id"), "id"),
        kind,
        read_number(given.get("at"), "at", 0, MAX_TIME),
        None if pen is None else read_id(pen, "pen"),
        None if phone is None else read_id(phone, "phone"),
        None if host is None else read_text(host, "host", MAX_NAME),
        {key: given.get(key) for key in FIELDS[kind]},
        hand,
        None if hand is None else _read_values(kind, given, f"hand {hand}"),
    )


def _read_values(kind: str, given: Mapping[str, object], place: str) -> Hand:
    if kind == "correct":
        values = read_hand(given.get("to"), place)
        if values.adjust:
            raise InvalidError("Only a host can adjust points.")
        return values
    if kind in ("misdeal", "redeal"):
        return read_hand({f"{kind}s": given.get("count")}, place)
    if kind == "tricks":
        return read_hand({"tricks": {} if given.get("tricks") is None else given["tricks"]}, place)
    seat = read_choice(given.get("seat"), "seat", BIDDERS if kind == "bid" else SEATS)
    if kind == "bid":
        return read_hand({"bids": {seat: given.get("bid")}}, place)
    if kind == "nil-tricks":
        return read_hand({"nil_tricks": {seat: given.get("took")}}, place)
    if kind == "trick-penalty":
        return read_hand({"reneges": {team_of(seat): given.get("count")}}, place)
    return read_hand({kind: team_of(seat)}, place)


def read_table_setup(fields: Mapping[str, object]) -> Setup:
    """Stricter than a game file: the rules are spelt out in full, and can be played as they stand."""
    setup = read_setup(fields)
    rules = setup.rules
    given = read_object(fields.get("rules"), "rules", list(SETTINGS))
    for key in BOOK_SETTINGS:
        if key not in given:
            raise InvalidError(f"rules.{key} is missing: a sheet states every setting")
    if rules.alt in NEEDS_NIL and rules.nil is None:
        raise InvalidError("This format needs nil bids, and nil is switched off.")
    if rules.hands is not None and setup.paper_hands >= rules.hands:
        raise InvalidError(f"The hands played on paper must be fewer than the game's {rules.hands}.")
    if rules.bag_limit and any(tally.bags >= rules.bag_limit for tally in setup.start.values()):
        raise InvalidError(f"Bags carried must be fewer than {rules.bag_limit}: leave out those already paid for.")
    return setup
