"""One table's time, apart from its round's."""

from sheets.common.errors import require_confirmation
from sheets.common.now import now_ms
from sheets.desk.events.clock import lift_calls, time_matters
from sheets.desk.events.draft import decide
from sheets.desk.events.games import new_entry, with_sheets, write_as_host
from sheets.desk.events.sheet_clocks import is_time_called
from sheets.desk.events.weekends import weekend_of
from sheets.ledger.fields import MAX_MINUTES
from sheets.ledger.hosted import clock_ends_at
from sheets.ledger.sheet import Sheet, is_locked
from sheets.ledger.timing import minutes_unused
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.store.event_models import ScheduledGame
from sheets.weekend.clocks import has_run_out
from sheets.weekend.deeds import MoreTime, OwnTime
from sheets.weekend.vocabulary import GameState


def call_time(game: ScheduledGame, host: str) -> None:
    write_as_host(game, host, new_entry(EntryKind.CALL_TIME))


def set_last_hand(game: ScheduledGame, host: str, number: int) -> None:
    write_as_host(game, host, new_entry(EntryKind.CALL_TIME, after=number))


def time_ends_at(game: ScheduledGame) -> int | None:
    return clock_ends_at(weekend_of(game.event_id).clocks.of_game(game.code))


def give_more_time(game: ScheduledGame, host: str, minutes: int) -> None:
    """Gives it on top of the table's limit; or from now, if its time has run out or was called."""
    [loaded] = with_sheets([game])
    if is_locked(loaded.sheet) or not time_matters(loaded.sheet) or game.state is not GameState.OPEN:
        raise InvalidError("This game is over or signed, so more time would not change it.")
    ends_at = time_ends_at(game)
    is_stopped_early = is_time_called(loaded.sheet) and (ends_at is None or ends_at > now_ms())
    if is_stopped_early:
        decide(OwnTime(table_of=game.code, minutes=minutes, since=now_ms()))
    elif ends_at:
        decide(MoreTime(table_of=game.code, minutes=minutes, at=now_ms()))
    else:
        raise InvalidError("This game has no time limit.")
    lift_calls([loaded], host)


def rest_of_time(game: ScheduledGame, sheet: Sheet) -> OwnTime | None:
    """Gives the time that a table would play on to, if it was called early. None if it has had all of its time."""
    if game.state is not GameState.OPEN or not is_time_called(sheet) or not time_matters(sheet):
        return None
    clocks = weekend_of(game.event_id).clocks
    extra = clocks.extra_of(game.code).minutes
    if not has_run_out(clocks.of_round(game.round_of_play.id).with_extra(extra), now_ms()):
        return OwnTime(table_of=game.code, minutes=extra, since=None)
    unused = min(minutes_unused(sheet), MAX_MINUTES)
    return OwnTime(table_of=game.code, minutes=unused, since=now_ms()) if unused else None


def let_play_on(game: ScheduledGame, host: str, confirmation: str) -> None:
    """Lifts a time call that came early."""
    [loaded] = with_sheets([game])
    rest = rest_of_time(game, loaded.sheet)
    if rest is None:
        raise InvalidError("This game has no time left to play. To go on with it, give it more time.")
    if is_locked(loaded.sheet):
        require_confirmation(["This sheet is signed. Playing on voids its signatures."], confirmation)
    decide(rest)
    lift_calls([loaded], host)
