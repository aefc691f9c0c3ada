"""A game to and from the plain JSON values of a game file (docs/formats.md)."""

from collections.abc import Mapping
from copy import copy
from dataclasses import asdict
from typing import Any, get_args

from sheets.rules.game import LOSERS, Game, HostEnding, HostEndingKind, Result, Setup, SignedTotals, rules_in_hand
from sheets.rules.hand import TRICKS, Bid, Hand, check_hand, is_finished
from sheets.rules.reading import InvalidError, read_choice, read_list, read_number, read_object, read_text, shown
from sheets.rules.scoring import Tally
from sheets.rules.seats import BIDDERS, SEATS, TEAMS, Seat, Team
from sheets.rules.settings import MAX_HANDS, read_rules, write_rules

FORMAT = 1
MAX_NAME = 40
MAX_POINTS = 1000000
MAX_BAGS = 1000
MAX_MISDEALS = 99
SETUP_KEYS = ("rules", "players", "first_dealer", "start", "paper_hands", "teams")

_GAME_KEYS = ("format", *SETUP_KEYS, "hands", "time_called_after", "ended", "signed_totals")
_HAND_KEYS = (
    "misdeals",
    "bids",
    "tricks",
    "nil_tricks",
    "renege",
    "misbid",
    "adjust",
    "redeals",
    "reneges",
    "ruled_tricks",
)
_NAMED_BIDS = ("nil", "blind-nil", *(f"blind-{count}" for count in range(1, TRICKS + 1)))
_UNNAMED: dict[Seat, str] = {"N": "North", "E": "East", "S": "South", "W": "West"}


def read_game(raw: object) -> Game:
    given = read_object(raw, "the game", _GAME_KEYS)
    version = given.get("format")
    if version is not None and read_number(version, "format", 1, 999) != FORMAT:
        raise InvalidError(f"format is {shown(version)}, and this version reads only format {FORMAT}")
    setup = read_setup(given)
    hands = []
    for number, raw_hand in enumerate(read_list(given.get("hands"), "hands", MAX_HANDS), 1):
        hand = read_hand(raw_hand, f"hand {number}")
        check_hand(hand, rules_in_hand(setup, number), f"hand {number}")
        if not is_finished(hand):
            raise InvalidError(f"hand {number}: a hand needs one of tricks, renege and misbid")
        hands.append(hand)
    after = given.get("time_called_after")
    ended = given.get("ended")
    return Game(
        setup=setup,
        hands=tuple(hands),
        time_called_after=None if after is None else read_number(after, "time_called_after", 0, MAX_HANDS),
        ended=None if ended is None else _read_ending(ended),
        signed_totals=read_signed_totals(given.get("signed_totals")),
    )


def read_setup(given: Mapping[str, object]) -> Setup:
    named = read_object(given.get("players"), "players", SEATS)
    names = {seat: name for seat, name in named.items() if name not in (None, "")}
    start = read_object(given.get("start"), "start", TEAMS)
    teams = read_object(given.get("teams"), "teams", TEAMS)
    return Setup(
        rules=read_rules(given.get("rules")),
        players={seat: read_text(names.get(seat, _UNNAMED[seat]), f"players.{seat}", MAX_NAME) for seat in SEATS},
        first_dealer=read_choice(given.get("first_dealer"), "first_dealer", SEATS),
        start={team: _read_tally(start.get(team), f"start.{team}") for team in TEAMS},
        paper_hands=_read_count(given.get("paper_hands"), "paper_hands", MAX_HANDS),
        teams={team: read_text(teams[team], f"teams.{team}", MAX_NAME) for team in TEAMS if team in teams},
    )


def read_hand(raw: object, place: str) -> Hand:
    """Checks each value alone. Whether they make a possible hand together is for check_hand."""
    given = read_object(raw, place, _HAND_KEYS)
    bids = read_object(given.get("bids"), f"{place}: bids", BIDDERS)
    nil_tricks = read_object(given.get("nil_tricks"), f"{place}: nil_tricks", SEATS)
    ruled = read_object(given.get("ruled_tricks"), f"{place}: ruled_tricks", TEAMS)
    adjust = read_object(given.get("adjust"), f"{place}: adjust", TEAMS)
    reneges = read_object(given.get("reneges"), f"{place}: reneges", TEAMS)
    tricks = given.get("tricks")
    renege = given.get("renege")
    misbid = given.get("misbid")
    return Hand(
        bids={seat: read_bid(bid, f"{place}: bids.{seat}") for seat, bid in bids.items()},
        nil_tricks={
            seat: read_number(took, f"{place}: nil_tricks.{seat}", 0, TRICKS) for seat, took in nil_tricks.items()
        },
        tricks=None if tricks is None else _read_pair(tricks, f"{place}: tricks", 0, TRICKS),
        renege=None if renege is None else read_choice(renege, f"{place}: renege", TEAMS),
        misbid=None if misbid is None else read_choice(misbid, f"{place}: misbid", TEAMS),
        misdeals=_read_count(given.get("misdeals"), f"{place}: misdeals", MAX_MISDEALS),
        adjust={
            team: read_number(points, f"{place}: adjust.{team}", -MAX_POINTS, MAX_POINTS)
            for team, points in adjust.items()
        },
        redeals=_read_count(given.get("redeals"), f"{place}: redeals", MAX_MISDEALS),
        reneges={team: read_number(count, f"{place}: reneges.{team}", 1, TRICKS) for team, count in reneges.items()},
        ruled_tricks={
            team: read_number(count, f"{place}: ruled_tricks.{team}", 1, TRICKS) for team, count in ruled.items()
        },
    )


