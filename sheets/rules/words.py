"""Scores and endings in the players' words, the same on the phone, the page and the printout."""

from sheets.rules.game import Result, Setup, tiebreak_bags
from sheets.rules.hand import Bid, Hand
from sheets.rules.scoring import NilResult, TeamScore
from sheets.rules.seats import PARTNERS, Team, other_team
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
    parts = [_contract_text(hand, team, score, rules)] if score.contract or score.overtricks else []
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
    if score.taken is None:
        who = "" if team in (hand.renege, hand.misbid) else "the other team "
        return f"bid {score.contract}, {who}{'reneged' if hand.renege else 'misbid'}: {points}"
    if not score.made:
        points = f"set, {points}"
    if score.overtricks:
        points += f" + {_bags_text(score.overtricks, rules)}"
    return f"bid {score.contract}, took {score.taken}: {points}"


def _bags_text(bags: int, rules: Rules) -> str:
    return count_of(bags, "bag") + ("" if rules.bag_points == 1 else f" at {rules.bag_points}")


def _nil_text(hand: Hand, nil: NilResult, setup: Setup) -> str:
    took = hand.nil_tricks.get(nil.seat)
    fate = "made" if nil.made else f"failed (took {took})" if took else "failed"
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
    ours, theirs = result.tallies[outcome.winner], result.tallies[other_team(outcome.winner)]
    if outcome.decided_by == "extra-hand":
        why += " Scores and bags were level, so an extra hand decided it."
    if outcome.decided_by != "host" and ours.score == theirs.score:
        bags = f"{tiebreak_bags(ours, rules)} against {tiebreak_bags(theirs, rules)}"
        why += f" The scores are level, so fewer bags wins: {bags}."
    return f"{team_name(setup, outcome.winner)} win, {figure(ours.score)} to {figure(theirs.score)}", why


def _ending_text(ended_by: str, rules: Rules) -> str:
    return {
        "target": f"The score reached {rules.target}.",
        "floor": f"A score fell to {figure(rules.floor or 0)}.",
        "lead": f"The lead reached {rules.lead}.",
        "hands": f"The limit of {count_of(rules.hands or 0, 'hand')} was reached.",
        "time": "Time was called.",
        "forfeit": "A host recorded a forfeit.",
        "disqualification": "A host recorded a disqualification.",
    }[ended_by]
