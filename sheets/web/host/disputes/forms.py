"""The forms of a dispute: what it is about, what each side says, the ruling, and later notes."""

from dataclasses import replace

from wtforms import Form, FormField, HiddenField, RadioField, SelectField

from sheets.disputes.calls import MAX_TESTIMONY, hand_of
from sheets.disputes.likely_rulings import LikelyRuling, decision_on, likely_rulings, sentence_for
from sheets.disputes.rulings import (
    CAUSE_NAMES,
    NEEDS_A_TEAM,
    Cause,
    Decision,
    HandNeeded,
    effects_for,
    hand_needed,
    likely_effect,
)
from sheets.ledger.absences import seated
from sheets.ledger.rulings import MAX_WORDS
from sheets.ledger.sheet import Sheet, current_number, hand_at
from sheets.ledger.vocabulary import Effect
from sheets.rules.gamefile import MAX_POINTS
from sheets.rules.hand import TRICKS, Bid, Hand, has_begun
from sheets.rules.reading import InvalidError
from sheets.rules.seats import PARTNERS, SEATS, TEAMS, Team
from sheets.rules.settings import MAX_HANDS, Rules
from sheets.rules.words import bid_text, hand_name, team_name
from sheets.store.event_models import Dispute
from sheets.store.vocabulary import HOSTS_OWN, KIND_NAMES, DisputeKind
from sheets.web.host.action import FormData
from sheets.web.host.forms.fields import FigureField, choices, line
from sheets.web.host.forms.hand import HandForm, boxes_of

_EFFECT_NAMES = {
    Effect.NONE: "No effect on the score",
    Effect.BID: "Change one bid",
    Effect.CORRECT: "Correct the hand",
    Effect.RENEGE: "Renege",
    Effect.MISBID: "Misbid",
    Effect.ADJUST: "Adjust points",
    Effect.MOVE_TRICKS: "Move tricks",
    Effect.REPLAY: "Replay the hand",
    Effect.FORFEIT: "Forfeit",
    Effect.DISQUALIFY: "Disqualify",
}
_HEARD_OR_NOT = {"heard": "Heard", "declined": "Declined"}
_NOBODY = "nobody"
_HANDS_A_TABLE_MAY_BE_AHEAD = 8


class AboutForm(Form):
    kind = SelectField("About")
    hand = SelectField("Hand")

    def __init__(self, sent: FormData, sheet: Sheet, dispute: Dispute | None = None) -> None:
        furthest = _latest_hand(sheet)
        if dispute:
            super().__init__(sent, kind=dispute.kind, hand=hand_of(dispute) or "")
            furthest = max(furthest, hand_of(dispute) or 0)
        else:
            super().__init__(sent, hand=furthest)
        self.kinds = dict(KIND_NAMES)
        if not (sheet.play.game.setup.rules.alt or (dispute and dispute.kind is DisputeKind.MISBID)):
            del self.kinds[DisputeKind.MISBID]
        self.kind.choices = choices(self.kinds)
        numbers = range(1, min(MAX_HANDS, furthest + _HANDS_A_TABLE_MAY_BE_AHEAD) + 1)
        names = {number: hand_name(sheet.play.game.setup, number) for number in numbers}
        self.hand.choices = choices({"": "No one hand", **names})

    @property
    def chosen_kind(self) -> DisputeKind:
        return DisputeKind(self.kind.data)

    @property
    def chosen_hand(self) -> int | None:
        return int(self.hand.data) if self.hand.data else None


def _latest_hand(sheet: Sheet) -> int:
    play = sheet.play
    between_hands = play.game.hands and not has_begun(play.current)
    return len(play.game.hands) if between_hands else current_number(play)


def _possible_bids(rules: Rules) -> list[Bid]:
    nils = [name for name, worth in (("nil", rules.nil), ("blind-nil", rules.blind_nil)) if worth is not None]
    blind = [f"blind-{bid}" for bid in range(rules.blind_bid, TRICKS + 1)] if rules.blind_bid else []
    return [*range(1, TRICKS + 1), *nils, *blind]


class NoteForm(Form):
    note = line("The note", MAX_TESTIMONY, tall=True)
    whose = SelectField("It is", default=HOSTS_OWN)

    def __init__(self, sent: FormData, sheet: Sheet) -> None:
        super().__init__(sent)
        teams = {team: f"What {team_name(seated(sheet), team)} say" for team in TEAMS}
        self.whose.choices = choices({HOSTS_OWN: "My own note", **teams})


class PrecedentForm(Form):
    precedent = line(
        "What the club takes from it",
        MAX_TESTIMONY,
        required=False,
        tall=True,
        description="Hosts see it with this rule, at every event. Empty it to take the mark off.",
    )

    def __init__(self, sent: FormData, dispute: Dispute) -> None:
        super().__init__(sent, obj=dispute)


