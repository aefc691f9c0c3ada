"""What was struck out on a sheet, and the remarks beside a hand."""

from dataclasses import replace

from sheets.ledger.sheet import Entry, Note, Play, Sheet, Struck, current_number, hand_at
from sheets.ledger.vocabulary import EntryKind, MarkKind
from sheets.rules.game import Setup
from sheets.rules.hand import Hand
from sheets.rules.seats import BIDDERS, SEATS, TEAMS, team_of
from sheets.rules.settings import SETTINGS
from sheets.rules.words import bid_text, count_of, figure, hand_name, setting_text, team_name


def cells_of(hand: Hand) -> dict[str, str]:
    """The filled boxes of a hand's row: bids by seat, tricks by team, and "nil-N", "bid-NS" and "reneges-NS"."""
    cells: dict[str, str] = {}
    for bidder in BIDDERS:
        if bidder in hand.bids:
            cells[bidder if bidder in SEATS else f"bid-{bidder}"] = bid_text(hand.bids[bidder])
    if hand.reneges:
        cells |= {f"reneges-{team}": str(hand.reneges[team]) for team in TEAMS if team in hand.reneges}
    if hand.nil_tricks:
        cells |= {f"nil-{seat}": str(hand.nil_tricks[seat]) for seat in SEATS if seat in hand.nil_tricks}
    for team in TEAMS:
        if hand.tricks:
            cells[team] = str(hand.tricks[team])
        elif team in (hand.renege, hand.misbid):
            cells[team] = "renege" if hand.renege else "misbid"
    if hand.misdeals:
        cells["misdeals"] = str(hand.misdeals)
    if hand.redeals:
        cells["redeals"] = str(hand.redeals)
    return cells


def cell_labels(setup: Setup) -> dict[str, str]:
    labels: dict[str, str] = {seat: f"{setup.players[seat]}'s bid" for seat in SEATS}
    for box in ("bid", "reneges"):
        labels.update({f"{box}-{team}": f"{team_name(setup, team)}'s {box}" for team in TEAMS})
    labels.update({f"nil-{seat}": f"{setup.players[seat]}'s tricks" for seat in SEATS})
    labels.update({team: f"{team_name(setup, team)}'s tricks" for team in TEAMS})
    return {**labels, "misdeals": "Misdeals", "redeals": "Redeals"}


def strike(before: Play, after: Play, number: int | None, entry: Entry) -> tuple[Struck, ...]:
    """The values of a hand (by default the one that was in play) that an entry replaced or removed."""
    number = number or current_number(before)
    old, new = hand_at(before, number), hand_at(after, number)
    if _has_only_bids(old) and old.bids.items() <= new.bids.items():
        return ()  # As for nearly every tap.
    now = cells_of(new)
    return tuple(
        Struck(hand=number, cell=cell, was=was, by=entry.kind, at=entry.at, entry_id=entry.id)
        for cell, was in cells_of(old).items()
        if now.get(cell) != was
    )


def _has_only_bids(hand: Hand) -> bool:
    return hand == Hand(bids=hand.bids)


def with_undone(sheet: Sheet, undone: Entry) -> Sheet:
    """Marks what an entry struck out, now that it is taken back."""
    struck = tuple(replace(value, undone=True) if value.entry_id == undone.id else value for value in sheet.struck)
    return replace(sheet, struck=struck)


def with_moved(sheet: Sheet, entry: Entry, after: Play) -> Sheet:
    """Marks what was last struck out, if this correction writes that whole hand a row down, at the same moment."""
    latest = sheet.struck[-1] if sheet.struck else None
    if latest is None or not (is_correction(latest) and latest.at == entry.at and latest.hand + 1 == entry.hand):
        return sheet
    replaced = {struck.cell: struck.was for struck in sheet.struck if struck.entry_id == latest.entry_id}
    was = {**cells_of(hand_at(sheet.play, latest.hand)), **replaced}
    written = cells_of(hand_at(after, latest.hand + 1))
    if not replaced.items() <= written.items() <= was.items():
        return sheet
    marked = (replace(struck, moved=True) if struck.entry_id == latest.entry_id else struck for struck in sheet.struck)
    return replace(sheet, struck=tuple(marked))


def notes_on_missed_hands(sheet: Sheet) -> list[Note]:
    first_moved = {missed.at: missed.row for missed in sheet.play.missed}
    for struck in sheet.struck:
        if struck.moved and not struck.undone:
            first_moved.setdefault(struck.at, struck.hand)
    setup = sheet.play.game.setup
    return [
        Note(at=at, text=f"{hand_name(setup, number)} was put in, and the later hands moved down.")
        for at, number in first_moved.items()
    ]


def is_correction(struck: Struck) -> bool:
    """Whether a correction that still stands replaced this value."""
    return struck.by is EntryKind.CORRECT and not struck.undone


def struck_in(sheet: Sheet, number: int) -> list[Struck]:
    """The values to show struck out in a hand, except any that was undone and written again the same."""
    now = cells_of(hand_at(sheet.play, number))
    return [
        struck
        for struck in sheet.struck
        if struck.hand == number and not struck.moved and (is_correction(struck) or struck.was != now.get(struck.cell))
    ]


def remarks_on(play: Play, number: int) -> list[str]:
    """The remarks beside a hand. An offence that a correction has removed is not mentioned."""
    hand = hand_at(play, number)
    remarks = []
    if hand.misdeals:
        remarks.append(count_of(hand.misdeals, "misdeal"))
    if hand.redeals:
        remarks.append(count_of(hand.redeals, "redeal"))
    for mark in play.marks:
        if mark.hand != number:
            continue
        name = play.game.setup.players[mark.seat]
        team = team_of(mark.seat)
        match mark.what:
            case MarkKind.OUT_OF_TURN:
                remarks.append(f"{name} bid out of turn")
            case MarkKind.TRICK_PENALTY if team in hand.reneges:
                remarks.append(f"renege by {name}")
            case MarkKind.RENEGE if team == hand.renege:
                remarks.append(f"renege by {name}")
            case MarkKind.MISBID if team == hand.misbid:
                remarks.append(f"misbid by {name}")
    return remarks


def setup_changes(old: Setup, new: Setup) -> list[str]:
    """Each difference in words, such as "Name: was Ann, now Ace"."""
    changes = []
    for (label, was), (_, now) in zip(_setup_facts(old), _setup_facts(new), strict=True):
        if was != now:
            changes.append(f"{label}: was {was}, now {now}")
    return changes


def _setup_facts(setup: Setup) -> list[tuple[str, str]]:
    starts = [f"{figure(setup.start[team].score)} with {count_of(setup.start[team].bags, 'bag')}" for team in TEAMS]
    return [
        *(("Name", setup.players[seat]) for seat in SEATS),
        *(("Team's name", setup.teams.get(team, "none")) for team in TEAMS),
        ("First dealer", setup.players[setup.first_dealer]),
        *((setting.label, setting_text(key, setup.rules)) for key, setting in SETTINGS.items()),
        *(("Starting score", start) for start in starts),
        *(("Sets on paper", str(setup.start[team].sets)) for team in TEAMS),
        ("Hands on paper", str(setup.paper_hands)),
    ]


def with_note(sheet: Sheet, entry: Entry, text: str, hand: int | None = None) -> Sheet:
    return replace(sheet, notes=(*sheet.notes, Note(at=entry.at, text=text, hand=hand)))
