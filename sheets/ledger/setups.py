"""Starting a sheet, changing its names or rules, and making it part of an event."""

from collections.abc import Mapping
from dataclasses import replace

from sheets.ledger.changes import with_change
from sheets.ledger.fields import MAX_TITLE, MAX_ZONE
from sheets.ledger.history import with_note
from sheets.ledger.hosted import Hosted
from sheets.ledger.play import check_hand_by_name
from sheets.ledger.sheet import Entry, Play, Sheet
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.formats import NEEDS_NIL
from sheets.rules.game import Game, Setup
from sheets.rules.gamefile import read_setup, write_setup
from sheets.rules.hand import Hand
from sheets.rules.reading import InvalidError, read_object, read_text
from sheets.rules.seats import PARTNERS
from sheets.rules.settings import BOOK_SETTINGS, SETTINGS

# In place of a pen, on the entry with which a host says that the sheet came as a QR code. Released phones can read it.
CARRIED = "carried-to-the-desk"


def read_table_setup(fields: Mapping[str, object]) -> Setup:
    """Reads a setup more strictly than a game file does: the rules must be spelt out, and playable."""
    setup = read_setup(fields)
    rules = setup.rules
    given = read_object(fields.get("rules"), "rules", list(SETTINGS))
    for key in BOOK_SETTINGS:
        if key not in given:
            raise InvalidError(f"rules.{key} is missing: a sheet states every setting")
    if rules.alt in NEEDS_NIL and rules.nil is None:
        raise InvalidError("This format needs nil bids, and nil is switched off.")
    if rules.hands is not None and setup.paper_hands >= rules.hands:
        raise InvalidError(f"The hands played on paper must be fewer than the game's {rules.hands}.")
    if rules.bag_limit and any(tally.bags >= rules.bag_limit for tally in setup.start.values()):
        raise InvalidError(f"Bags carried must be fewer than {rules.bag_limit}: leave out those already paid for.")
    return setup


def start_sheet(entry: Entry) -> Sheet:
    """The sheet that a game's first entry makes."""
    if entry.kind is not EntryKind.START:
        raise InvalidError("The game has not been started.")
    game = Game(setup=read_table_setup(entry.fields))
    zone = entry.fields["zone"]
    return Sheet(
        play=Play(game=game, current=Hand()),
        zone="UTC" if zone is None else read_text(zone, "zone", MAX_ZONE),
        started_at=entry.at,
        pen=entry.id,
        pen_phone=entry.phone,
    )


def refuse_second_start(_sheet: Sheet, _entry: Entry) -> Sheet:
    raise InvalidError("The game has already been started.")


def apply_setup(sheet: Sheet, entry: Entry) -> Sheet:
    play = sheet.play
    setup = read_table_setup(entry.fields)
    for number, hand in enumerate((*play.game.hands, play.current), 1):
        check_hand_by_name(hand, setup, number)
    if sheet.hosted and not entry.host and not is_only_reseated(play.game.setup, setup):
        raise InvalidError("In an event, only a host can change the names or the rules.")
    if setup.rules.minutes != play.game.setup.rules.minutes and play.game.time_called_after is None:
        sheet = replace(sheet, time_was_called=False)  # A new limit runs out in its turn.
    return with_change(sheet, entry, replace(play, game=replace(play.game, setup=setup)))


def is_only_reseated(old: Setup, new: Setup) -> bool:
    """Whether nothing differs but the first dealer, or partners having swapped seats."""
    for seats in PARTNERS.values():
        if {old.players[seat] for seat in seats} != {new.players[seat] for seat in seats}:
            return False
    return replace(new, players=old.players, first_dealer=old.first_dealer) == old


def is_same_setup(sheet: Sheet, entry: Entry) -> bool:
    stated = {key: value for key, value in entry.fields.items() if value is not None}
    stated.pop("zone", None)
    return stated == write_setup(sheet.play.game.setup)


def apply_hosted(sheet: Sheet, entry: Entry) -> Sheet:
    """Makes the sheet part of an event, or renames its event and round."""
    event = read_text(entry.fields["event"], "event", MAX_TITLE)
    round_name = read_text(entry.fields["round"], "round", MAX_TITLE)
    zone = read_text(entry.fields["zone"], "zone", MAX_ZONE)
    begun = bool(sheet.pen_phone or sheet.steps)
    if sheet.hosted:
        hosted = replace(sheet.hosted, event=event, round=round_name)
    else:
        hosted = Hosted(event=event, round=round_name, dealer_drawn=begun)
    if entry.pen == CARRIED:
        sheet = with_note(sheet, entry, f"{entry.host} read this sheet from the table's phone, by QR code.")
    elif begun:
        sheet = with_note(sheet, entry, f"{entry.host} used this sheet for the scheduled game.")
    return replace(sheet, hosted=hosted, zone=zone)