class HearingForm(Form):
    """Each side's testimony, and the ruling: either one of the `likely` ones, or an `effect` with its figures."""

    NS = line("", MAX_TESTIMONY, required=False, tall=True)
    NS_heard = RadioField(choices=choices(_HEARD_OR_NOT), validate_choice=False)
    EW = line("", MAX_TESTIMONY, required=False, tall=True)
    EW_heard = RadioField(choices=choices(_HEARD_OR_NOT), validate_choice=False)

    likely = HiddenField()
    words = line(
        "Your own words", MAX_WORDS, required=False, tall=True, description="The table and the printed sheet show them."
    )
    effect = RadioField("Its effect")
    team = SelectField("The team that it is about", default="")
    points = FigureField("Points to add; with a minus to take away", -MAX_POINTS, MAX_POINTS)
    tricks = FigureField("Tricks that it gives to the other team", 1, TRICKS, default=3)
    cause = SelectField("For", choices=choices({"": "Choose", **CAUSE_NAMES}), default="")
    who = RadioField("Whom it concerns", validate_choice=False)
    bid = RadioField("The bid that was made", validate_choice=False)
    hand = FormField(HandForm)
    rulings_seen = HiddenField()

    def __init__(self, sent: FormData, sheet: Sheet, dispute: Dispute) -> None:
        self._sheet = sheet
        self._dispute = dispute
        self._number = hand_of(dispute) or 1
        hand = hand_at(sheet.play, self._number)
        boxes = {**boxes_of(hand), "offence": ""}  # Whether there was one is what the host is deciding.
        super().__init__(sent, hand=boxes, effect=likely_effect(dispute), rulings_seen=len(dispute.rulings))
        self.is_typed = bool(sent and "effect" in sent)
        """Whether the host is choosing among all the effects, and not among the likely rulings."""
        self.setup = seated(sheet, hand_of(dispute))
        self.effect.choices = choices({effect: _EFFECT_NAMES[effect] for effect in effects_for(dispute)})
        self._names: dict[str, str] = {team: team_name(self.setup, team) for team in TEAMS}
        self.team.choices = choices({"": "Choose", **self._names, "both": "Both teams"})
        self._sides: dict[str, str] = {seat: self.setup.players[seat] for seats in PARTNERS.values() for seat in seats}
        self._sides |= self._names
        self.who.choices = choices({**self._sides, _NOBODY: "Nobody"})
        self._bids = {str(bid): bid for bid in _possible_bids(self.setup.rules)}
        self.bid.choices = choices({key: bid_text(bid) for key, bid in self._bids.items()})
        for team in TEAMS:
            self[team].label.text = f"What {self._names[team]} say"

    def said(self) -> dict[Team, str | None]:
        """The sides that this form has heard, with any note. None is for one that declined."""
        said: dict[Team, str | None] = {}
        for team in TEAMS:
            mark = self[f"{team}_heard"].data
            if self[team].data or mark == "heard":
                said[team] = self[team].data
            elif mark == "declined":
                said[team] = None
        return said

    def start_typing(self, key: str) -> None:
        """Turns to all the effects, beginning from the likely ruling with this key, if there is one."""
        self.is_typed = True
        if likely := self._likely_ruling(key):
            self.effect.data = likely.effect
            self.team.data = likely.team or ""
            self.who.data = likely.who or self.who.data

    def _likely_ruling(self, key: str) -> LikelyRuling | None:
        return next((likely for likely in likely_rulings(self._dispute, self._sheet) if likely.key == key), None)

    @property
    def effects_needing_tricks(self) -> list[Effect]:
        return [effect for effect in Effect if hand_needed(effect, self.setup.rules) is HandNeeded.BIDS_AND_TRICKS]

    def decision(self) -> Decision:
        return self._typed_decision() if self.is_typed else self._likely_decision()

    def _likely_decision(self) -> Decision:
        if not self.likely.data:
            raise InvalidError("Choose a ruling.")
        likely = self._likely_ruling(self.likely.data)
        if likely is None:
            raise InvalidError("The dispute or its hand has changed, and that ruling no longer fits. Choose again.")
        room = MAX_WORDS - len(likely.sentence) - 1
        if len(self.words.data) > room:
            raise InvalidError(f"After this ruling's sentence there is room for {room} characters of your own.")
        words = f"{likely.sentence} {self.words.data}".strip()
        if likely.needs_someone and not self.who.data:
            raise InvalidError("Say whom it concerns: a player, a team, or nobody.")
        decision = decision_on(likely, self._dispute, self._sheet)
        return replace(decision, words=words, who=likely.who or self._named(likely.team))

    def _named(self, team: str | None) -> str | None:
        """A ruling against a team can concern only that team, or one of its players."""
        who = self.who.data if self.who.data in self._sides else None
        if who and team in TEAMS and who not in team:
            raise InvalidError(f"This ruling is about {self._names[team]}, but {self._sides[who]} is marked.")
        return who

    def _typed_decision(self) -> Decision:
        effect = Effect(self.effect.data)
        seen = str(self.rulings_seen.data)
        # Whoever is marked says which team it is, if the host has not.
        self.team.data = self.team.data or next(
            (team for team in TEAMS if (self.who.data or "?") in team and effect in NEEDS_A_TEAM), ""
        )
        return Decision(
            words=self.words.data or sentence_for(effect, self._names.get(self.team.data, "")),
            effect=effect,
            rulings_seen=int(seen) if seen.isdecimal() and len(seen) < 5 else -1,
            team=self.team.data or None,
            points=self.tricks.number if effect is Effect.MOVE_TRICKS else self.points.number,
            hand=self._typed_hand(effect),
            cause=Cause(self.cause.data) if self.cause.data else None,
            who=self._named(self.team.data if effect in NEEDS_A_TEAM else None),
        )

    def _ruled_bid(self) -> Hand:
        bidder = next((bidder for bidder in (*SEATS, *TEAMS) if bidder == self.who.data), None)
        if bidder is None or self.bid.data not in self._bids:
            raise InvalidError("Say whose bid it is, and what was bid.")
        return Hand(bids={bidder: self._bids[self.bid.data]})

    def _typed_hand(self, effect: Effect) -> Hand | None:
        if effect is Effect.BID:
            return self._ruled_bid()
        needed = hand_needed(effect, self.setup.rules)
        if needed is HandNeeded.NOTHING:
            return None
        # A ruling on an offence with no tricks typed gets its own message, from the rulings.
        has_tricks = effect is Effect.CORRECT or any(self.hand[team].data for team in TEAMS)
        return self.hand.form.read(self.setup, self._number, bids_only=needed is HandNeeded.BIDS or not has_tricks)
