"""A round's clock. Each game's sheet carries a copy, so that a table counts down with no network."""

from dataclasses import asdict, dataclass

from sheets.common.errors import require_choice
from sheets.common.now import MINUTE_MS, now_ms
from sheets.desk.events.games import GameSheet, NewEntry, hosted_part, new_entry, title_of, with_sheets, write_on_loaded
from sheets.ledger.hosted import Clock, clock_ends_at
from sheets.ledger.sheet import Sheet, is_locked
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.rules.settings import Rules
from sheets.store.event_models import RoundOfPlay
from sheets.store.queries.games import open_games_of_round
from sheets.store.site_values import SiteFact, write_fact

USUAL_ROUND_MINUTES = 60


@dataclass(frozen=True, kw_only=True)
class LimitChange:
    restarted: int = 0
    """How many games that had ended on time go on."""
    left_ended: int = 0
    has_passed: bool = False
    """The new limit is already behind the round."""


def usual_length(rules: Rules) -> int | None:
    """The minutes to offer for a round's clock. A game with no limit on hands has none on time either."""
    if rules.minutes:
        return rules.minutes
    return USUAL_ROUND_MINUTES if rules.hands else None


def clock_of(round_: RoundOfPlay, extra: int = 0) -> Clock | None:
    """The clock for a table of this round. Its extra minutes run from the round's end, by the clock or by a call."""
    if round_.called_at is not None:
        return clock_running_from(round_.called_at, extra)
    if round_.started_at is None:
        return None
    return Clock(started_at=round_.started_at, minutes=round_.minutes, extra=extra)


def clock_running_from(moment: int, extra: int) -> Clock:
    """A clock whose limit ends at `moment`. A limit is a minute at the least."""
    return Clock(started_at=moment - MINUTE_MS, minutes=1, extra=extra)


def clock_entry(clock: Clock) -> NewEntry:
    return new_entry(EntryKind.CLOCK, **asdict(clock))


def has_run_out(clock: Clock | None) -> bool:
    ends_at = clock_ends_at(clock)
    return ends_at is not None and ends_at <= now_ms()


def is_time_over(round_: RoundOfPlay) -> bool:
    return round_.called_at is not None or has_run_out(clock_of(round_))


def ended_on_time(sheet: Sheet) -> bool:
    outcome = sheet.play.result.outcome
    return outcome is not None and outcome.ended_by == "time"


def time_matters(sheet: Sheet) -> bool:
    """Whether the game is in play, or would be with more time."""
    return sheet.play.result.outcome is None or ended_on_time(sheet)


def is_time_called(sheet: Sheet) -> bool:
    return sheet.play.game.time_called_after is not None


def extra_minutes(sheet: Sheet) -> int:
    clock = hosted_part(sheet).clock
    return clock.extra if clock else 0


def note_the_time() -> None:
    """So that a server which starts at an earlier time than this knows that the computer's clock was set back."""
    write_fact(SiteFact.CLOCK_SEEN_AT, str(now_ms()))


def set_limit(round_: RoundOfPlay, host: str, minutes: int | None, confirmation: str) -> LimitChange:
    """Starts the round's clock, or changes its limit.

    The host is asked whether games that had ended on time go on.
    """
    games = with_sheets(open_games_of_round(round_))
    if not any(time_matters(loaded.sheet) for loaded in games):
        raise InvalidError(f"Every game of {round_.name} is over.")
    started_at = now_ms() if round_.started_at is None else round_.started_at
    if has_run_out(Clock(started_at=started_at, minutes=minutes, extra=0)):
        # Hands that were begun under the old limit count, so time ends now and not at the new one.
        if not is_time_over(round_):
            call_time_in_round(round_, host)
        round_.called_at = clock_ends_at(clock_of(round_))
        round_.minutes = minutes
        return LimitChange(has_passed=True)

    ended = [loaded for loaded in games if ended_on_time(loaded.sheet)]
    restart = bool(ended) and _chooses_to_restart(ended, confirmation)
    round_.started_at = started_at
    round_.minutes = minutes
    round_.called_at = None
    note_the_time()
    for loaded in games:
        if restart or not ended_on_time(loaded.sheet):
            clock = Clock(started_at=started_at, minutes=minutes, extra=extra_minutes(loaded.sheet))
            write_on_loaded(loaded, host, clock_entry(clock))
    return LimitChange(restarted=len(ended)) if restart else LimitChange(left_ended=len(ended))


def _chooses_to_restart(ended: list[GameSheet], confirmation: str) -> bool:
    warnings = []
    for loaded in ended:
        signed = " Restarting it voids its signatures." if is_locked(loaded.sheet) else ""
        warnings.append(f"{title_of(loaded.game)} has already ended on time.{signed}")
    return require_choice(
        warnings, confirmation, yes="Change the limit, and restart them", no="Change the limit, but leave them ended"
    )


def call_time_in_round(round_: RoundOfPlay, host: str) -> int:
    """Ends the round's time. Returns how many tables play on, for the extra minutes that they were given."""
    was_over = is_time_over(round_)
    if not was_over:
        round_.called_at = now_ms()
    playing_on = 0
    for loaded in with_sheets(open_games_of_round(round_)):
        sheet = loaded.sheet
        clock = _clock_after_call(round_, sheet, was_over)
        entries = [] if clock == hosted_part(sheet).clock else [clock_entry(clock)]
        if not sheet.play.result.outcome and not is_time_called(sheet):
            if not has_run_out(clock):
                playing_on += 1
            elif loaded.game.claimed_at or sheet.play.game.hands:  # A game on paper would be left level at 0.
                entries.append(new_entry(EntryKind.CALL_TIME))
        if entries:
            write_on_loaded(loaded, host, *entries)
    return playing_on


def _clock_after_call(round_: RoundOfPlay, sheet: Sheet, was_over: bool) -> Clock:
    """A call never gives a table more time than it had."""
    own = hosted_part(sheet).clock
    if own and own.extra and was_over and not is_time_called(sheet):
        return own  # Its extra minutes are already running.
    # A clock with time left would lift a call that has been made.
    called = clock_of(round_, 0 if is_time_called(sheet) else extra_minutes(sheet))
    assert called, "a round whose time is over has a clock"
    own_end = clock_ends_at(own)
    return own if own and own_end and own_end < (clock_ends_at(called) or 0) else called
