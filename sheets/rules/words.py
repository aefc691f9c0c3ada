"""Scores and endings in the players' words, the same on the phone, the page and the printout."""

from sheets.rules.game import Result, Setup, tiebreak_bags
from sheets.rules.hand import Bid, Hand, is_blind, tricks_bid
from sheets.rules.scoring import NilResult, TeamScore
from sheets.rules.seats import PARTNERS, SEATS, Bidder, Team, other_team, team_of
from sheets.rules.settings import SETTINGS, Rules

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def figure(number: int) -> str:
    """With a true minus sign, which is as wide as a digit and hard to miss."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else figure(number)


def count_of(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def bid_text(bid: Bid) -> str:
    return str(bid).replace("-", " ")


def team_name(setup: Setup, team: Team) -> str:
    return " & ".join(setup.players[seat] for seat in PARTNERS[team])


def bidder_name(setup: Setup, bidder: Bidder) -> str:
    return setup.players[bidder] if bidder in SEATS else team_name(setup, team_of(bidder))


def hand_name(setup: Setup, number: int) -> str:
    """People go on counting from the hands that they played on paper."""
    return f"Hand {setup.paper_hands + number}"


def setting_text(key: str, rules: Rules) -> str:
    setting, value = SETTINGS[key], getattr(rules, key)
    if value is None:
        return setting.off or ""
    return setting.choices[value] if setting.choices else figure(value)


def explain(hand: Hand, team: Team, score: TeamScore, setup: Setup) -> str:
    """Such as "bid 7, took 9: 70 + 2 bags; tenth bag −100"."""
    rules = setup.rules
    parts = [f"{count_of(abs(score.moved), 'trick')} {'gained' if score.moved > 0 else 'lost'} by a renege"]
    parts = parts if score.moved else []
    if score.boston and rules.boston_points:
        parts.append(f"a Boston: {rules.boston_points}")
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
    points, said = figure(score.contract_points), tricks_bid(hand, team)
    bid = f"bid {'blind ' if is_blind(hand.bids.get(team)) else ''}{said}" if hand.bids else "no bids"
    if said < score.contract and (hand.bids or score.taken is None):
        bid += f", board {score.contract}"
    if score.doubled:
        points = f"doubled, {points}"
    elif score.made and is_blind(hand.bids.get(team)):
        points = f"not far enough behind to double, {points}"
    if score.taken is None:
        who = "" if team in (hand.renege, hand.misbid) else "the other team "
        return f"{bid}, {who}{'reneged' if hand.renege else 'misbid'}: {points}"
    if not score.made:
        points = f"set, {points}"
    if score.overtricks:
        points += f" + {_bags_text(score.overtricks, rules)}"
    return f"{bid}, {'has' if score.moved else 'took'} {score.taken}: {points}"


def _bags_text(bags: int, rules: Rules) -> str:
    return count_of(bags, "bag") + ("" if rules.bag_points == 1 else f" at {rules.bag_points}")


def _nil_text(hand: Hand, nil: NilResult, setup: Setup) -> str:
    took = hand.nil_tricks.get(nil.seat)
    fate = "made" if nil.made else f"failed (took {took})" if took else "failed"
    if is_blind(hand.bids[nil.seat]) and nil.points and abs(nil.points) != setup.rules.blind_nil:
        fate += ", not far enough behind to count as blind,"
    return f"{setup.players[nil.seat]}'s {bid_text(hand.bids[nil.seat])} {fate} {signed(nil.points)}"


def verdict(setup: Setup, result: Result) -> tuple[str, str] | None:
    """Who won and why, or why an extra hand is due. None in the ordinary course of play."""
    rules, outcome = setup.rules, result.outcome
    if result.tied_at:
        return "Tied: play one more hand", f"{_ending_text(result.tied_at, rules)} Scores and bags are level."
    if outcome is None:
        return None
    why = _ending_text(outcome.ended_by, rules)
    if outcome.winner is None:
        return "Neither team wins", why
    if outcome.decided_by == "rule":
        why = _ending_text(outcome.ended_by, rules, team_name(setup, other_team(outcome.winner)))
    ours, theirs = result.tallies[outcome.winner], result.tallies[other_team(outcome.winner)]
    if outcome.decided_by == "extra-hand":
        why += " Scores and bags were level, so an extra hand decided it."
    if outcome.decided_by not in ("host", "rule") and ours.score == theirs.score:
        bags = f"{tiebreak_bags(ours, rules)} against {tiebreak_bags(theirs, rules)}"
        why += f" The scores are level, so fewer bags wins: {bags}."
    scores = f", {figure(ours.score)} to {figure(theirs.score)}" if result.lines or ours.score or theirs.score else ""
    return f"{team_name(setup, outcome.winner)} win{scores}", why


def _ending_text(ended_by: str, rules: Rules, losers: str = "") -> str:
    return {
        "target": f"The score reached {rules.target}.",
        "floor": f"A score fell to {figure(rules.floor or 0)}.",
        "lead": f"The lead reached {rules.lead}.",
        "hands": f"The limit of {count_of(rules.hands or 0, 'hand')} was reached.",
        "sets": f"{losers} reached {count_of(rules.sets_lose or 0, 'set')}.",
        "sets-in-a-row": f"{losers} reached {rules.sets_in_a_row} sets in a row.",
        "reneges": f"{losers} forfeit, with {count_of(rules.reneges_lose or 0, 'renege')}.",
        "boston": "A Boston: all 13 tricks.",
        "both-lost": "Both teams lost by a house rule, so the score decides.",
        "time": "Time was called.",
        "forfeit": "A host recorded a forfeit.",
        "disqualification": "A host recorded a disqualification.",
    }[ended_by]
