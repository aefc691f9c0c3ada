"""After a restore, the clocks that come back on a sheet say what hosts had decided about its time, and its round's."""

from collections.abc import Mapping, Sequence
from typing import Any

from sheets.common.now import MINUTE_MS
from sheets.desk.events.clock import clock_of
from sheets.desk.events.draft import decide
from sheets.desk.events.games import sheet_of
from sheets.desk.events.weekends import weekend_of
from sheets.ledger.hosted import Clock
from sheets.ledger.revisions import in_force
from sheets.ledger.vocabulary import EntryKind
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.games import first_code_in
from sheets.weekend.clocks import Extra, RoundClock, has_run_out
from sheets.weekend.deeds import CallTime, Limit, MoreTime, OwnTime


def follow_clocks(game: ScheduledGame, entries: Sequence[Mapping[str, Any]]) -> None:
    counted = {entry["id"] for entry in in_force(sheet_of(game).log)}
    for entry in entries:
        if entry["kind"] == EntryKind.CLOCK and entry["id"] in counted:
            _follow(game, Clock(entry["started_at"], entry.get("minutes"), entry["extra"]), entry["at"])


def _follow(game: ScheduledGame, clock: Clock, at: int) -> None:
    """`at` is when the sheet had this clock. What hosts have decided for the round since then stands."""
    round_ = clock_of(game.round_of_play)
    is_news = at > round_.set_at
    code = first_code_in(game.round_of_play.id)
    since = None
    if clock.minutes == 1 and is_news:
        # That is how a sheet says that time was called or, with extra minutes, that only its own table has more.
        since = clock.started_at + MINUTE_MS
        if not clock.extra and since <= at and not round_.is_over(since):
            decide(CallTime(round_of=code, at=since, is_recovered=True))
    elif is_news and at > (round_.called_at or 0):
        theirs = RoundClock(started_at=clock.started_at, minutes=clock.minutes)
        if theirs.ends_at != round_.ends_at:
            decide(Limit(round_of=code, started_at=theirs.started_at, minutes=theirs.minutes, at=at))
    _follow_table(game, Extra(clock.extra, since), at)


def _follow_table(game: ScheduledGame, extra: Extra, at: int) -> None:
    """Minutes that were added are decided as added, so that the earlier ones can still be undone."""
    clocks = weekend_of(game.event_id).clocks
    had = clocks.extra_of(game.code)
    if extra.since == had.since and extra.minutes > had.minutes and not has_run_out(clocks.of_game(game.code), at):
        decide(MoreTime(table_of=game.code, minutes=extra.minutes - had.minutes, at=at))
    elif extra != had:
        decide(OwnTime(table_of=game.code, minutes=extra.minutes, since=extra.since))
