"""Players' conduct across an event. A record that is struck out stays to be read, and counts for nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sheets.common.now import MINUTE_MS
from sheets.weekend.deeds import Conduct
from sheets.weekend.inputs import Decision
from sheets.weekend.people import Person
from sheets.weekend.vocabulary import ConductStep

# The rule book's steps for offensive language, mildest first.
LADDER = (ConductStep.WARNING, ConductStep.OUT, ConductStep.REMOVED)
BOARD_STEPS = (ConductStep.BARRED, ConductStep.REINSTATED)
STEP_NAMES = {
    ConductStep.WARNING: "Warning",
    ConductStep.OUT: "Two hours out of the room",
    ConductStep.REMOVED: "Removal from the tournament",
    ConductStep.BARRED: "Barred by the board from further play",
    ConductStep.REINSTATED: "Ban lifted",
    ConductStep.DISQUALIFIED: "Disqualified",
    ConductStep.DISQUALIFICATION_WITHDRAWN: "Disqualification withdrawn by a further ruling",
}
_OUT_MINUTES = 120


@dataclass(frozen=True, kw_only=True)
class Record:
    person: Person
    step: ConductStep
    deed: Conduct
    decision: Decision
    position: int

    @property
    def host(self) -> str:
        return str(self.deed.struck["host"]) if self.deed.struck else self.decision.host

    @property
    def at(self) -> int:
        return int(self.deed.struck["at"]) if self.deed.struck else self.decision.at

    @property
    def struck_because(self) -> str | None:
        return str(self.deed.struck["because"]) if self.deed.struck else None

    @property
    def returns_at(self) -> int | None:
        """Says when a player who was sent out of the room may come back."""
        is_sent_out = self.step is ConductStep.OUT and not self.deed.struck
        return self.at + _OUT_MINUTES * MINUTE_MS if is_sent_out else None


def standing(records: Iterable[Record]) -> list[Record]:
    return [record for record in records if not record.deed.struck]


def next_step(records: Sequence[Record]) -> ConductStep:
    """Gives the step of the ladder after the sternest one taken so far."""
    reached = max((LADDER.index(record.step) for record in standing(records) if record.step in LADDER), default=-1)
    return LADDER[min(reached + 1, len(LADDER) - 1)]


def has_next_step(records: Sequence[Record]) -> bool:
    """Says whether one person is neither barred nor at the top of the ladder."""
    return not barred_among(records) and all(record.step is not LADDER[-1] for record in standing(records))


def barred_among(records: Sequence[Record]) -> set[int | str]:
    """Gives the identities of those whose ban is in force."""
    last_word = {record.person.identity: record.step for record in standing(records) if record.step in BOARD_STEPS}
    return {identity for identity, step in last_word.items() if step is ConductStep.BARRED}
