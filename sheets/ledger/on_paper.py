"""A game that was scored on paper: the totals that its teams signed, and a host's word that they did.

The totals stand over the hands, so that hands can be typed under them without reopening the sheet.
"""

from dataclasses import replace

from sheets.ledger.absences import seated
from sheets.ledger.history import with_note
from sheets.ledger.setups import is_only_reseated
from sheets.ledger.sheet import Entry, Sheet, hosted_part
from sheets.ledger.signing import statement_of
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.game import Setup, SignedTotals
from sheets.rules.gamefile import read_signed_totals
from sheets.rules.reading import InvalidError
from sheets.rules.seats import TEAMS
from sheets.rules.words import count_of, figure, team_name

SIGNED_ON_PAPER = "Typed in from a paper sheet that both teams signed."
"""The reason in a `certify` entry that stands for a signed paper. It is stored, so it can never be reworded."""

FOR_OLDER_PHONES = "for-older-phones"
"""The pen of a stored entry that only repeats a `paper-totals` entry in other kinds. Replay passes over it."""


def apply_paper_totals(sheet: Sheet, entry: Entry) -> Sheet:
    """Sets the totals or, given none, lets the hands decide again."""
    totals = read_signed_totals(entry.fields["totals"])
    earlier = sheet.play.game.signed_totals
    setup = seated(sheet)
    if totals and earlier:
        did = f"corrected the result to {totals_text(setup, totals)}. It was {totals_text(setup, earlier)}"
    elif totals:
        did = f"took the result from paper: {totals_text(setup, totals)}"
    elif earlier:
        did = f"took back the totals from paper: {totals_text(setup, earlier)}"
    else:
        raise InvalidError("This game has no result from paper.")
    play = replace(sheet.play, game=replace(sheet.play.game, signed_totals=totals))
    return replace(with_note(sheet, entry, f"{entry.host} {did}."), play=play, steps=())


def has_same_totals(sheet: Sheet, entry: Entry) -> bool:
    try:
        return read_signed_totals(entry.fields["totals"]) == sheet.play.game.signed_totals
    except InvalidError:
        return False


def describe_paper_totals(entry: Entry) -> str:
    try:
        totals = read_signed_totals(entry.fields["totals"])
    except InvalidError:
        return "a result from paper"
    if totals is None:
        return "taking back a result from paper"
    return f"a result from paper, {figure(totals.scores['NS'])} to {figure(totals.scores['EW'])}"


def totals_text(setup: Setup, totals: SignedTotals) -> str:
    """Such as "Ace & Trey 412, Deuce & Joker 305"."""
    halves = []
    for team in TEAMS:
        bags = f" with {count_of(totals.bags[team], 'bag')}" if totals.bags else ""
        halves.append(f"{team_name(setup, team)} {figure(totals.scores[team])}{bags}")
    if totals.winner:
        halves.append(f"won by {team_name(setup, totals.winner)} by a house rule")
    return ", ".join(halves)


def is_signed_on_paper(sheet: Sheet) -> bool:
    certified = sheet.hosted.certified if sheet.hosted else None
    return certified is not None and certified.reason == SIGNED_ON_PAPER


def fills_in_paper(sheet: Sheet, entry: Entry) -> bool:
    """Whether a host is typing in the hands or seats under signed totals. That needs no reopening: the totals stand."""
    is_detail = entry.kind in (EntryKind.CORRECT, EntryKind.SETUP)
    return bool(entry.host and is_detail and sheet.play.game.signed_totals) and is_signed_on_paper(sheet)


def still_approved(before: Sheet, after: Sheet) -> Sheet:
    """Makes the certificate and the acceptance cover what has been filled in."""
    if not is_only_reseated(before.play.game.setup, after.play.game.setup):
        raise InvalidError("The sheet is signed. Reopen it to change it.")
    statement = statement_of(after.play)
    hosted = hosted_part(after)
    certified = hosted.certified and replace(hosted.certified, statement=statement)
    accepted = hosted.accepted and replace(hosted.accepted, statement=statement)
    return replace(after, hosted=replace(hosted, certified=certified, accepted=accepted))


def is_for_older_phones(entry: Entry) -> bool:
    return entry.pen == FOR_OLDER_PHONES
