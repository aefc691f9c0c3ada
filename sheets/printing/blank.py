"""Sheets to fill in with a pencil: for one game by name, or for any."""

from dataclasses import replace

from sheets.desk.events.games import GameSheet
from sheets.desk.events.weekends import game_of
from sheets.ledger.absences import seated
from sheets.presenters.qr import qr_svg
from sheets.presenters.rules_summary import rules_text
from sheets.presenters.wording import USUAL, Wording, wording_of
from sheets.printing.pdf import BlankSheet
from sheets.rules.seats import PARTNERS, TEAMS
from sheets.rules.settings import Rules

_ROWS_ON_A_PAGE = 14
_SPARE_ROWS = 2


def blank_for_event(name: str, rules: Rules, worded: Wording = USUAL) -> BlankSheet:
    """It has a row for every hand and some for extra hands, as far as one page holds."""
    hands = min(rules.hands or _ROWS_ON_A_PAGE, _ROWS_ON_A_PAGE)
    return BlankSheet(
        event=name,
        rules=worded(rules_text(rules)),
        tricks=worded("Tricks"),
        hands=hands,
        spare_rows=min(_SPARE_ROWS, _ROWS_ON_A_PAGE - hands),
        team_bids=bool(rules.bidding),
        has_nils=rules.nil is not None or rules.blind_nil is not None,
    )


def blank_for_game(loaded: GameSheet, link: str) -> BlankSheet:
    """`link` is for its QR code."""
    game = loaded.game
    setup = seated(loaded.sheet)
    seats = [seat for team in TEAMS for seat in PARTNERS[team]]
    return replace(
        blank_for_event(game.event.name, setup.rules, wording_of(game.event, names=())),
        round=game.round,
        game=game.number,
        table=game.table.number if game.table else None,
        players=[setup.players[seat] for seat in seats],
        titles=game_of(game).titles,
        qr=qr_svg(link),
    )
