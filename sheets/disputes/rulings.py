"""Ruling on a dispute: what each effect needs, what it does to a hand, and recording it."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from sheets.common.now import now_ms
from sheets.desk.events.games import NewEntry, hosted_part, new_entry, preview, sheet_of, write_as_host
from sheets.desk.events.people import names_of_side, record_disqualification
from sheets.disputes.calls import hand_of, is_cancelled, unheard_teams
from sheets.ledger.absences import seated
from sheets.ledger.hosted import ruled_hands
from sheets.ledger.rulings import effect_text
from sheets.ledger.sheet import Sheet, hand_at
from sheets.ledger.vocabulary import Effect, EntryKind
from sheets.rules.gamefile import write_hand
from sheets.rules.hand import Hand, without_rulings
from sheets.rules.reading import InvalidError
from sheets.rules.seats import TEAMS, Team
from sheets.rules.settings import Rules
from sheets.rules.words import figure, hand_name
from sheets.store.event_models import Dispute, RulingRow
from sheets.store.vocabulary import DisputeKind

RULE_GIVEN = "rule-given"
ENDS_THE_GAME = (Effect.FORFEIT, Effect.DISQUALIFY)
NEEDS_A_TEAM = (Effect.RENEGE, Effect.MISBID, Effect.ADJUST, Effect.MOVE_TRICKS, *ENDS_THE_GAME)
FIXES_THE_HAND = (Effect.CORRECT, Effect.RENEGE, Effect.MISBID)
_LIKELY_EFFECTS = {DisputeKind.BID: Effect.BID, DisputeKind.RENEGE: Effect.RENEGE, DisputeKind.MISBID: Effect.MISBID}


class Cause(StrEnum):
    """What a team may be disqualified for."""

    CHEATING = "cheating"
    SLOW_PLAY = "slow-play"
    LOSING = "losing"


CAUSE_NAMES = {Cause.CHEATING: "Cheating", Cause.SLOW_PLAY: "Slow play", Cause.LOSING: "Losing on purpose"}


class HandNeeded(Enum):
    """How much of the disputed hand a host has to give."""

    NOTHING = auto()
    BIDS = auto()
    BIDS_AND_TRICKS = auto()


@dataclass(frozen=True, kw_only=True)
class Decision:
    words: str
    effect: Effect
    rulings_seen: int
    """How many rulings the dispute had on the host's page."""
    team: str | None = None
    """A team, or "both"."""
    points: int | None = None
    """Or the number of tricks to move."""
    hand: Hand | None = None
    """As the host gave it, before the effect is applied."""
    cause: Cause | None = None
    """Of a disqualification. It goes on the players' records, and not on the sheet."""
    who: str | None = None
    """The seat or the team that it concerns, if not `team`. Only hosts see it."""
    verdict: str = ""
    """Which of the likely rulings it is, if any."""
    label: str = ""
    """What was decided, in a few words, if the effect does not say."""


def effects_for(dispute: Dispute) -> list[Effect]:
    return list(Effect) if hand_of(dispute) else [Effect.NONE, *ENDS_THE_GAME]


def likely_effect(dispute: Dispute) -> Effect:
    return _LIKELY_EFFECTS.get(dispute.kind, Effect.NONE) if hand_of(dispute) else Effect.NONE


def hand_needed(effect: Effect, rules: Rules) -> HandNeeded:
    if effect not in FIXES_THE_HAND:
        return HandNeeded.NOTHING
    played_out = effect is Effect.CORRECT or (effect is Effect.RENEGE and rules.renege_tricks)
    return HandNeeded.BIDS_AND_TRICKS if played_out else HandNeeded.BIDS


def ruled_hand(hand: Hand, effect: Effect, offenders: Team, rules: Rules) -> Hand:
    """What a renege or a misbid makes of a hand. It ends there, unless the club's reneges cost tricks."""
    if effect is Effect.MISBID:
        return replace(hand, misbid=offenders, renege=None, tricks=None, nil_tricks={})
    if not rules.renege_tricks:
        return replace(hand, renege=offenders, misbid=None, tricks=None, nil_tricks={})
    if not (hand.tricks or hand.renege or hand.misbid):
        raise InvalidError("Under these rules the hand is played out. Rule once you can type its tricks.")
    reneges = {**hand.reneges, offenders: hand.reneges.get(offenders) or 1}
    return replace(hand, reneges={team: reneges[team] for team in TEAMS if team in reneges})


