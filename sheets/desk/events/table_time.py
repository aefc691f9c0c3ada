"""One table's time, apart from its round's."""

from dataclasses import replace

from sheets.common.errors import require_confirmation
from sheets.common.now import now_ms
from sheets.desk.events.clock import (
    clock_entry,
    clock_of,
    clock_running_from,
    extra_minutes,
    has_run_out,
    is_time_called,
    time_matters,
)
from sheets.desk.events.games import hosted_part, new_entry, sheet_of, write_as_host
from sheets.ledger.fields import MAX_MINUTES
from sheets.ledger.hosted import Clock, clock_ends_at
from sheets.ledger.sheet import Sheet, is_locked
from sheets.ledger.timing import minutes_unused
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.store.event_models import ScheduledGame
from sheets.weekend.vocabulary import GameState


def call_time(game: ScheduledGame, host: str) -> None:
    write_as_host(game, host, new_entry(EntryKind.CALL_TIME))


def set_last_hand(game: ScheduledGame, host: str, number: int) -> None:
    write_as_host(game, host, new_entry(EntryKind.CALL_TIME, after=number))


def give_more_time(game: ScheduledGame, host: str, minutes: int) -> Clock:
    """On top of its limit; or from now, if its time has run out or was called. Returns its new clock."""
    sheet = sheet_of(game)
    if is_locked(sheet) or not time_matters(sheet):
        raise InvalidError("This game is over or signed, so more time would not change it.")
    clock = hosted_part(sheet).clock
    if is_time_called(sheet) or has_run_out(clock):
        clock = clock_running_from(now_ms(), minutes)
    elif clock and clock.minutes:
        clock = replace(clock, extra=clock.extra + minutes)
    else:
        raise InvalidError("This game has no time limit.")
    write_as_host(game, host, clock_entry(clock))
    return clock


def rest_of_time(game: ScheduledGame, sheet: Sheet) -> Clock | None:
    """The clock that a table would play on to, if its time was called early. None if it has had all of its time."""
    if game.state is not GameState.OPEN or not is_time_called(sheet) or not time_matters(sheet):
        return None
    no_limit = Clock(started_at=now_ms(), minutes=None, extra=0)
    clock = clock_of(game.round_of_play, extra_minutes(sheet)) or no_limit
    if not has_run_out(clock):
        return clock
    unused = min(minutes_unused(sheet), MAX_MINUTES)
    return clock_running_from(now_ms(), unused) if unused else None


def let_play_on(game: ScheduledGame, host: str, confirmation: str) -> int | None:
    """Lifts a time call that came early. Returns when the table's time now ends, if it does."""
    sheet = sheet_of(game)
    clock = rest_of_time(game, sheet)
    if clock is None:
        raise InvalidError("This game has no time left to play. To go on with it, give it more time.")
    if is_locked(sheet):
        require_confirmation(["This sheet is signed. Playing on voids its signatures."], confirmation)
    write_as_host(game, host, clock_entry(clock))
    return clock_ends_at(clock)
