"""The rulings that each kind of call usually ends in, and the sentence that goes on the sheet for each.

A sheet is public, so no sentence says what a team was accused of, unless the score shows it anyway.
"""

from dataclasses import dataclass, replace

from sheets.disputes.calls import hand_of
from sheets.disputes.rulings import Cause, Decision
from sheets.ledger.absences import seated
from sheets.ledger.sheet import Sheet, hand_at
from sheets.ledger.vocabulary import Effect
from sheets.rules.clause import Whom
from sheets.rules.hand import has_begun, without_rulings
from sheets.rules.rule_book import CLAUSES
from sheets.rules.seats import PARTNERS, TEAMS, Bidder, Team, team_of
from sheets.rules.words import bid_text, bidder_name, team_name
from sheets.store.event_models import Dispute
from sheets.store.vocabulary import DisputeKind

_BY_TEAM = [seat for seats in PARTNERS.values() for seat in seats]
_SENTENCES = {
    Effect.NONE: "The host has heard both sides.",
    Effect.BID: "The bid was not written as it was made.",
    Effect.CORRECT: "The hand was not written as it was played.",
    Effect.RENEGE: "{team} did not follow suit when they could.",
    Effect.MISBID: "{team} made a bid that the format does not allow.",
    Effect.ADJUST: "The host changes the score of {team}.",
    Effect.MOVE_TRICKS: "The host rules against {team}.",
    Effect.REPLAY: "The hand does not stand.",
    Effect.FORFEIT: "The game ends here.",
    Effect.DISQUALIFY: "The game ends here.",
}


@dataclass(frozen=True, kw_only=True)
class LikelyRuling:
    key: str
    """Tells it from the others of its dispute."""
    label: str
    sentence: str
    verdict: str = ""
    """The same for the same ruling about another player."""
    effect: Effect = Effect.NONE
    who: Bidder | None = None
    needs_someone: bool = False
    """Whether the host must say whom it concerns."""
    team: Team | None = None
    cause: Cause | None = None
    needs_typing: bool = False
    """Whether the host has figures to give, whatever the sheet holds."""
    is_for_the_paper: bool = False
    """The table scores it, so it changes nothing here."""


def sentence_for(effect: Effect, team: str) -> str:
    """What a ruling says when the host writes nothing. `team` is the name of the one that it is about."""
    return _SENTENCES[effect].format(team=team)


def likely_rulings(dispute: Dispute, sheet: Sheet) -> list[LikelyRuling]:
    of_the_clause = _verdicts(dispute, sheet)
    is_on_a_hand = hand_of(dispute) and sheet.play.game.signed_totals is None
    match dispute.kind:
        case DisputeKind.RENEGE:
            return _on_an_offence(dispute, sheet, Effect.RENEGE, "reneged")
        case DisputeKind.MISBID:
            return _on_an_offence(dispute, sheet, Effect.MISBID, "misbid")
        case DisputeKind.SCORE:
            return _on_the_score(dispute, sheet)
        case DisputeKind.BID:
            return [*(_on_a_bid(dispute, sheet) if is_on_a_hand else []), *of_the_clause]
        case DisputeKind.TABLE_TALK:
            moving = [_typed(Effect.MOVE_TRICKS, "Move tricks")] if is_on_a_hand else []
            return [*of_the_clause, *moving, *_disqualifications(sheet, Cause.CHEATING)]
        case DisputeKind.SLOW_PLAY:
            return [*of_the_clause, *_disqualifications(sheet, Cause.SLOW_PLAY)]
        case DisputeKind.THROWN:
            return [*of_the_clause, *_disqualifications(sheet, Cause.LOSING)]
        case _:
            return of_the_clause or [LikelyRuling(key="none", label="Play on", sentence="Play on.")]


def decision_on(likely: LikelyRuling, dispute: Dispute, sheet: Sheet) -> Decision:
    """A first ruling, which takes the hand's bids from the sheet."""
    number = hand_of(dispute)
    return Decision(
        words=likely.sentence,
        effect=likely.effect,
        rulings_seen=0,
        team=likely.team,
        hand=without_rulings(hand_at(sheet.play, number)) if number else None,
        cause=likely.cause,
        who=likely.who,
        verdict=likely.verdict or likely.key,
        label=likely.label,
    )


