"""A game's rules for the tables, with sample hands that the rules core has scored by them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from sheets.desk.events.setup.club_words import club_words_of
from sheets.presenters.clauses import AT_THIS_CLUB, book_of
from sheets.presenters.wording import wording_of
from sheets.rules.formats import doubt_about
from sheets.rules.game import Game, Setup, score_game
from sheets.rules.hand import TRICKS, Bid, Hand
from sheets.rules.rule_book import THE_CONVENTION, THE_END
from sheets.rules.scoring import BIG_BID, Tally
from sheets.rules.seats import PARTNERS, Bidder, Seat, Team
from sheets.rules.settings import Rules
from sheets.rules.words import count_of, explain, signed
from sheets.store.event_models import Event

_SAMPLE_PLAYERS: dict[Seat, str] = {"N": "Ace", "E": "Queenie", "S": "Trey", "W": "Jack"}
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
    book = book_of(rules, club_words_of(event) if event else {})
    # A club's own words stay as they were typed.
    sections = {
        section: [clause.text if section == AT_THIS_CLUB else worded(clause.text) for clause in clauses]
        for section, clauses in book.items()
        if section != THE_CONVENTION
    }
    sections[THE_END][1:1] = remarks
    examples = [_worked(rules, sample) for sample in _samples(rules) if _could_be_bid(sample.hand, rules)]
    return RuleSheet(
        name=name,
        sections=sections,
        examples=[replace(example, working=worded(example.working)) for example in examples],
    )


def _hand(rules: Rules, bid: int, took: int, blind: bool = False) -> Hand:
    """A hand in which the sample team bid `bid` and took `took`."""
    bids: dict[Bidder, Bid] = {"N": bid - bid // 2, "S": bid // 2, "E": 2, "W": 2}
    if rules.bidding:
        bids = {"NS": f"blind-{bid}" if blind else bid, "EW": 4}
    tricks: dict[Team, int] = {"NS": min(took, TRICKS), "EW": max(0, TRICKS - took)}
    if rules.alt == "suicide":
        return Hand(bids={**bids, "N": "nil", "S": bid}, nil_tricks={"N": 0}, tricks=tricks)
    return Hand(bids=bids, tricks=tricks)


def _could_be_bid(hand: Hand, rules: Rules) -> bool:
    """Says whether the format allows the sample team's bids."""
    own = Hand(bids={bidder: bid for bidder, bid in hand.bids.items() if bidder in PARTNERS["NS"]})
    return not any(doubt_about(own, seat, rules) for seat in own.bids)


def _samples(rules: Rules) -> Iterator[_Sample]:
    """A hand for each rule in force that is easier to show than to say."""
    bid = max(8 if rules.alt == "4-or-nil" else 6, rules.board or 0)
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
        partners_bid = 4 if rules.alt == "4-or-nil" else bid
        failed_nil = replace(made, bids={**made.bids, "N": "nil", partner: partners_bid}, nil_tricks={"N": 1})
        yield _Sample(title=f"Ace's nil takes 1 of {min(bid + 2, TRICKS)}", hand=failed_nil)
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
        yield _Sample(title="A renege", hand=replace(made, tricks=None, nil_tricks={}, renege="NS"))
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
