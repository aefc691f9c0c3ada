"""The ruled part of the paper: a row for each hand."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sheets.ledger.absences import seated
from sheets.ledger.history import cells_of, struck_in
from sheets.ledger.play import dealer_now
from sheets.ledger.sheet import Sheet, current_number, hand_at
from sheets.rules.game import Line, Setup
from sheets.rules.hand import Hand, has_begun
from sheets.rules.scoring import TeamScore
from sheets.rules.seats import PARTNERS, TEAMS, Seat, Team
from sheets.rules.settings import Rules
from sheets.rules.words import figure, signed

_STRUCK_VALUES_SHOWN = 3


@dataclass(frozen=True)
class Cell:
    """One box of the grid."""

    text: str = ""
    was: Sequence[str] = ()
    """Earlier values, shown struck out."""
    note: str = ""
    """Small print below the value."""


@dataclass(frozen=True)
class Row:
    """One hand, or the score that a game started from."""

    hand: str
    dealer: str
    note: str
    teams: Sequence[Sequence[Cell]]
    """For each team: two bids, tricks, bags, points, total."""


def bid_headings(setup: Setup, team: Team) -> list[str]:
    """The headings of a team's two columns of bids."""
    if setup.rules.bidding:
        return ["Bid", "Nil"]
    return [setup.players[seat] for seat in PARTNERS[team]]


def grid_rows(sheet: Sheet) -> list[Row]:
    """A row for the starting score, if there is one, and for every hand that has anything written in it."""
    rows = _start_rows(sheet.play.game.setup)
    for number in range(1, current_number(sheet.play) + 1):
        if has_begun(hand_at(sheet.play, number)) or struck_in(sheet, number):
            rows.append(_hand_row(sheet, number))
    return rows


def _start_rows(setup: Setup) -> list[Row]:
    tallies = [setup.start[team] for team in TEAMS]
    if not setup.paper_hands and not any(tally.score or tally.bags for tally in tallies):
        return []
    teams = [
        [Cell(), Cell(), Cell(), Cell(note=f"carry {tally.bags}"), Cell(), Cell(text=figure(tally.score))]
        for tally in tallies
    ]
    return [Row(hand="", dealer="so far", note="", teams=teams)]


def _hand_row(sheet: Sheet, number: int) -> Row:
    setup = sheet.play.game.setup
    lines = sheet.play.result.lines
    hand = hand_at(sheet.play, number)
    names = seated(sheet, number).players
    written = _written_cells(sheet, number)
    line = lines[number - 1] if number <= len(lines) else None
    dealer = line.dealer if line else dealer_now(sheet.play)
    teams = []
    for team in TEAMS:
        score = line.teams[team] if line else None
        if setup.rules.bidding:
            bids = _team_bid_cells(hand, team, score, written, names)
        else:
            bids = [replace(written[seat], note=_nil_note(hand, seat, score)) for seat in PARTNERS[team]]
        tricks = replace(written[team], note=_tricks_note(hand, score))
        teams.append([*bids, tricks, *_score_cells(hand, team, score, setup.rules)])
    return Row(
        hand=str(setup.paper_hands + number),
        dealer=names[dealer] if dealer else "",
        note=_hand_note(line, dealer),
        teams=teams,
    )


def _hand_note(line: Line | None, dealer: Seat | None) -> str:
    if line:
        return "extra" if line.extra else ""
    return "in play" if dealer else "not counted"


def _written_cells(sheet: Sheet, number: int) -> defaultdict[str, Cell]:
    """A hand's bids and tricks, with the values that they replaced, by the names that `cells_of` gives them."""
    cells = defaultdict[str, Cell](Cell)
    for name, text in cells_of(hand_at(sheet.play, number)).items():
        cells[name] = Cell(text=text)
    for struck in struck_in(sheet, number):
        was = [*cells[struck.cell].was, struck.was]
        cells[struck.cell] = replace(cells[struck.cell], was=was[-_STRUCK_VALUES_SHOWN:])
    return cells


def _team_bid_cells(
    hand: Hand, team: Team, score: TeamScore | None, written: Mapping[str, Cell], names: Mapping[Seat, str]
) -> list[Cell]:
    """Where partners bid as a team: one cell for that bid, and one for who went nil."""
    nil_seats = [seat for seat in PARTNERS[team] if seat in hand.bids]
    outcomes = [f"{written[seat].text} {_nil_note(hand, seat, score)}".removeprefix("nil ") for seat in nil_seats]
    nils = Cell(
        text=", ".join(names[seat] for seat in nil_seats),
        was=[names[seat] for seat in PARTNERS[team] if written[seat].was],
        note=", ".join(outcomes),
    )
    return [written[f"bid-{team}"], nils]


def _score_cells(hand: Hand, team: Team, score: TeamScore | None, rules: Rules) -> list[Cell]:
    """A team's bags, points and total. They are empty until the hand is scored."""
    if score is None:
        return [Cell(), Cell(), Cell()]
    bags = Cell(text=str(score.bags), note=f"carry {score.after.bags}") if score.bags else Cell(text="–")
    notes = []
    if score.penalties:
        notes.append(f"bags {figure(-score.penalties * rules.bag_penalty)}")
    if hand.adjust.get(team):
        notes.append(f"ruling {signed(hand.adjust[team])}")
    points = Cell(text=signed(score.points), note=", ".join(notes))
    return [bags, points, Cell(text=figure(score.after.score))]


def _tricks_note(hand: Hand, score: TeamScore | None) -> str:
    if score is None or not hand.tricks:
        return ""
    notes = []
    if score.moved:
        notes.append(f"has {score.taken}")
    if not score.made:
        notes.append("set")
    return ", ".join(notes)


def _nil_note(hand: Hand, seat: Seat, score: TeamScore | None) -> str:
    """How a player's nil went. Empty if they bid none, or the hand is not scored."""
    nil = next((nil for nil in score.nils if nil.seat == seat), None) if score else None
    if nil is None:
        return ""
    if nil.made:
        return "made"
    took = hand.nil_tricks.get(seat)
    return f"failed: {took}" if took else "failed"
