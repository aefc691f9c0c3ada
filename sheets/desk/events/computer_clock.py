"""When someone sets the computer's clock, the rounds' clocks move with it, so that the time left stays the same."""

from sheets.common.now import now_ms, uptime_ms
from sheets.desk.events.clock import clock_of, note_the_time
from sheets.desk.events.deciding import deciding
from sheets.desk.events.draft import decide
from sheets.desk.events.games import GameSheet, hosted_part, with_sheets
from sheets.desk.events.table_time import set_last_hand
from sheets.ledger.orders import hand_in_question
from sheets.store.queries.games import open_games, open_rounds
from sheets.store.site_values import SiteFact, read_fact, write_fact
from sheets.sync.time_limit import THE_CLOCK
from sheets.weekend.deeds import Jump

LEAST_JUMP_MS = 10_000
"""A smaller change is a computer keeping its clock right, and no table would notice it."""


def is_any_clock_running() -> bool:
    return any(clock.minutes and not clock.is_over(now_ms()) for clock in map(clock_of, open_rounds()))


def allow_for_jump_while_stopped() -> None:
    """A clock that is now earlier than it was has been set back. Any other change looks like time that passed."""
    seen_at = read_fact(SiteFact.CLOCK_SEEN_AT)
    if seen_at and now_ms() < int(seen_at) - LEAST_JUMP_MS:
        _move_clocks(now_ms() - int(seen_at))


def allow_for_jump(jump_ms: int) -> None:
    """Every process on the computer sees the jump, and the first to get here acts."""
    last_setting = read_fact(SiteFact.CLOCK_SET)
    if last_setting is None or abs(int(last_setting) - _setting()) >= LEAST_JUMP_MS:
        _move_clocks(jump_ms)


def _setting() -> int:
    """The same for every process, until the clock is next set."""
    return now_ms() - uptime_ms()


def _move_clocks(jump_ms: int) -> None:
    for event_id in sorted({round_.event_id for round_ in open_rounds()}):
        with deciding(event_id, THE_CLOCK, "allowed for a change of the computer's time.") as made:
            made.draft.journal.is_final = True
            decide(Jump(by=jump_ms))
            for loaded in with_sheets(open_games(event_id)):
                _keep_call(loaded)
    write_fact(SiteFact.CLOCK_SET, str(_setting()))
    note_the_time()


def _keep_call(loaded: GameSheet) -> None:
    sheet = loaded.sheet
    call = hosted_part(sheet).time_call
    if call and not call.final and call.at > now_ms() and not hand_in_question(sheet):
        # From now on, a hand would seem to have begun before the call.
        set_last_hand(loaded.game, THE_CLOCK, sheet.play.game.time_called_after or 0)
