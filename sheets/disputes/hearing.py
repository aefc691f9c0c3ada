"""What a host needs at the table: the rule that applies, and the likely rulings with what each would do."""

from collections.abc import Mapping
from dataclasses import dataclass

from sheets.disputes.consequences import Consequences, consequences
from sheets.disputes.likely_rulings import LikelyRuling, decision_on, likely_rulings
from sheets.disputes.rulings import sheet_after
from sheets.ledger.sheet import Sheet
from sheets.presenters.rules_summary import rules_text
from sheets.rules.formats import FORMAT_RULES
from sheets.rules.house import house_rules
from sheets.rules.reading import InvalidError
from sheets.rules.settings import Rules
from sheets.store.event_models import Dispute
from sheets.store.vocabulary import DisputeKind

_BOOK_RULES = {
    DisputeKind.MISDEAL: (
        "A card shown, or an uneven deal, is a misdeal; a poor hand is not. A second misdeal loses the deal."
    ),
    DisputeKind.TABLE_TALK: "Table talk or signalling is cheating. If you are reasonably sure, you may disqualify.",
    DisputeKind.SLOW_PLAY: "Playing slowly on purpose disqualifies the team.",
    DisputeKind.LANGUAGE: "Offensive language earns a warning, then two hours out of the room, then possibly removal.",
    DisputeKind.EMERGENCY: "One partner at a time may leave. After 5 minutes a substitute sits in.",
}
_TOPICS = {
    DisputeKind.MISDEAL: "misdeal",
    DisputeKind.TABLE_TALK: "conduct",
    DisputeKind.SLOW_PLAY: "conduct",
    DisputeKind.LANGUAGE: "conduct",
}


@dataclass(frozen=True, kw_only=True)
class Offer:
    ruling: LikelyRuling
    consequences: Consequences | None
    """None if the host has figures to type first, such as bids that have not reached the sheet."""


def offers_for(dispute: Dispute, sheet: Sheet, host: str) -> list[Offer]:
    return [
        Offer(ruling=likely, consequences=_consequences_of(likely, dispute, sheet, host))
        for likely in likely_rulings(dispute, sheet)
    ]


def _consequences_of(likely: LikelyRuling, dispute: Dispute, sheet: Sheet, host: str) -> Consequences | None:
    if likely.needs_typing:
        return None
    decision = decision_on(likely, dispute, sheet)
    try:
        after = sheet_after(dispute, sheet, host, decision)
    except InvalidError:
        return None
    return consequences(decision, sheet, after)


def rule_that_applies(kind: DisputeKind, rules: Rules, club_words: Mapping[str, str]) -> str:
    """In a sentence or two, as this game plays it. Empty for a call that gave no reason."""
    if own := club_words.get(_TOPICS.get(kind, "")):
        return f"“{own}”"
    match kind:
        case DisputeKind.RENEGE:
            return _renege_rule(rules)
        case DisputeKind.MISBID:
            return _misbid_rule(rules)
        case DisputeKind.SCORE:
            return rules_text(rules)
        case DisputeKind.RULES:
            quoted = [f"“{club_words[topic]}”" for topic in ("deck", "deal", "other") if topic in club_words]
            return " ".join([*quoted, rules_text(rules)])
        case _:
            return _BOOK_RULES.get(kind, "")


def _renege_rule(rules: Rules) -> str:
    house = house_rules(rules)
    offenders = "score nothing" if rules.set == "zero" else "lose their bid"
    cost = house.get("renege_tricks", f"The offenders {offenders}, the others make their bid, and nobody gets bags.")
    sentences = ["Once a card is played to the next trick, it is a renege.", cost, house.get("reneges_lose")]
    return " ".join(filter(None, sentences))


def _misbid_rule(rules: Rules) -> str:
    offenders = "score nothing" if "zero" in (rules.misbid, rules.set) else "lose their bid"
    rule = (
        "A misbid found in the bidding may be changed, if the format allows. "
        f"Found in play, the misbidders {offenders}, and the others make their bid with no bags."
    )
    return f"{FORMAT_RULES[rules.alt]} {rule}" if rules.alt else rule
