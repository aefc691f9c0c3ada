"""Other clubs' rules in the players' words, for the table screen and for print."""

from sheets.rules.settings import Rules
from sheets.rules.words import count_of


def house_rules(rules: Rules) -> dict[str, str]:
    """A sentence or two for each one in force, by its setting."""
    lost = "" if rules.ten_set is None else f" Set, it loses {rules.ten_set}."
    blind, nil = _behind(rules.blind_bid_behind), _behind(rules.blind_nil_behind)
    said = {
        "bidding": "Each team makes one bid.",
        "board": f"Board: no team bids under {rules.board}.",
        "ten_for": f"A made bid of 10 or more scores {rules.ten_for}.{lost}",
        "sets_lose": f"A team loses the game with {count_of(rules.sets_lose or 0, 'set')}.",
        "sets_in_a_row": f"A team loses the game with {rules.sets_in_a_row} sets in a row.",
        "renege_tricks": f"A renege gives the other team {count_of(rules.renege_tricks or 0, 'trick')}. Play on.",
        "reneges_lose": f"A team forfeits with {count_of(rules.reneges_lose or 0, 'renege')}.",
        "blind_bid": f"A team{blind} may bid {rules.blind_bid} or more blind: double if made.",
        "blind_nil_behind": f"Only a team{nil} may bid blind nil.",
        "first_hand": "The first hand bids itself: each trick scores 10.",
        "boston": "A Boston (all 13 tricks) wins the game.",
        "boston_points": f"A Boston (all 13 tricks) scores {rules.boston_points}.",
        "redeal_under": f"If the bids total under {rules.redeal_under}, deal again.",
    }
    return {key: text for key, text in said.items() if getattr(rules, key)}


def _behind(points: int | None) -> str:
    return f" {points} or more behind" if points else ""
