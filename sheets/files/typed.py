"""What a host types: a list of games, and hands copied from paper."""

import re
import unicodedata
from collections.abc import Mapping

from sheets.rules.gamefile import MAX_NAME, read_hand
from sheets.rules.hand import TRICKS, Hand, is_nil
from sheets.rules.reading import InvalidError, read_text, shown
from sheets.rules.seats import SEATS, TEAMS, Seat, Team, other_team

MAX_GAMES_AT_ONCE = 640

_BETWEEN_NAMES = re.compile(r"[&,;/\t]|\s(?:vs?\.?|against|and)\s")
_NIL = re.compile(r"(?:(?P<blind>b|bn|blind(?:[ -]?nil)?)|n|nil|0(?!\d))[ :/]*(?P<took>\d{1,2})?")
_OFFENCES = {"r": "renege", "renege": "renege", "m": "misbid", "misbid": "misbid"}


def read_foursomes(text: str) -> list[list[str]]:
    """A game on each line, as "Ann & Cy v Bo & Di", or as four cells pasted from a spreadsheet."""
    foursomes = []
    for number, line in enumerate(text.lstrip("\ufeff").splitlines(), 1):
        names = [" ".join(name.split()) for name in _BETWEEN_NAMES.split(re.sub(r"\s(?:VS?|Vs)\.?\s", " v ", line))]
        names = [read_text(name, f"Line {number}: a name", MAX_NAME) for name in names if name]
        if len(names) not in (0, 4):
            raise InvalidError(f"Line {number} has {len(names)} names, and a game needs 4, like Ann & Cy v Bo & Di.")
        if len(set(names)) < len(names):
            raise InvalidError(f"Line {number} has one name twice. Add an initial to tell them apart.")
        foursomes += [names] if names else []
    if not 1 <= len(foursomes) <= MAX_GAMES_AT_ONCE:
        raise InvalidError(f"Type 1 to {MAX_GAMES_AT_ONCE} games, one on each line.")
    return foursomes


def read_figure(text: str, place: str) -> int | None:
    """None for an empty box."""
    digits = re.sub(r"^[−–—-]\s*", "-", unicodedata.normalize("NFKC", text).strip())
    if digits and not re.fullmatch(r"[+-]?[0-9]{1,9}", digits):
        raise InvalidError(f"{place} must be a whole number, not {shown(text)}.")
    return int(digits) if digits else None


def read_boxes(boxes: Mapping[str, str], players: Mapping[Seat, str], place: str) -> Hand:
    """A hand from boxes named by seat, by team, and "misdeals".

    A bid is a number, "n" for a nil, or "n2" for one that took 2. Tricks are a number in either team's box, or "r" or
    "m" in the offenders'.
    """
    typed = {name: text.strip().lower() for name, text in boxes.items()}
    raw: dict[str, object] = {"misdeals": read_figure(typed.get("misdeals", ""), f"{place}: misdeals")}
    bids: dict[Seat, object] = {}
    nil_tricks = {}
    for seat in SEATS:
        if nil := _NIL.fullmatch(typed[seat]):
            bids[seat], nil_tricks[seat] = "blind-nil" if nil["blind"] else "nil", int(nil["took"] or 0)
        elif re.fullmatch(r"0?[1-9]|1[0-3]", typed[seat]):
            bids[seat] = int(typed[seat])
        else:
            found = shown(boxes[seat]) if typed[seat] else "empty"
            raise InvalidError(f"{place}: {players[seat]}'s bid must be 1 to 13, or n for nil, not {found}.")
    if offenders := [team for team in TEAMS if typed[team] in _OFFENCES]:
        raw[_OFFENCES[typed[offenders[0]]]] = offenders[0]
    else:
        raw.update(tricks=_read_tricks(typed, place), nil_tricks=nil_tricks)
    return read_hand({**raw, "bids": bids}, place)


def _read_tricks(typed: Mapping[str, str], place: str) -> dict[Team, int]:
    given = {team: took for team in TEAMS if (took := read_figure(typed[team], f"{place}: tricks")) is not None}
    if not given or not all(0 <= took <= TRICKS for took in given.values()):
        raise InvalidError(f"{place}: give a team's tricks, 0 to {TRICKS}; or r for a renege, or m for a misbid.")
    return {**{other_team(team): TRICKS - took for team, took in given.items()}, **given}


def boxes_of(hand: Hand) -> dict[str, str]:
    """As read_boxes reads them."""
    boxes = {"misdeals": str(hand.misdeals or "")}
    for seat, bid in hand.bids.items():
        boxes[seat] = f"{str(bid)[0]}{hand.nil_tricks.get(seat) or ''}" if is_nil(bid) else str(bid)
    for team in TEAMS:
        boxes[team] = "r" if hand.renege == team else "m" if hand.misbid == team else ""
    # One team's only, so that changing the tricks takes one box.
    return {**boxes, "NS": str(hand.tricks["NS"])} if hand.tricks else boxes
