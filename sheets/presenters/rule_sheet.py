"""A game's rules for the tables, with sample hands that the rules core has scored by them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sheets.events.setup.club_words import TOPICS, club_words_of
from sheets.presenters.rules_summary import ending_text
from sheets.presenters.wording import wording_of
from sheets.rules.formats import FORMAT_RULES
from sheets.rules.game import Game, Setup, score_game
from sheets.rules.hand import TRICKS, Bid, Hand
from sheets.rules.house import house_rules
from sheets.rules.scoring import BIG_BID, Tally
from sheets.rules.seats import Bidder, Seat
from sheets.rules.settings import PRINTED_UNDER_BIDDING, PRINTED_UNDER_OFFENCES, PRINTED_UNDER_THE_END, Rules
from sheets.rules.words import count_of, explain, setting_text, signed
from sheets.store.event_models import Event

_SAMPLE_PLAYERS: dict[Seat, str] = {"N": "Ann", "E": "Bo", "S": "Cy", "W": "Di"}
_MISDEALS = "After one misdeal the same player deals again. After a second, the deal passes left."
_NO_SCORE = Tally(score=0, bags=0, total_bags=0)


@dataclass(frozen=True)
class Example:
    title: str
    working: str
    points: str


@dataclass(frozen=True)
class RuleSheet:
    name: str
    sections: Mapping[str, list[str]]
    examples: list[Example]


@dataclass(frozen=True)
class _Sample:
    title: str
    hand: Hand
    before: Tally = _NO_SCORE
    """Where the sample team, North and South, stood before the hand."""


def rule_sheet(name: str, rules: Rules, event: Event | None = None, remarks: Sequence[str] = ()) -> RuleSheet:
    """It is in the `event`'s words. `remarks` are on how a tournament's games end."""
    worded = wording_of(event)
    own = club_words_of(event) if event else {}
    examples = [_worked(rules, sample) for sample in _samples(rules)]
    sections = _sections(rules, remarks)
    if "misdeal" not in own:
        sections["Reneges and misdeals"] += [] if rules.misdeals_lose_deal else [_MISDEALS]
    worded_sections = {title: [worded(line) for line in lines] for title, lines in sections.items()}
    if own:
        worded_sections = {
            "At this club": [f"{TOPICS[topic]}: {text}" for topic, text in own.items()],
            **worded_sections,
        }
    return RuleSheet(
        name=name,
        sections=worded_sections,
        examples=[replace(example, working=worded(example.working)) for example in examples],
    )


def _sections(rules: Rules, remarks: Sequence[str]) -> dict[str, list[str]]:
    # Each section takes its own house rules out of these. Scoring gets the rest.
    unplaced = house_rules(rules)
    bidding = _bidding(rules, unplaced)
    offences = _offences(rules, unplaced)
    ending = _ending(rules, unplaced)
    ending[1:1] = remarks
    return {
        "Bidding": bidding,
        "Scoring": [*_scoring(rules), *unplaced.values()],
        "Reneges and misdeals": offences,
        "The end": ending,
    }


def _take(unplaced: dict[str, str], keys: Sequence[str]) -> list[str]:
    return [unplaced.pop(key) for key in keys if key in unplaced]


def _bidding(rules: Rules, unplaced: dict[str, str]) -> list[str]:
    lines = [unplaced.pop("bidding", "Each player bids once. Partners' bids add up to their contract.")]
    if rules.alt:
        lines.append(f"{setting_text('alt', rules)}: {FORMAT_RULES[rules.alt]}")
    if rules.suicide_least:
        lines.append(f"The nil bidder's partner bids at least {rules.suicide_least}.")
    return lines + _take(unplaced, PRINTED_UNDER_BIDDING)


def _offences(rules: Rules, unplaced: dict[str, str]) -> list[str]:
    usual_renege = "A renege ends the hand: the offenders are set, and the others make their bid."
    lines = [unplaced.pop("renege_tricks", usual_renege)]
    if rules.alt:
        lines.append(f"A misbid found in play ends the hand, and scores {setting_text('misbid', rules)}.")
    lines += _take(unplaced, PRINTED_UNDER_OFFENCES)
    return lines


def _ending(rules: Rules, unplaced: dict[str, str]) -> list[str]:
    lines = [f"{ending_text(rules)} The higher score wins."]
    lines += _take(unplaced, PRINTED_UNDER_THE_END)
    if rules.minutes:
        lines.append(f"When time is called, {setting_text('time_called', rules)}.")
    by_bags = f"fewer bags, counting {setting_text('tiebreak_bags', rules)}; then to " if rules.tiebreak_bags else ""
    lines.append(f"A tie goes to {by_bags}an extra hand.")
    return lines


def _scoring(rules: Rules) -> list[str]:
    penalty = "Bags bring no penalty."
    if rules.bag_limit:
        penalty = f"Every {rules.bag_limit} bags cost {rules.bag_penalty}."
    return [
        f"A made bid scores 10 a trick. A set scores {setting_text('set', rules)}.",
        f"Each extra trick is a bag, worth {rules.bag_points}. {penalty}",
        _nils_text(rules),
    ]


def _nils_text(rules: Rules) -> str:
    sentences = []
    if rules.nil is not None:
        sentences.append(f"Nil wins or loses {rules.nil}.")
    if rules.blind_nil is not None:
        sentences.append(f"Blind nil wins or loses {rules.blind_nil}.")
    if not sentences:
        return "No nil bids."
    sentences.append(f"A nil bidder's tricks {setting_text('failed_nil', rules)}.")
    return " ".join(sentences)


def _hand(rules: Rules, bid: int, took: int, blind: bool = False) -> Hand:
    """A hand in which the sample team bid `bid` and took `took`."""
    bids: dict[Bidder, Bid] = {"N": bid - bid // 2, "S": bid // 2, "E": 2, "W": 2}
    if rules.bidding:
        bids = {"NS": f"blind-{bid}" if blind else bid, "EW": 4}
    took = min(took, TRICKS)
    return Hand(bids=bids, tricks={"NS": took, "EW": TRICKS - took})


def _samples(rules: Rules) -> Iterator[_Sample]:
    """A hand for each rule in force that is easier to show than to say."""
    bid = max(6, rules.board or 0)
    made = _hand(rules, bid, took=bid + 2)
    missed = _hand(rules, bid, took=bid - 1)
    if rules.first_hand:
        yield _Sample(title="The first hand", hand=Hand(tricks={"NS": 8, "EW": 5}))
    yield _Sample(title="A bid is made", hand=made)
    yield _Sample(title="A set", hand=missed)
    if rules.board and rules.board > 2 and not rules.bidding:
        yield _Sample(title="Bids under the board", hand=_hand(rules, bid=2, took=rules.board))
    if rules.bag_limit:
        bags = rules.bag_limit - 1
        title = f"With {count_of(bags, 'bag')} already"
        yield _Sample(title=title, hand=made, before=replace(_NO_SCORE, bags=bags))
    if rules.nil is not None:
        partner: Bidder = "NS" if rules.bidding else "S"
        failed_nil = replace(made, bids={**made.bids, "N": "nil", partner: bid}, nil_tricks={"N": 1})
        yield _Sample(title=f"Ann's nil takes 1 of {min(bid + 2, TRICKS)}", hand=failed_nil)
    if rules.ten_for:
        yield _Sample(title="Ten, made", hand=_hand(rules, BIG_BID, took=BIG_BID + 1))
        yield _Sample(title="Ten, set", hand=_hand(rules, BIG_BID, took=BIG_BID - 1))
    if rules.blind_bid:
        behind = replace(_NO_SCORE, score=-(rules.blind_bid_behind or 0))
        blind = _hand(rules, rules.blind_bid, took=rules.blind_bid, blind=True)
        yield _Sample(title="A blind bid", hand=blind, before=behind)
    if rules.renege_tricks:
        yield _Sample(title="A renege", hand=replace(made, reneges={"NS": 1}))
    else:
        yield _Sample(title="A renege", hand=replace(made, tricks=None, renege="NS"))
    if rules.boston or rules.boston_points:
        yield _Sample(title="A Boston", hand=_hand(rules, bid, took=TRICKS))
    if rules.boston_bid:
        yield _Sample(title="A Boston that was bid", hand=_hand(rules, TRICKS, took=TRICKS))
    if limit := rules.sets_in_a_row or rules.sets_lose:
        title = count_of(limit, "set") + (" in a row" if rules.sets_in_a_row else "")
        one_set_short = replace(_NO_SCORE, sets=limit - 1, sets_in_a_row=limit - 1)
        yield _Sample(title=title, hand=missed, before=one_set_short)


def _worked(rules: Rules, sample: _Sample) -> Example:
    setup = Setup(
        rules=rules,
        players=_SAMPLE_PLAYERS,
        first_dealer="W",
        start={"NS": sample.before, "EW": _NO_SCORE},
        # A hand with bids cannot be the first, if the first bids itself.
        paper_hands=(rules.sets_from_hand or 1) if sample.hand.bids else 0,
    )
    result = score_game(Game(setup=setup, hands=(sample.hand,)))
    score = result.lines[0].teams["NS"]
    working = explain(sample.hand, "NS", score, setup)
    if result.outcome and result.outcome.decided_by == "rule":
        working += "; the game is won" if result.outcome.winner == "NS" else "; the game is lost"
    return Example(title=sample.title, working=working, points=signed(score.points))
