"""Scores and endings in the players' words, the same on the phone, the page and the printout."""

import re

from sheets.rules.game import ENDING_SENTENCES, Result, Setup, tiebreak_bags
from sheets.rules.hand import Bid, Hand, is_blind, tricks_bid
from sheets.rules.scoring import NilResult, TeamScore
from sheets.rules.seats import PARTNERS, SEATS, Bidder, Team, other_team, team_of
from sheets.rules.settings import SETTINGS, Rules

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_OPTIONAL_PART = re.compile(r"\[(.*?)\]")
_BLANK = re.compile(r"\{(\w+)(?::(\w+))?\}")


def figure(number: int) -> str:
    """A number written with a true minus sign, which is as wide as a digit and hard to miss."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else figure(number)


def count_of(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def bid_text(bid: Bid) -> str:
    return str(bid).replace("-", " ")


def team_name(setup: Setup, team: Team) -> str:
    return setup.teams.get(team) or " & ".join(setup.players[seat] for seat in PARTNERS[team])


def bidder_name(setup: Setup, bidder: Bidder) -> str:
    return setup.players[bidder] if bidder in SEATS else team_name(setup, team_of(bidder))


def hand_name(setup: Setup, number: int) -> str:
    """Such as "Hand 3". The count includes any hands played on paper."""
    return f"Hand {setup.paper_hands + number}"


def setting_text(key: str, rules: Rules) -> str:
    setting = SETTINGS[key]
    value = getattr(rules, key)
    if value is None:
        return setting.off or ""
    return setting.choices[value] if setting.choices else figure(value)


def fill_in(template: str, rules: Rules, losers: str = "") -> str:
    """A sentence about the rules, with its blanks filled.

    `{board}` is that setting's value, `{sets_lose:set}` is "1 set" or "2 sets", and `{losers}` is the losing team.
    A part in [square brackets] is left out if a setting in it is off.
    """

    def keep_or_drop(part: re.Match[str]) -> str:
        values = [getattr(rules, key) for key, _noun in _BLANK.findall(part[1])]
        return "" if None in values else part[1]

    def fill(blank: re.Match[str]) -> str:
        key, noun = blank.groups()
        if key == "losers":
            return losers
        return count_of(getattr(rules, key), noun) if noun else setting_text(key, rules)

    return _BLANK.sub(fill, _OPTIONAL_PART.sub(keep_or_drop, template))


def explain(hand: Hand, team: Team, score: TeamScore, setup: Setup) -> str:
    """How a team's points for a hand came about, such as "bid 7, took 9: 70 + 2 bags; tenth bag −100"."""
    rules = setup.rules
    parts = []
    if score.moved:
        direction = "gained" if score.moved > 0 else "lost"
        cause = "ruling" if hand.ruled_tricks else "renege"
        parts.append(f"{count_of(abs(score.moved), 'trick')} {direction} by a {cause}")
    if score.fixed_by and (working := SETTINGS[score.fixed_by].working):
        parts.append(fill_in(working, rules))
    elif score.contract or score.overtricks or not hand.bids:
        parts.append(_contract_text(hand, team, score, rules))
    parts += [_nil_text(hand, nil, setup) for nil in score.nils]
    if score.bags > score.overtricks:
        parts.append(f"{_bags_text(score.bags - score.overtricks, rules)} from the nil")
    if rules.bag_limit:
        limit = rules.bag_limit
        reached = f"{_ORDINALS[limit - 1]} bag" if limit <= len(_ORDINALS) else f"{limit} bags"
        parts += [f"{reached} {figure(-rules.bag_penalty)}"] * score.penalties
    if hand.adjust.get(team):
        parts.append(f"host's ruling {signed(hand.adjust[team])}")
    return "; ".join(parts)


def _contract_text(hand: Hand, team: Team, score: TeamScore, rules: Rules) -> str:
    points = figure(score.contract_points)
    said = tricks_bid(hand, team)
    blind = is_blind(hand.bids.get(team))
    bid = f"bid blind {said}" if blind else f"bid {said}"
    if not hand.bids:
        bid = "no bids"
    if said < score.contract and (hand.bids or score.taken is None):
        bid += f", board {score.contract}"
    if score.doubled:
        points = f"doubled, {points}"
    elif score.made and blind:
        points = f"not far enough behind to double, {points}"
    if score.taken is None:
        who = "" if team in (hand.renege, hand.misbid) else "the other team "
        offence = "reneged" if hand.renege else "misbid"
        return f"{bid}, {who}{offence}: {points}"
    if not score.made:
        points = f"set, {points}"
    if score.overtricks:
        points += f" + {_bags_text(score.overtricks, rules)}"
    verb = "has" if score.moved else "took"
    return f"{bid}, {verb} {score.taken}: {points}"


def _bags_text(bags: int, rules: Rules) -> str:
    return count_of(bags, "bag") + ("" if rules.bag_points == 1 else f" at {rules.bag_points}")


def _nil_text(hand: Hand, nil: NilResult, setup: Setup) -> str:
    took = hand.nil_tricks.get(nil.seat)
    failure = f"failed (took {took})" if took else "failed"
    fate = "made" if nil.made else failure
    if is_blind(hand.bids[nil.seat]) and nil.points and abs(nil.points) != setup.rules.blind_nil:
        fate += ", not far enough behind to count as blind,"
    return f"{setup.players[nil.seat]}'s {bid_text(hand.bids[nil.seat])} {fate} {signed(nil.points)}"


def verdict(setup: Setup, result: Result) -> tuple[str, str] | None:
    """Who won and why, or why an extra hand is due. None in the ordinary course of play."""
    rules = setup.rules
    outcome = result.outcome
    if result.tied_at:
        why = fill_in(ENDING_SENTENCES[result.tied_at], rules)
        return "Tied: play one more hand", f"{why} Scores and bags are level."
    if outcome is None:
        return None
    if outcome.winner is None:
        return "Neither team wins", fill_in(ENDING_SENTENCES[outcome.ended_by], rules)
    loser = other_team(outcome.winner)
    why = fill_in(ENDING_SENTENCES[outcome.ended_by], rules, team_name(setup, loser))
    ours = result.tallies[outcome.winner]
    theirs = result.tallies[loser]
    if outcome.decided_by == "extra-hand":
        why += " Scores and bags were level, so an extra hand decided it."
    if outcome.decided_by not in ("host", "rule") and ours.score == theirs.score:
        bags = f"{tiebreak_bags(ours, rules)} against {tiebreak_bags(theirs, rules)}"
        why += f" The scores are level, so fewer bags wins: {bags}."
    headline = f"{team_name(setup, outcome.winner)} win"
    if not (result.lines or ours.score or theirs.score):
        return headline, why
    scores = f"{figure(ours.score)} to {figure(theirs.score)}"
    if outcome.decided_by in ("host", "rule") and ours.score <= theirs.score:
        cause = outcome.ended_by if outcome.decided_by == "host" else "a house rule"
        return f"{headline} by {cause}", f"{why} The score, {scores}, does not decide it."
    return f"{headline}, {scores}", why
