"""The rounds in play, with their clocks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.common.now import now_ms
from sheets.desk.events.clock import clock_of, time_matters, usual_length
from sheets.desk.events.games import GameSheet
from sheets.presenters.times import minutes_until, time_left
from sheets.rules.settings import Rules
from sheets.store.event_models import RoundOfPlay, ScheduledGame
from sheets.weekend.clocks import RoundClock


@dataclass(frozen=True, kw_only=True)
class RoundInPlay:
    row: RoundOfPlay
    clock: RoundClock
    name: str
    """Told apart from any other round in play that has the same one."""
    rules: Rules

    @property
    def is_started(self) -> bool:
        return self.clock.started_at is not None

    @property
    def is_called(self) -> bool:
        return self.clock.called_at is not None

    @property
    def ends_at(self) -> int | None:
        return self.clock.ends_at

    @property
    def minutes_left(self) -> int:
        return minutes_until(self.ends_at or 0)

    @property
    def milliseconds_left(self) -> int:
        return max(0, (self.ends_at or 0) - now_ms())

    @property
    def has_been_set(self) -> bool:
        return self.is_started or self.is_called

    @property
    def time_left(self) -> str:
        """Empty if there is no limit."""
        return "Time called" if self.is_called else time_left(self.ends_at)

    @property
    def length(self) -> int | None:
        """The clock's limit; before it is started, the one to offer."""
        return self.clock.minutes if self.is_started else usual_length(self.rules)

    @property
    def stops_at_once(self) -> bool:
        return self.rules.time_called == "stop"


def rounds_in_play(games: Sequence[GameSheet]) -> list[RoundInPlay]:
    """Those with a game that is in play, or that more time would restart."""
    timed = [loaded for loaded in games if time_matters(loaded.sheet)]
    rules = {loaded.game.round_of_play: loaded.sheet.play.game.setup.rules for loaded in timed}
    names = round_names([loaded.game for loaded in timed])
    return [RoundInPlay(row=row, clock=clock_of(row), name=name, rules=rules[row]) for row, name in names.items()]


def round_names(games: Sequence[ScheduledGame]) -> dict[RoundOfPlay, str]:
    """These games' rounds, oldest first. A name that comes again is numbered, like "Round 1 (2)"."""
    names = {}
    uses: Counter[str] = Counter()
    for row in sorted({game.round_of_play for game in games}, key=lambda row: row.id):
        uses[row.name] += 1
        names[row] = row.name if uses[row.name] == 1 else f"{row.name} ({uses[row.name]})"
    return names
