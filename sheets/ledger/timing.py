"""The time limit: a round's clock, and time being called by the table or by a host.

A host's time call is the one place where a phone's times matter: they tell which hand had begun. They are moved to the
server's clock first, and a host can overrule the answer.
"""

from collections.abc import Mapping
from dataclasses import replace

from sheets.ledger.changes import steps_after, with_change
from sheets.ledger.fields import MAX_MINUTES, MAX_TIME
from sheets.ledger.history import with_note
from sheets.ledger.hosted import Clock, TimeCall, clock_ends_at
from sheets.ledger.orders import enforce
from sheets.ledger.play import last_hand_if_time_called, with_last_hand, without_late_hand
from sheets.ledger.sheet import Entry, Sheet, hosted_part
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError, read_number
from sheets.rules.settings import MAX_HANDS

_TOO_LATE = "It is too late to call time: the end of the game is already set."


def apply_table_time_call(sheet: Sheet, entry: Entry) -> Sheet:
    if sheet.hosted and sheet.hosted.time_call:
        # The host's call stands, whatever the table's says.
        return replace(sheet, steps=steps_after(sheet, entry))
    play = sheet.play
    after = read_number(entry.fields["after"], "after", 0, MAX_HANDS)
    if play.result.outcome or play.result.tied_at or play.game.time_called_after is not None:
        raise InvalidError(_TOO_LATE)
    if after != last_hand_if_time_called(play):
        raise InvalidError("Time was called at another point in the game.")
    play = with_last_hand(without_late_hand(play, after), after)
    return replace(with_change(sheet, entry, play), time_was_called=True)


def is_same_time_call(sheet: Sheet, entry: Entry) -> bool:
    after = sheet.play.game.time_called_after
    return after is not None and entry.fields["after"] == after


def apply_host_time_call(sheet: Sheet, entry: Entry) -> Sheet:
    """Calls time now or, with `after`, decides which hand was the last."""
    play = sheet.play
    if entry.fields["after"] is not None:
        after = read_number(entry.fields["after"], "after", 0, MAX_HANDS)
        call = TimeCall(at=entry.at, after=after, final=True)
        text = f"{entry.host} decided that time ran out after hand {play.game.setup.paper_hands + after}."
    elif play.result.outcome or play.game.time_called_after is not None:
        raise InvalidError(_TOO_LATE)
    else:
        call = TimeCall(at=entry.at, after=last_hand_if_time_called(play), final=False)
        text = f"{entry.host} called time."
    hosted = replace(hosted_part(sheet), time_call=call)
    sheet = with_note(sheet, entry, text, call.after if call.final else None)
    return replace(sheet, hosted=hosted, play=enforce(play, hosted, sheet.steps))


def read_clock(fields: Mapping[str, object]) -> Clock:
    minutes = fields["minutes"]
    return Clock(
        started_at=read_number(fields["started_at"], "started_at", 0, MAX_TIME),
        minutes=None if minutes is None else read_number(minutes, "The minutes", 1, MAX_MINUTES),
        extra=read_number(fields["extra"], "The extra minutes", 0, MAX_MINUTES),
    )


def apply_clock(sheet: Sheet, entry: Entry) -> Sheet:
    """Sets the clock. If it has time left, any time call is lifted."""
    clock = read_clock(entry.fields)
    hosted = replace(hosted_part(sheet), clock=clock)
    has_run_out = (clock_ends_at(clock) or MAX_TIME) <= entry.at
    if has_run_out:
        return replace(sheet, hosted=hosted)
    if sheet.play.game.time_called_after is not None:
        sheet = with_note(sheet, entry, f"{entry.host} gave more time, so the time call is lifted.")
        sheet = replace(sheet, play=with_last_hand(sheet.play, None), steps=())
    return replace(sheet, hosted=replace(hosted, time_call=None), time_was_called=False)


def table_time_call(sheet: Sheet) -> Entry | None:
    """The entry by which the table itself called time, unless a host has called it too."""
    if sheet.hosted and sheet.hosted.time_call:
        return None
    return next((step.entry for step in sheet.steps if step.entry.kind is EntryKind.TIME), None)


def minutes_unused(sheet: Sheet) -> int:
    """The minutes that the host's clock had left when the table called time; the most possible if it has no limit.

    A table that is offline when its limit is raised stops at the old one.
    """
    call = table_time_call(sheet)
    clock = sheet.hosted.clock if sheet.hosted else None
    outcome = sheet.play.result.outcome
    if not call or not clock or (outcome and outcome.ended_by != "time"):
        return 0
    ends_at = clock_ends_at(clock)
    return MAX_MINUTES if ends_at is None else max(0, (ends_at - call.at + 30000) // 60000)
