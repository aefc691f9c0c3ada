"""Setting a round's clock, and calling its time. sheet_clocks.py then gives each of its sheets a copy."""

from dataclasses import dataclass

from sheets.common.errors import require_choice
from sheets.common.now import now_ms
from sheets.desk.events.draft import decide
from sheets.desk.events.games import GameSheet, title_of, with_sheets, write_on_loaded
from sheets.desk.events.sheet_clocks import clock_entry, is_time_called
from sheets.desk.events.weekends import weekend_of
from sheets.ledger.sheet import Sheet, is_locked
from sheets.rules.reading import InvalidError
from sheets.rules.settings import Rules
from sheets.store.event_models import RoundOfPlay
from sheets.store.queries.games import first_code_in, open_games_of_round
from sheets.store.site_values import SiteFact, write_fact
from sheets.weekend.clocks import RoundClock, has_run_out
from sheets.weekend.deeds import CallTime, Limit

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


def clock_of(round_: RoundOfPlay) -> RoundClock:
    return weekend_of(round_.event_id).clocks.of_round(round_.id)


def ended_on_time(sheet: Sheet) -> bool:
    outcome = sheet.play.result.outcome
    return outcome is not None and outcome.ended_by == "time"


def time_matters(sheet: Sheet) -> bool:
    """Whether the game is in play, or would be with more time."""
    return sheet.play.result.outcome is None or ended_on_time(sheet)


def note_the_time() -> None:
    """So that a server which starts at an earlier time than this knows that the computer's clock was set back."""
    write_fact(SiteFact.CLOCK_SEEN_AT, str(now_ms()))


def set_limit(round_: RoundOfPlay, host: str, minutes: int | None, confirmation: str) -> LimitChange:
    """Starts the round's clock, or changes its limit. The host is asked whether games that ended on time go on."""
    games = with_sheets(open_games_of_round(round_))
    if not any(time_matters(loaded.sheet) for loaded in games):
        raise InvalidError(f"Every game of {round_.name} is over.")
    now = now_ms()
    started_at = clock_of(round_).started_at or now
    decide(Limit(round_of=first_code_in(round_.id), started_at=started_at, minutes=minutes, at=now))
    note_the_time()
    if RoundClock(started_at=started_at, minutes=minutes).is_over(now):
        return LimitChange(has_passed=True)
    ended = [loaded for loaded in games if ended_on_time(loaded.sheet)]
    restart = bool(ended) and _chooses_to_restart(ended, confirmation)
    lift_calls([loaded for loaded in games if restart or not ended_on_time(loaded.sheet)], host)
    return LimitChange(restarted=len(ended)) if restart else LimitChange(left_ended=len(ended))


def _chooses_to_restart(ended: list[GameSheet], confirmation: str) -> bool:
    warnings = []
    for loaded in ended:
        signed = " Restarting it voids its signatures." if is_locked(loaded.sheet) else ""
        warnings.append(f"{title_of(loaded.game)} has already ended on time.{signed}")
    return require_choice(
        warnings, confirmation, yes="Change the limit, and restart them", no="Change the limit, but leave them ended"
    )


def lift_calls(games: list[GameSheet], host: str) -> None:
    """Lets those whose time was called play on. It can void signatures, so it never follows by itself."""
    called = [loaded for loaded in games if is_time_called(loaded.sheet)]
    if called:
        clocks = weekend_of(called[0].game.event_id).clocks
        for loaded in called:
            write_on_loaded(loaded, host, clock_entry(clocks.of_game(loaded.game.code)))


def call_time_in_round(round_: RoundOfPlay) -> int:
    """Ends the round's time. Returns how many tables play on, for the extra minutes that they were given."""
    decide(CallTime(round_of=first_code_in(round_.id), at=now_ms()))
    clocks = weekend_of(round_.event_id).clocks
    return sum(
        not has_run_out(clocks.of_game(loaded.game.code), now_ms())
        for loaded in with_sheets(open_games_of_round(round_))
        if not (loaded.sheet.play.result.outcome or is_time_called(loaded.sheet))
    )
