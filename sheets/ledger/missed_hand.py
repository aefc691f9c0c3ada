"""Putting in a hand that was played but never written."""

from dataclasses import replace

from sheets.ledger.absences import seated
from sheets.ledger.hand_ids import LEAST_MISSED_ID, MOST_MISSED_ID, moved
from sheets.ledger.hands import read_correction_values
from sheets.ledger.orders import enforce
from sheets.ledger.play import check_hand_by_name
from sheets.ledger.sheet import Conflict, Entry, Missed, Sheet, Step, current_number
from sheets.rules.hand import Hand, has_begun, is_finished
from sheets.rules.reading import InvalidError, read_number
from sheets.rules.seats import TEAMS
from sheets.rules.settings import MAX_HANDS
from sheets.rules.words import figure, hand_name, team_name, verdict


def places_for_missed_hand(sheet: Sheet) -> list[int]:
    """The numbers that a missed hand can take: those of the hands that are written or begun."""
    play = sheet.play
    last = current_number(play) if has_begun(play.current) else len(play.game.hands)
    return list(range(1, last + 1))


def apply_put_in(sheet: Sheet, entry: Entry) -> Sheet:
    """Puts a finished hand above another. It `settles` a conflict, if it is what another phone had in that row."""
    row = read_number(entry.fields["before"], "before", 1, MAX_HANDS)
    hand_id = read_number(entry.fields["hand_id"], "hand_id", LEAST_MISSED_ID, MOST_MISSED_ID)
    hand = read_correction_values(entry.fields, f"hand {row}")
    if row not in places_for_missed_hand(sheet) or current_number(sheet.play) >= MAX_HANDS:
        raise InvalidError("A missed hand goes before one that is already on the sheet.")
    if not is_finished(hand) or is_already_put_in(sheet, entry):
        raise InvalidError("A missed hand must be a finished one, and is put in once.")

    after = moved(sheet, lambda other: other + 1 if other >= row else other)
    game = after.play.game
    hands = (*game.hands[: row - 1], hand, *game.hands[row - 1 :])
    for number in (row, row + 1):  # A first hand may have rules of its own.
        check_hand_by_name((*hands, after.play.current)[number - 1], game.setup, number)
    missed = (*after.play.missed, Missed(id=hand_id, row=row, at=entry.at))
    play = replace(after.play, game=replace(game, hands=hands), missed=missed)
    steps = (*after.steps, Step(entry=entry, before=sheet.play)) if not entry.host else ()
    conflicts = _conflicts_left(sheet, after, entry.fields["settles"])
    return replace(after, play=enforce(play, after.hosted, steps), steps=steps, conflicts=conflicts)


def _conflicts_left(before: Sheet, after: Sheet, settled_id: object) -> tuple[Conflict, ...]:
    """The phone that had the missed hand has numbered its later ones rightly, so they stay in their rows."""
    pens = [conflict.entry.pen for conflict in before.conflicts if conflict.id == settled_id and conflict.entry]
    pairs = zip(before.conflicts, after.conflicts, strict=True)
    return tuple(old if old.entry and old.entry.pen in pens else new for old, new in pairs if old.id != settled_id)


def is_already_put_in(sheet: Sheet, entry: Entry) -> bool:
    return any(missed.id == entry.fields["hand_id"] for missed in sheet.play.missed)


def whole_hand_in(conflict: Conflict) -> Hand | None:
    """Gives the hand that another phone wrote from its bids to its end. It may be one that this sheet skipped."""
    hand = conflict.drafts[-1].values if conflict.drafts else None
    return hand if hand and hand.bids and is_finished(hand) else None


def describe_insertion(before: Sheet, after: Sheet, number: int) -> list[str]:
    """What putting in hand `number` does, to be read before it is done."""
    setup = after.play.game.setup
    result = after.play.result
    totals = [f"{team_name(seated(after), team)} {figure(result.tallies[team].score)}" for team in TEAMS]
    lines = [
        f"This becomes {hand_name(setup, number).lower()}. The later hands move down one, and the deal follows.",
        f"The score is then {', '.join(totals)}.",
    ]
    if ending := verdict(seated(after), result):
        lines.append(". ".join(ending))
    if result.outcome and len(result.lines) <= len(places_for_missed_hand(before)):
        lines.append(f"What was played after {hand_name(setup, len(result.lines)).lower()} does not count.")
    return lines