def require_ready(dispute: Dispute, decision: Decision, just_heard: Collection[Team] = ()) -> None:
    """`just_heard` are the teams whose testimonies will be recorded with the ruling."""
    if len(dispute.rulings) != decision.rulings_seen:
        raise InvalidError("Another host has just ruled on this, and that ruling stands. Yours was not recorded.")
    if dispute.closed_at and not dispute.rulings and not is_cancelled(dispute):
        raise InvalidError("This was closed with no ruling. Open a new dispute.")
    is_an_answer = decision.verdict == RULE_GIVEN  # A question has no sides.
    if not is_an_answer and any(team not in just_heard for team in unheard_teams(dispute)):
        raise InvalidError("Each side must be heard, or offered the chance, before a ruling.")


def sheet_after(dispute: Dispute, sheet: Sheet, host: str, decision: Decision) -> Sheet:
    """The sheet as this ruling would leave it. Nothing is recorded."""
    after = preview(sheet, host, [_entry_for(dispute, sheet, decision)])
    _require_mistake_gone(dispute, after)
    return after


def rule(dispute: Dispute, host: str, decision: Decision) -> RulingRow:
    """A dispute that already has a ruling gets a further one, which mends it."""
    require_ready(dispute, decision)
    before = sheet_of(dispute.game)
    sheet_after(dispute, before, host, decision)
    sheet = write_as_host(dispute.game, host, _entry_for(dispute, before, decision))
    ruling = hosted_part(sheet).rulings[-1]
    if decision.effect is Effect.DISQUALIFY and decision.cause:
        record_disqualification(dispute.game, sheet, ruling, CAUSE_NAMES[decision.cause])
    row = RulingRow(
        sequence=len(dispute.rulings) + 1,
        entry_id=ruling.id,
        words=decision.words,
        effect=effect_text(seated(sheet, ruling.hand), ruling),
        verdict=decision.verdict or decision.effect,
        decided=decision.label,
        concerns="\n".join(names_of_side(seated(sheet, hand_of(dispute)), decision.who or ruling.team)),
        scores=_change_of_scores(before, sheet),
        host=host,
        at=now_ms(),
    )
    dispute.rulings.append(row)
    dispute.answered_by = dispute.answered_by or host
    dispute.closed_at = dispute.closed_at or now_ms()
    return row


def _change_of_scores(before: Sheet, after: Sheet) -> str:
    was, now = (
        " to ".join(figure(sheet.play.result.tallies[team].score) for team in TEAMS) for sheet in (before, after)
    )
    return "" if was == now else f"{was} became {now}"


def _entry_for(dispute: Dispute, sheet: Sheet, decision: Decision) -> NewEntry:
    _require_complete(decision)
    fields: dict[str, object] = {"words": decision.words, "effect": decision.effect, "about": hand_of(dispute)}
    if decision.effect in NEEDS_A_TEAM:
        fields["team"] = decision.team
    if decision.effect in (Effect.ADJUST, Effect.MOVE_TRICKS):
        fields["points"] = decision.points
    if decision.effect in FIXES_THE_HAND:
        fields["to"] = write_hand(_hand_after(decision, sheet.play.game.setup.rules))
    if decision.effect is Effect.BID:
        fields["to"] = write_hand(decision.hand or Hand())
    fields["mends"] = dispute.rulings[-1].entry_id if dispute.rulings else None
    return new_entry(EntryKind.RULING, **fields)


def _hand_after(decision: Decision, rules: Rules) -> Hand:
    hand = decision.hand or Hand()
    if decision.effect is Effect.CORRECT:
        return hand
    [offenders] = [team for team in TEAMS if team == decision.team]
    return ruled_hand(hand, decision.effect, offenders, rules)


def _require_complete(decision: Decision) -> None:
    teams = (*TEAMS, "both") if decision.effect in ENDS_THE_GAME else TEAMS
    if decision.effect in NEEDS_A_TEAM and decision.team not in teams:
        raise InvalidError("Choose the one team that this is about.")
    if decision.effect is Effect.DISQUALIFY and decision.cause is None:
        raise InvalidError("Say what the disqualification is for.")


def _require_mistake_gone(dispute: Dispute, after: Sheet) -> None:
    """A hand that a ruling cut short has no tricks to go back to, once play has moved on. A host must give them."""
    mended_ids = {row.entry_id for row in dispute.rulings}
    mistakes = [ruling for ruling in hosted_part(after).rulings if ruling.id in mended_ids and ruling.fixed]
    number = hand_of(dispute)
    if not mistakes or number is None or number in ruled_hands(after.hosted):
        return
    left = without_rulings(hand_at(after.play, number))
    as_the_table_wrote = without_rulings(mistakes[0].overrode or Hand())
    if left != as_the_table_wrote and any(left == mistake.fixed for mistake in mistakes):
        hand = hand_name(after.play.game.setup, number)
        raise InvalidError(
            f"{hand} would still be scored as it was ruled: its tricks were never written, and play has moved on. "
            "Choose “Correct the hand”, and type the tricks that were really taken. "
            "If it was not played out, have it played now, and type that result."
        )
