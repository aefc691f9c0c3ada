"""Each round's clock, and each table's time, as hosts' decisions leave them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from sheets.common.now import MINUTE_MS
from sheets.ledger.hosted import Clock, clock_ends_at
from sheets.weekend import deeds
from sheets.weekend.inputs import Decision


def clock_running_from(moment: int, extra: int) -> Clock:
    """Gives a clock whose limit ends at `moment`. A limit is a minute at the least."""
    return Clock(started_at=moment - MINUTE_MS, minutes=1, extra=extra)


def has_run_out(clock: Clock | None, now: int) -> bool:
    ends_at = clock_ends_at(clock)
    return ends_at is not None and ends_at <= now


@dataclass(frozen=True, kw_only=True)
class RoundClock:
    started_at: int | None = None
    minutes: int | None = None
    """None for no limit."""
    set_at: int = 0
    """When a host last set the limit."""
    called_at: int | None = None
    """When the round's time ended, if a host has called it. That is never after its limit."""
    called_by: str | None = None
    """The key of the decision that last called it, if that is to stop its tables."""

    def with_extra(self, extra: int) -> Clock | None:
        """Gives the clock for a table whose extra minutes run from the round's end."""
        if self.called_at is not None:
            return clock_running_from(self.called_at, extra)
        if self.started_at is None:
            return None
        return Clock(started_at=self.started_at, minutes=self.minutes, extra=extra)

    @property
    def ends_at(self) -> int | None:
        return clock_ends_at(self.with_extra(0))

    def is_over(self, now: int) -> bool:
        return self.called_at is not None or has_run_out(self.with_extra(0), now)


@dataclass(frozen=True)
class Extra:
    """The minutes that one table has been given."""

    minutes: int = 0
    since: int | None = None
    """None if they run from the round's end."""


class Clocks:
    def __init__(self, round_ids: Mapping[str, int], in_force: Iterable[tuple[Decision, deeds.OfTime]]) -> None:
        """`round_ids` gives each game's round of play, by its code."""
        self._round_ids = round_ids
        self._rounds: dict[int, RoundClock] = {}
        self._extras: dict[str, Extra] = {}
        for decision, deed in in_force:
            self._take(deed, decision)

    def of_round(self, round_id: int) -> RoundClock:
        return self._rounds.get(round_id) or RoundClock()

    def extra_of(self, code: str) -> Extra:
        return self._extras.get(code) or Extra()

    def of_game(self, code: str) -> Clock | None:
        """Gives the clock that its sheet should have."""
        extra = self.extra_of(code)
        if extra.since is not None:
            return clock_running_from(extra.since, extra.minutes)
        return self.of_round(self._round_ids[code]).with_extra(extra.minutes)

    def _take(self, deed: deeds.OfTime, decision: Decision) -> None:
        match deed:
            case deeds.Limit() if deed.round_of in self._round_ids:
                self._set_limit(self._round_ids[deed.round_of], deed, decision)
            case deeds.CallTime() if deed.round_of in self._round_ids:
                self._call_time(self._round_ids[deed.round_of], deed.at, None if deed.is_recovered else decision.key)
            case deeds.MoreTime() if deed.table_of in self._round_ids:
                self._extras[deed.table_of] = self._with_more(deed)
            case deeds.OwnTime():
                self._extras[deed.table_of] = Extra(deed.minutes, deed.since)
            case deeds.Jump():
                self._move_by(deed.by)

    def _with_more(self, deed: deeds.MoreTime) -> Extra:
        if has_run_out(self.of_game(deed.table_of), deed.at):
            return Extra(deed.minutes, deed.at)
        extra = self.extra_of(deed.table_of)
        return Extra(extra.minutes + deed.minutes, extra.since)

    def _set_limit(self, round_id: int, deed: deeds.Limit, decision: Decision) -> None:
        fresh = RoundClock(started_at=deed.started_at, minutes=deed.minutes, set_at=deed.at)
        if fresh.is_over(deed.at):
            # Hands that were begun under the old limit count, so time ends now and not at the new one.
            self._rounds[round_id] = replace(self._call_time(round_id, deed.at, decision.key), minutes=deed.minutes)
            return
        self._rounds[round_id] = fresh
        for code, extra in self._extras.items():
            if self._round_ids.get(code) == round_id and (extra.since or 0) <= deed.at:
                self._extras[code] = Extra(extra.minutes)

    def _call_time(self, round_id: int, at: int, called_by: str | None) -> RoundClock:
        clock = self.of_round(round_id)
        self._rounds[round_id] = replace(clock, called_at=min(clock.ends_at or at, at), called_by=called_by)
        return self._rounds[round_id]

    def _move_by(self, jump: int) -> None:
        def moved(moment: int | None) -> int | None:
            return None if moment is None else max(MINUTE_MS, moment + jump)

        for round_id, clock in self._rounds.items():
            self._rounds[round_id] = replace(
                clock, started_at=moved(clock.started_at), set_at=clock.set_at + jump, called_at=moved(clock.called_at)
            )
        for code, extra in self._extras.items():
            self._extras[code] = Extra(extra.minutes, moved(extra.since))
