"""What a ruling would do, shown before it is made."""

import hashlib
from dataclasses import dataclass, replace

from sheets.desk.events.games import hosted_part
from sheets.disputes.rulings import Decision
from sheets.ledger.absences import seated
from sheets.ledger.hosted import ruled_hands
from sheets.ledger.rulings import effect_text
from sheets.ledger.sheet import Sheet, current_number, hand_at, is_locked
from sheets.ledger.signing import statement_of
from sheets.ledger.vocabulary import Effect
from sheets.rules.seats import TEAMS
from sheets.rules.words import figure, hand_name, signed, team_name, verdict


@dataclass(frozen=True, kw_only=True)
class ScoreChange:
    team: str
    now: str
    after: str
    by: str
    """The difference, with its sign."""


@dataclass(frozen=True, kw_only=True)
class Consequences:
    scores: list[ScoreChange]
    effect: str
    lines: list[str]
    """What follows from the effect."""
    ends_the_game: bool
    """Or ends it in another way."""
    digest: str
    """Sent back, it says that the host has seen what this very ruling does to this very sheet."""

    @property
    def changes_the_score(self) -> bool:
        return any(score.now != score.after for score in self.scores)


def consequences(decision: Decision, before: Sheet, after: Sheet) -> Consequences:
    setup = seated(after)
    ruling = hosted_part(after).rulings[-1]
    lines = []
    if ruling.hand and ruling.effect not in (Effect.REPLAY, Effect.BID) and ruling.hand >= current_number(after.play):
        hand = hand_name(setup, ruling.hand)
        lines.append(f"{hand} is not finished on this sheet yet. The score changes when it is.")
        if not before.pen_phone:
            lines.append("A table that keeps score on paper must write this on its paper.")
    lines += _offences_left(before, after)
    if after.play.result.outcome or before.play.result.outcome:
        lines.append(". ".join(verdict(setup, after.play.result) or ["The game goes on."]))
    if is_locked(before):
        lines.append("The signatures stand." if is_locked(after) else "This voids the signatures.")
    scores = [
        ScoreChange(
            team=team_name(setup, team),
            now=figure(before.play.result.tallies[team].score),
            after=figure(after.play.result.tallies[team].score),
            by=signed(after.play.result.tallies[team].score - before.play.result.tallies[team].score),
        )
        for team in TEAMS
    ]
    # The words and the player are left out, so that a host can give them and confirm in one step.
    seen = (replace(decision, words="", who=None), statement_of(after.play), lines)
    return Consequences(
        scores=scores,
        effect=effect_text(seated(after, ruling.hand), ruling),
        lines=lines,
        ends_the_game=after.play.result.outcome not in (None, before.play.result.outcome),
        digest=hashlib.sha256(ascii(seen).encode()).hexdigest()[:16],
    )


def _offences_left(before: Sheet, after: Sheet) -> list[str]:
    """Taking back a ruling does not take back a renege or a misbid that the table itself wrote."""
    lines = []
    for number in sorted(ruled_hands(before.hosted).keys() - ruled_hands(after.hosted).keys()):
        hand = hand_at(after.play, number)
        if hand.renege or hand.misbid or hand.reneges:
            name = hand_name(after.play.game.setup, number)
            offence = "misbid" if hand.misbid else "renege"
            lines.append(f"{name} keeps the {offence} that the table wrote. To remove it, choose “Correct the hand”.")
    return lines
