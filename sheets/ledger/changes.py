"""What goes with any change to the play: a step for Undo, values struck out, and the hosts' orders."""

from dataclasses import replace

from sheets.ledger.absences import with_late_hand
from sheets.ledger.hand_ids import without_missed
from sheets.ledger.history import cells_of, setup_changes, strike, with_moved, with_note, with_undone
from sheets.ledger.hosted import ruled_hands
from sheets.ledger.orders import enforce
from sheets.ledger.play import with_last_hand, without_late_hand
from sheets.ledger.sheet import Entry, Play, Sheet, Step, Struck, hand_at, hand_values
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError


def steps_after(sheet: Sheet, entry: Entry) -> tuple[Step, ...]:
    """What can be undone after this entry. The table cannot undo what a host wrote, nor step back past it."""
    if entry.host:
        return ()
    return (*sheet.steps, Step(entry=entry, before=sheet.play))


def with_change(sheet: Sheet, entry: Entry, play: Play, counter: str | None = None) -> Sheet:
    """The sheet with the play that an entry has made.

    `counter` names the cells that the entry counts up, whose earlier values are not struck out.
    """
    return _with_play(sheet, entry, play, steps_after(sheet, entry), entry.hand, counter)


def with_overruled(sheet: Sheet, entry: Entry) -> Sheet:
    """Takes an entry about a hand or a bid that a ruling has fixed: no conflict, but what differs is struck out."""
    number, values = hand_values(entry)
    ruled = cells_of(ruled_hands(sheet.hosted).get(number) or hand_at(sheet.play, number))
    struck = tuple(
        Struck(hand=number, cell=cell, was=value, by=EntryKind.RULING, at=entry.at, entry_id=entry.id)
        for cell, value in cells_of(values).items()
        if ruled.get(cell) != value
    )
    return replace(sheet, steps=steps_after(sheet, entry), struck=sheet.struck + struck)


def step_to_undo(sheet: Sheet) -> Step | None:
    """What the Undo key takes back: the last thing written, stepping over any time call."""
    return next((step for step in reversed(sheet.steps) if step.entry.kind is not EntryKind.TIME), None)


def apply_undo(sheet: Sheet, entry: Entry) -> Sheet:
    step = next((step for step in reversed(sheet.steps) if step.entry.id == entry.fields["target"]), None)
    if step and step.entry.kind is EntryKind.PUT_IN and step is step_to_undo(sheet):
        return _undone_put_in(sheet, step)
    if step:
        sheet = with_undone(sheet, step.entry)
    if step and step is sheet.steps[-1]:
        return _with_play(sheet, entry, step.before, sheet.steps[:-1], step.entry.hand)
    if step and step is step_to_undo(sheet):
        return _undone_under_time_call(sheet, entry, step)
    if step and step.entry.kind is EntryKind.TIME and not sheet.hosted:
        return _without_time_call(sheet, entry, step)
    raise InvalidError("Only the last thing written can be taken back.")


def _undone_put_in(sheet: Sheet, step: Step) -> Sheet:
    """Takes the hand out again, with nothing struck out. Only time calls can have come since."""
    index = sheet.steps.index(step)
    sheet = without_missed(sheet, step.entry.fields["hand_id"])
    calls = [replace(call, before=step.before) for call in sheet.steps[index + 1 :]]
    steps = (*sheet.steps[:index], *calls)
    play = with_last_hand(step.before, sheet.play.game.time_called_after)
    return replace(sheet, play=enforce(play, sheet.hosted, steps), steps=steps)


def _undone_under_time_call(sheet: Sheet, entry: Entry, step: Step) -> Sheet:
    """Takes back the step before a time call. The same hand stays the last that counts."""
    index = sheet.steps.index(step)
    calls = [replace(call, before=step.before) for call in sheet.steps[index + 1 :]]
    after = sheet.play.game.time_called_after
    play = step.before
    if after is not None and not (sheet.hosted and sheet.hosted.time_call):
        play = without_late_hand(play, after)
    steps = (*sheet.steps[:index], *calls)
    return _with_play(sheet, entry, with_last_hand(play, after), steps, step.entry.hand)


def _without_time_call(sheet: Sheet, entry: Entry, call: Step) -> Sheet:
    """Lets a game at home play on, keeping all that was written since the call."""
    index = sheet.steps.index(call)
    later = [replace(step, before=with_last_hand(step.before, None)) for step in sheet.steps[index + 1 :]]
    steps = (*sheet.steps[:index], *later)
    return _with_play(sheet, entry, with_last_hand(sheet.play, None), steps, None)


def is_already_undone(sheet: Sheet, entry: Entry) -> bool:
    return all(step.entry.id != entry.fields["target"] for step in sheet.steps)


def _with_play(
    sheet: Sheet,
    entry: Entry,
    play: Play,
    steps: tuple[Step, ...],
    number: int | None,
    counter: str | None = None,
) -> Sheet:
    play = enforce(play, sheet.hosted, steps)
    old_setup = sheet.play.game.setup
    new_setup = play.game.setup
    if sheet.hosted and not sheet.hosted.dealer_drawn:
        only_renamed = bool(entry.host) and entry.kind is EntryKind.SETUP
        sheet = replace(sheet, hosted=replace(sheet.hosted, dealer_drawn=not only_renamed))
    elif old_setup is not new_setup and (changes := setup_changes(old_setup, new_setup)):
        sheet = with_note(sheet, entry, f"{'. '.join(changes)}.")
    if entry.kind is EntryKind.CORRECT:
        sheet = with_moved(sheet, entry, play)
    struck = strike(sheet.play, play, number, entry)
    if counter:
        struck = tuple(value for value in struck if not value.cell.startswith(counter))
    if len(play.game.hands) > len(sheet.play.game.hands):
        sheet = with_late_hand(sheet, entry)
    return replace(sheet, play=play, steps=steps, struck=sheet.struck + struck)