def read_bid(value: object, place: str) -> Bid:
    if value in _NAMED_BIDS:
        return str(value)
    try:
        return read_number(value, place, 1, TRICKS)
    except InvalidError:
        raise InvalidError(f'{place} must be 1 to {TRICKS}, "nil" or "blind-nil", not {shown(value)}') from None


def _read_pair(raw: object, place: str, least: int, most: int) -> dict[Team, int]:
    """A number for each team."""
    given = read_object(raw, place, TEAMS)
    return {team: read_number(given.get(team), f"{place}.{team}", least, most) for team in TEAMS}


def _read_count(value: object, place: str, most: int) -> int:
    return 0 if value is None else read_number(value, place, 0, most)


def _read_tally(raw: object, place: str) -> Tally:
    given = read_object(raw, place, ("score", "bags", "sets"))
    bags = _read_count(given.get("bags"), f"{place}.bags", MAX_BAGS)
    score = read_number(given.get("score", 0), f"{place}.score", -MAX_POINTS, MAX_POINTS)
    sets = _read_count(given.get("sets"), f"{place}.sets", MAX_HANDS)
    return Tally(score=score, bags=bags, total_bags=bags, sets=sets)


def _read_ending(raw: object) -> HostEnding:
    given = read_object(raw, "ended", ("by", "loser"))
    return HostEnding(
        by=read_choice(given.get("by"), "ended.by", get_args(HostEndingKind)),
        loser=read_choice(given.get("loser"), "ended.loser", LOSERS),
    )


def read_signed_totals(raw: object) -> SignedTotals | None:
    if raw is None:
        return None
    given = read_object(raw, "signed_totals", ("scores", "bags", "winner"))
    scores = _read_pair(given.get("scores"), "signed_totals.scores", -MAX_POINTS, MAX_POINTS)
    bags = None if given.get("bags") is None else _read_pair(given["bags"], "signed_totals.bags", 0, MAX_BAGS)
    winner = None if given.get("winner") is None else read_choice(given["winner"], "signed_totals.winner", TEAMS)
    if not winner and scores["NS"] == scores["EW"] and (bags is None or bags["NS"] == bags["EW"]):
        raise InvalidError("signed_totals: the scores are level, so it needs bags that differ")
    return SignedTotals(scores=scores, bags=bags, winner=winner)


def write_signed_totals(totals: SignedTotals) -> dict[str, Any]:
    written: dict[str, Any] = {"scores": dict(totals.scores)}
    if totals.winner:
        written["winner"] = totals.winner
    if totals.bags:
        written["bags"] = dict(totals.bags)
    return written


def write_game(game: Game) -> dict[str, Any]:
    written = {"format": FORMAT, **write_setup(game.setup), "hands": [write_hand(hand) for hand in game.hands]}
    if game.time_called_after is not None:
        written["time_called_after"] = game.time_called_after
    if game.ended:
        written["ended"] = asdict(game.ended)
    if game.signed_totals:
        written["signed_totals"] = write_signed_totals(game.signed_totals)
    return written


def write_setup(setup: Setup) -> dict[str, Any]:
    written: dict[str, Any] = {
        "rules": write_rules(setup.rules),
        "players": dict(setup.players),
        "first_dealer": setup.first_dealer,
    }
    if any(tally.score or tally.bags or tally.sets for tally in setup.start.values()):
        written["start"] = {team: _write_tally(tally) for team, tally in setup.start.items()}
    if setup.paper_hands:
        written["paper_hands"] = setup.paper_hands
    if setup.teams:
        written["teams"] = dict(setup.teams)
    return written


def _write_tally(tally: Tally) -> dict[str, int]:
    written = {"score": tally.score, "bags": tally.bags}
    if tally.sets:
        written["sets"] = tally.sets
    return written


def write_hand(hand: Hand) -> dict[str, Any]:
    # Not asdict(): its deep copies would be most of the cost of a fingerprint, and the board shows hundreds.
    values = vars(hand)
    return {key: copy(values[key]) for key in _HAND_KEYS if values[key]}


def write_result(game: Game, result: Result) -> dict[str, Any]:
    """What `score --json` prints."""
    return {
        "hands": [
            {
                "dealer": line.dealer,
                "points": {team: line.teams[team].points for team in TEAMS},
                "bags": {team: line.teams[team].bags for team in TEAMS},
            }
            for line in result.lines
        ],
        "uncounted": len(game.hands) - len(result.lines),
        "score": {team: result.tallies[team].score for team in TEAMS},
        "bags": {team: result.tallies[team].bags for team in TEAMS},
        "total_bags": {team: result.tallies[team].total_bags for team in TEAMS},
        "next_dealer": result.next_dealer,
        "outcome": asdict(result.outcome) if result.outcome else None,
    }
