"""What a host needs at the table: the rule that applies, and the likely rulings with what each would do."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass

from sheets.disputes.calls import change_subject, hand_of
from sheets.disputes.consequences import Consequences, consequences
from sheets.disputes.likely_rulings import LikelyRuling, decision_on, likely_rulings
from sheets.disputes.rulings import RULE_GIVEN, Decision, rule, sheet_after
from sheets.ledger.rulings import MAX_WORDS
from sheets.ledger.sheet import Sheet
from sheets.ledger.vocabulary import Effect
from sheets.presenters.clauses import book_of
from sheets.rules.clause import Clause
from sheets.rules.reading import InvalidError
from sheets.rules.rule_book import CLAUSES
from sheets.rules.settings import Rules
from sheets.store.event_models import Dispute
from sheets.store.vocabulary import DisputeKind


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


def clauses_that_apply(dispute: Dispute, rules: Rules, club_words: Mapping[str, str]) -> list[Clause]:
    """Gives what to read out, as this game plays it: the clause that a host chose, or else those of the call's kind."""
    in_force = [clause for clauses in book_of(rules, club_words).values() for clause in clauses]
    if dispute.kind is DisputeKind.RULES:
        return [clause for clause in in_force if clause.key == dispute.clause]
    replacing = {f"own-{name}" for clause in CLAUSES.values() if clause.kind == dispute.kind for name in clause.unless}
    return [clause for clause in in_force if clause.kind == dispute.kind or clause.key in replacing]


def turn_to_clause(dispute: Dispute, host: str, clause: Clause) -> None:
    """A question is answered by giving the rule. Any other dispute goes on under it."""
    is_a_question = dispute.kind is DisputeKind.RULES and not dispute.clause
    change_subject(dispute, host, DisputeKind.RULES if is_a_question else DisputeKind(clause.kind), hand_of(dispute))
    dispute.clause = clause.key
    if is_a_question:
        words = textwrap.shorten(f"The rule was given: {clause.text}", MAX_WORDS, placeholder="…")
        label = f"Rule given: {clause.title}"
        rule(dispute, host, Decision(words=words, effect=Effect.NONE, rulings_seen=0, verdict=RULE_GIVEN, label=label))
