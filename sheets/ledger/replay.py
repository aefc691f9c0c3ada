"""Entries, in the server's order, to a sheet."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from sheets.ledger.conflicts import collapse, describe_conflict, hold
from sheets.ledger.entries import Entry, read_entry, read_table_setup
from sheets.ledger.history import setup_changes, strike
from sheets.ledger.play import advance
from sheets.ledger.sheet import Note, Play, Sheet, Step, standing_signatures
from sheets.ledger.signing import read_signature
from sheets.rules.game import Game, score_game
from sheets.rules.hand import Hand
from sheets.rules.reading import InvalidError, read_text

MAX_ZONE = 64


def replay(entries: Iterable[Mapping[str, object]]) -> Sheet | None:
    """Never raises: what cannot be applied ends up in the sheet's conflicts. None until a start has been read."""
    sheet = None
    for raw in entries:
        sheet, _ = take(sheet, raw)
    return sheet


def take(sheet: Sheet | None, raw: Mapping[str, object]) -> tuple[Sheet | None, str | None]:
    """The sheet after one more entry, and the reason if that entry is held.

    An entry that the server once held stays held, so that no later version of this code changes a stored game.
    """
    entry = None
    reason = str(raw["held"]) if raw.get("held") else None
    try:
        entry = read_entry(raw)
        if reason is None:
            return collapse(_apply(sheet, entry) if sheet else _start(entry)), None
    except InvalidError as error:
        reason = reason or str(error)
    return collapse(hold(sheet, str(raw.get("id")), entry, reason)) if sheet else None, reason


def _start(entry: Entry) -> Sheet:
    if entry.kind != "start":
        raise InvalidError("The game has not been started.")
    game = Game(read_table_setup(entry.fields))
    zone = "UTC" if entry.fields["zone"] is None else read_text(entry.fields["zone"], "zone", MAX_ZONE)
    return Sheet(Play(game, score_game(game), Hand()), zone, entry.at, entry.id, entry.phone)


def _apply(sheet: Sheet, entry: Entry) -> Sheet:
    if entry.kind == "start":
        raise InvalidError("The game has already been started.")
    # A signature needs no pen: its statement ties it to the sheet.
    if entry.kind == "sign":
        return replace(sheet, signatures=(*sheet.signatures, read_signature(sheet, entry)))
    if entry.pen != sheet.pen:
        raise InvalidError("Another phone had taken over the score.")
    if entry.kind == "pen":
        moved = _noted(sheet, entry, "Scorekeeping moved to another phone.") if sheet.pen_phone else sheet
        return replace(moved, pen=entry.id, pen_phone=entry.phone)
    if entry.kind == "settle":
        return _settle(sheet, entry)
    if entry.kind == "reopen":
        return _reopen(sheet, entry)
    if standing_signatures(sheet):
        raise InvalidError("The sheet is signed. Reopen it to change it.")
    if entry.kind == "undo":
        if not sheet.steps or sheet.steps[-1].entry.id != entry.fields["target"]:
            raise InvalidError("Only the last thing written can be taken back.")
        step = sheet.steps[-1]
        return _changed(sheet, entry, step.before, sheet.steps[:-1], step.entry.hand)
    return _changed(sheet, entry, advance(sheet.play, entry), (*sheet.steps, Step(entry, sheet.play)), entry.hand)


def _changed(sheet: Sheet, entry: Entry, play: Play, steps: tuple[Step, ...], hand: int | None) -> Sheet:
    old, new = sheet.play.game.setup, play.game.setup
    if old is not new and (changes := setup_changes(old, new)):
        sheet = _noted(sheet, entry, f"{'. '.join(changes)}.")
    return replace(
        sheet,
        play=play,
        steps=steps,
        struck=sheet.struck + strike(sheet.play, play, hand, entry.kind, entry.at),
        time_was_called=sheet.time_was_called or entry.kind == "time",
    )


def _settle(sheet: Sheet, entry: Entry) -> Sheet:
    for conflict in sheet.conflicts:
        if conflict.id == entry.fields["target"]:
            sheet = _noted(sheet, entry, f"Set aside by the scorekeeper: {describe_conflict(sheet, conflict)}.")
            return replace(sheet, conflicts=tuple(each for each in sheet.conflicts if each is not conflict))
    raise InvalidError("There is no such difference to settle.")


def _reopen(sheet: Sheet, entry: Entry) -> Sheet:
    if not standing_signatures(sheet):
        raise InvalidError("The sheet is not signed.")
    voided = tuple(replace(each, voided_at=entry.at) if each.voided_at is None else each for each in sheet.signatures)
    return replace(_noted(sheet, entry, "The sheet was reopened, voiding its signatures."), signatures=voided)


def _noted(sheet: Sheet, entry: Entry, text: str) -> Sheet:
    return replace(sheet, notes=(*sheet.notes, Note(entry.at, text)))
