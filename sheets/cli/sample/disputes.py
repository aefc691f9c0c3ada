"""The sample event's disputes, which are enough to fill a casebook."""

from dataclasses import dataclass, replace

from sheets.desk.events.games import sheet_of
from sheets.disputes import calls, rulings
from sheets.disputes.likely_rulings import decision_on, likely_rulings
from sheets.store.event_models import ScheduledGame
from sheets.store.vocabulary import DisputeKind


@dataclass(frozen=True)
class SampleDispute:
    kind: DisputeKind
    ruling: str
    """The key of a likely one."""
    said: str
    who: str | None = None
    precedent: str = ""
    times: int = 1


SAMPLE_DISPUTES = (
    SampleDispute(DisputeKind.RENEGE, "renege-E", "A heart was trumped, then a heart was led."),
    SampleDispute(DisputeKind.SLOW_PLAY, "reminder", "Each bid takes a minute.", who="W", times=2),
    SampleDispute(
        DisputeKind.CARD, "face-up-E", "It fell face up.", precedent="A card on the floor counts as dropped."
    ),
    SampleDispute(DisputeKind.BID, "none", "We heard a four."),
    SampleDispute(DisputeKind.TABLE_TALK, "reminder", "They sighed at the lead.", who="EW"),
    SampleDispute(DisputeKind.CLAIM, "play-out", "They threw in the last three.", who="W"),
)


def hear_and_rule(game: ScheduledGame, host: str, sample: SampleDispute) -> None:
    for _ in range(sample.times):
        call = calls.call_host(game, sample.kind, 1)
        calls.record_testimonies(call, host, {"NS": sample.said, "EW": None})
        sheet = sheet_of(game)
        [likely] = [likely for likely in likely_rulings(call, sheet) if likely.key == sample.ruling]
        rulings.rule(call, host, replace(decision_on(likely, call, sheet), who=sample.who or likely.who))
        calls.mark_precedent(call, sample.precedent)
