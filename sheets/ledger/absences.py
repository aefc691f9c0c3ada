"""Players away from the table, and their substitutes."""

from dataclasses import replace

from sheets.ledger.hosted import Absence
from sheets.ledger.sheet import Entry, Sheet, current_number, hosted_part
from sheets.rules.game import Setup
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.reading import InvalidError, read_choice, read_number, read_text
from sheets.rules.seats import SEATS, Seat, team_of
from sheets.rules.settings import MAX_HANDS

AWAY_MINUTES = 5
HANDS_TO_BE_PERMANENT = 3


def is_permanent(sheet: Sheet, absence: Absence) -> bool:
    return _is_permanent_by(_next_hand(sheet), absence)


def _is_permanent_by(number: int, absence: Absence) -> bool:
    if absence.first_hand is None or absence.back_hand is not None:
        return False
    return number - absence.first_hand >= HANDS_TO_BE_PERMANENT


def _next_hand(sheet: Sheet) -> int:
    """A result from paper need not have its hands, so its game is taken to have gone the distance."""
    game = sheet.play.game
    if not game.signed_totals:
        return current_number(sheet.play)
    return max(current_number(sheet.play), (game.setup.rules.hands or MAX_HANDS) + 1 - game.setup.paper_hands)


def away_now(sheet: Sheet) -> list[Absence]:
    """The players who have left the table and may still come back."""
    return [absence for absence in _absences(sheet) if absence.back_hand is None and not is_permanent(sheet, absence)]


def seated(sheet: Sheet, number: int | None = None) -> Setup:
    """The setup with the names of those who held the seats in a hand; by default, those who hold them now."""
    setup = sheet.play.game.setup
    if not _absences(sheet):
        return setup
    number = number or _next_hand(sheet)
    players = dict(setup.players)
    for absence in _absences(sheet):
        had_sat_in = (absence.first_hand or 0) <= number
        had_left = absence.back_hand is not None and absence.back_hand <= number
        if absence.substitute and had_sat_in and not had_left:
            players[absence.seat] = absence.substitute
    return replace(setup, players=players)


def permanent_substitutes(sheet: Sheet) -> list[tuple[str, str]]:
    """Gives each player whose substitute has become permanent, with that substitute. The phone has no twin of it."""
    holders = dict(sheet.play.game.setup.players)
    pairs = []
    for absence in _absences(sheet):
        if absence.substitute and is_permanent(sheet, absence):
            pairs.append((holders[absence.seat], absence.substitute))
            holders[absence.seat] = absence.substitute
    return pairs


def substitutions(sheet: Sheet) -> list[str]:
    """Who played which hands, in words."""
    setup = sheet.play.game.setup
    holders = dict(setup.players)
    lines = []
    for absence in _absences(sheet):
        if absence.substitute is None or absence.first_hand is None or absence.first_hand == absence.back_hand:
            continue
        first = setup.paper_hands + absence.first_hand
        last = None if absence.back_hand is None else setup.paper_hands + absence.back_hand - 1
        line = f"{absence.substitute} played for {holders[absence.seat]} {_hands_text(first, last)}"
        if _is_permanent_by(current_number(sheet.play), absence):
            line += ", and is permanent"
            holders[absence.seat] = absence.substitute
        lines.append(f"{line}.")
    return lines


def _hands_text(first: int, last: int | None) -> str:
    if last is None:
        return f"from hand {first}"
    return f"in hand {first}" if last == first else f"in hands {first} to {last}"


def apply_away(sheet: Sheet, entry: Entry) -> Sheet:
    seat = _seat_in_play(sheet, entry)
    if any(team_of(absence.seat) == team_of(seat) for absence in away_now(sheet)):
        raise InvalidError("Only one player of a team may be away at a time.")
    absences = (*_absences(sheet), Absence(seat=seat, at=entry.at))
    return replace(sheet, hosted=replace(hosted_part(sheet), absences=absences))


def apply_back(sheet: Sheet, entry: Entry) -> Sheet:
    absence = _absence_named(sheet, entry)
    return _with_absence(sheet, absence, replace(absence, back_hand=current_number(sheet.play)))


def apply_substitute(sheet: Sheet, entry: Entry) -> Sheet:
    """Reads how earlier releases seated one: from whichever hand the server had in play."""
    absence = _absence_named(sheet, entry)
    if absence.substitute:
        raise InvalidError("A substitute already has that seat.")
    name = read_text(entry.fields["name"], "The substitute's name", MAX_NAME)
    filled = replace(absence, substitute=name, first_hand=current_number(sheet.play))
    return _with_absence(sheet, absence, filled)


def apply_sat_in(sheet: Sheet, entry: Entry) -> Sheet:
    """Says, or corrects, which hands a substitute plays: from `first`, or from now, until the player is `back`."""
    seat = read_choice(entry.fields["seat"], "seat", SEATS)
    name = read_text(entry.fields["name"], "The substitute's name", MAX_NAME)
    given = entry.fields["first"]
    first = current_number(sheet.play) if given is None else read_number(given, "The first hand", 1, MAX_HANDS)
    back = entry.fields["back"]
    spell = Absence(
        seat=seat,
        at=entry.at,
        substitute=name,
        first_hand=first,
        back_hand=None if back is None else read_number(back, "The hand after their last", first, MAX_HANDS + 1),
        seated_at=entry.at if given is None else None,
    )
    theirs = [absence for absence in _absences(sheet) if (absence.seat, absence.substitute) == (seat, name)]
    unfilled = [absence for absence in away_now(sheet) if absence.seat == seat and not absence.substitute]
    earlier = [*unfilled, *([] if given is None else theirs)]
    if earlier:
        return _with_absence(sheet, earlier[-1], replace(spell, at=earlier[-1].at))
    return replace(sheet, hosted=replace(hosted_part(sheet), absences=(*_absences(sheet), spell)))


def with_late_hand(sheet: Sheet, entry: Entry) -> Sheet:
    """A hand that a table finished before its substitute sat down, and only sent afterwards, is not theirs."""
    for absence in _absences(sheet):
        if entry.hand and absence.first_hand == entry.hand and entry.at < (absence.seated_at or 0):
            back_hand = absence.back_hand and max(absence.back_hand, entry.hand + 1)
            sheet = _with_absence(sheet, absence, replace(absence, first_hand=entry.hand + 1, back_hand=back_hand))
    return sheet


def _absences(sheet: Sheet) -> tuple[Absence, ...]:
    return sheet.hosted.absences if sheet.hosted else ()


def _seat_in_play(sheet: Sheet, entry: Entry) -> Seat:
    seat = read_choice(entry.fields["seat"], "seat", SEATS)
    if sheet.play.result.outcome:
        raise InvalidError("The game is over.")
    return seat


def _absence_named(sheet: Sheet, entry: Entry) -> Absence:
    seat = _seat_in_play(sheet, entry)
    for absence in away_now(sheet):
        if absence.seat == seat:
            return absence
    raise InvalidError("That player is not away, or their substitute is permanent.")


def _with_absence(sheet: Sheet, old: Absence, new: Absence) -> Sheet:
    absences = tuple(new if absence is old else absence for absence in _absences(sheet))
    return replace(sheet, hosted=replace(hosted_part(sheet), absences=absences))