def _verdicts(dispute: Dispute, sheet: Sheet) -> list[LikelyRuling]:
    """Gives the rulings that the rule book lists under this kind's clauses."""
    players = seated(sheet, hand_of(dispute)).players
    found = []
    for verdict in (
        verdict for clause in CLAUSES.values() if clause.kind == dispute.kind for verdict in clause.verdicts
    ):
        ruling = LikelyRuling(key=verdict.key, label=verdict.label, sentence=verdict.sentence, verdict=verdict.key)
        if verdict.whom is Whom.EACH:
            found += [
                replace(ruling, key=f"{verdict.key}-{seat}", label=verdict.label.format(name=players[seat]), who=seat)
                for seat in _BY_TEAM
            ]
        else:
            found.append(replace(ruling, needs_someone=verdict.whom is Whom.SOMEONE))
    return found


def _on_a_bid(dispute: Dispute, sheet: Sheet) -> list[LikelyRuling]:
    setup = seated(sheet, hand_of(dispute))
    bids = hand_at(sheet.play, hand_of(dispute) or 0).bids
    found = []
    for bidder in TEAMS if setup.rules.bidding else _BY_TEAM:
        written = f" of {bid_text(bids[bidder])}" if bidder in bids else ""
        label = f"Change {bidder_name(setup, bidder)}'s bid{written}"
        found.append(replace(_typed(Effect.BID, label), key=f"bid-{bidder}", who=bidder))
    return found


def _on_an_offence(dispute: Dispute, sheet: Sheet, effect: Effect, verb: str) -> list[LikelyRuling]:
    cleared = LikelyRuling(key="none", label=f"No {effect}: play on", sentence=f"There was no {effect}. Play on.")
    if hand_of(dispute) is None:
        return [cleared]
    setup = seated(sheet, hand_of(dispute))
    hand = hand_at(sheet.play, hand_of(dispute) or 0)
    is_on_paper = not sheet.pen_phone and not has_begun(hand)
    found = []
    for seat in _BY_TEAM:
        ruling = LikelyRuling(
            key=f"{effect}-{seat}",
            label=f"{setup.players[seat]} {verb}",
            sentence=sentence_for(effect, team_name(setup, team_of(seat))),
            verdict=effect,
            team=team_of(seat),
            who=seat,
        )
        if is_on_paper:
            sentence = f"{ruling.sentence} The table scores the {effect} on its paper."
            found.append(replace(ruling, sentence=sentence, is_for_the_paper=True))
        else:
            found.append(replace(ruling, effect=effect))
    table_wrote_one = (hand.renege or hand.reneges) if effect is Effect.RENEGE else hand.misbid
    # Playing on would leave the table's own mark on the sheet.
    return [*found, _typed(Effect.CORRECT, f"No {effect}: correct the hand") if table_wrote_one else cleared]


def _on_the_score(dispute: Dispute, sheet: Sheet) -> list[LikelyRuling]:
    stands = LikelyRuling(key="none", label="The sheet is right", sentence="The score stands as it is written.")
    if sheet.play.game.signed_totals:  # No ruling on a hand would change them.
        sentence = "The totals are wrong, and a host corrects them."
        return [stands, LikelyRuling(key="totals", label="The totals are wrong", sentence=sentence)]
    if hand_of(dispute) is None:
        return [stands]
    return [stands, _typed(Effect.CORRECT, "Correct the hand"), _typed(Effect.ADJUST, "Add or take away points")]


def _disqualifications(sheet: Sheet, cause: Cause) -> list[LikelyRuling]:
    names = {team: team_name(seated(sheet), team) for team in TEAMS}
    return [
        LikelyRuling(
            key=f"disqualify-{team}",
            label=f"Disqualify {name}",
            sentence=sentence_for(Effect.DISQUALIFY, name),
            verdict=Effect.DISQUALIFY,
            effect=Effect.DISQUALIFY,
            team=team,
            cause=cause,
        )
        for team, name in names.items()
    ]


def _typed(effect: Effect, label: str) -> LikelyRuling:
    return LikelyRuling(key=effect, label=label, sentence="", verdict=effect, effect=effect, needs_typing=True)
