"""The rulings that each kind of call usually ends in, and the sentence that goes on the sheet for each.

A sheet is public, so no sentence says what a team was accused of, unless the score shows it anyway.
"""

from dataclasses import dataclass, replace

from sheets.disputes.calls import hand_of
from sheets.disputes.rulings import Cause, Decision
from sheets.ledger.absences import seated
from sheets.ledger.sheet import Sheet, hand_at
from sheets.ledger.vocabulary import Effect
from sheets.rules.hand import has_begun, without_rulings
from sheets.rules.seats import TEAMS, Team
from sheets.rules.words import team_name
from sheets.store.event_models import Dispute
from sheets.store.vocabulary import DisputeKind

_SENTENCES = {
    Effect.NONE: "The host has heard both sides.",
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
    effect: Effect = Effect.NONE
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
    is_from_paper = sheet.play.game.signed_totals is not None
    match dispute.kind:
        case DisputeKind.RENEGE:
            return _on_an_offence(dispute, sheet, Effect.RENEGE, "reneged")
        case DisputeKind.MISBID:
            return _on_an_offence(dispute, sheet, Effect.MISBID, "misbid")
        case DisputeKind.SCORE:
            return _on_the_score(dispute, sheet)
        case DisputeKind.MISDEAL:
            return _on_a_misdeal()
        case DisputeKind.TABLE_TALK:
            moving = [_typed(Effect.MOVE_TRICKS, "Move tricks")] if hand_of(dispute) and not is_from_paper else []
            return [*_on_conduct(), *moving, *_disqualifications(sheet, Cause.CHEATING)]
        case DisputeKind.SLOW_PLAY:
            return [*_on_conduct(), *_disqualifications(sheet, Cause.SLOW_PLAY)]
        case DisputeKind.LANGUAGE:
            return _on_conduct()
        case _:
            return [LikelyRuling(key="none", label="Play on", sentence="Play on.")]


def decision_on(likely: LikelyRuling, dispute: Dispute, sheet: Sheet) -> Decision:
    """A first ruling, which takes the hand's bids from the sheet."""
    number = hand_of(dispute)
    hand = without_rulings(hand_at(sheet.play, number)) if number else None
    return Decision(
        words=likely.sentence, effect=likely.effect, rulings_seen=0, team=likely.team, hand=hand, cause=likely.cause
    )


def _on_an_offence(dispute: Dispute, sheet: Sheet, effect: Effect, verb: str) -> list[LikelyRuling]:
    cleared = LikelyRuling(key="none", label=f"No {effect}: play on", sentence=f"There was no {effect}. Play on.")
    if hand_of(dispute) is None:
        return [cleared]
    hand = hand_at(sheet.play, hand_of(dispute) or 0)
    is_on_paper = not sheet.pen_phone and not has_begun(hand)
    found = []
    for team in TEAMS:
        name = team_name(seated(sheet, hand_of(dispute)), team)
        sentence = sentence_for(effect, name)
        ruling = LikelyRuling(key=f"{effect}-{team}", label=f"{name} {verb}", sentence=sentence, team=team)
        if is_on_paper:
            sentence += f" The table scores the {effect} on its paper."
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


def _on_a_misdeal() -> list[LikelyRuling]:
    """Neither is a replay: a call made during the deal names the hand before, which must stand."""
    return [
        LikelyRuling(
            key="misdeal",
            label="A misdeal: deal again",
            sentence="It is a misdeal. The scorekeeper marks it, and the cards are dealt again.",
        ),
        LikelyRuling(key="none", label="No misdeal: play on", sentence="The deal stands. Play on."),
    ]


def _on_conduct() -> list[LikelyRuling]:
    return [
        LikelyRuling(key="none", label="No offence: play on", sentence="No rule was broken. Play on."),
        LikelyRuling(
            key="reminder", label="A reminder: play on", sentence="The table is reminded of the rules. Play on."
        ),
    ]


def _disqualifications(sheet: Sheet, cause: Cause) -> list[LikelyRuling]:
    names = {team: team_name(seated(sheet), team) for team in TEAMS}
    return [
        LikelyRuling(
            key=f"disqualify-{team}",
            label=f"Disqualify {name}",
            sentence=sentence_for(Effect.DISQUALIFY, name),
            effect=Effect.DISQUALIFY,
            team=team,
            cause=cause,
        )
        for team, name in names.items()
    ]


def _typed(effect: Effect, label: str) -> LikelyRuling:
    return LikelyRuling(key=effect, label=label, sentence="", effect=effect, needs_typing=True)
