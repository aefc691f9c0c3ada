"""Sheets to fill in with a pencil."""

from collections.abc import Sequence

from flask import Response, request

from sheets.desk.events.details import rules_of_event
from sheets.desk.events.games import GameSheet, with_sheets
from sheets.desk.events.paper.paper_tables import games_on_paper
from sheets.presenters.wording import wording_of
from sheets.printing.blank import blank_for_event, blank_for_game
from sheets.printing.pdf import blank_sheets_pdf, pairing_slips_pdf
from sheets.rules.reading import InvalidError
from sheets.store.event_models import Event, RoundOfPlay, ScheduledGame
from sheets.store.queries.games import open_games_of_round
from sheets.store.queries.rows import get_row
from sheets.web.downloads import paper_size, pdf_response
from sheets.web.host.gate import blueprint
from sheets.web.links import paper_sheet_link

blueprint.add_app_template_global(games_on_paper)


@blueprint.get("/events/<int:event_id>/blank.pdf")
def blank_pdf(event_id: int) -> Response:
    """For every open game of a round, or else one sheet with no names."""
    event = get_row(Event, event_id)
    round_id = request.args.get("round_id", type=int)
    if round_id and (games := open_games_of_round(get_row(RoundOfPlay, round_id))):
        return _named_sheets(with_sheets(games))
    blank = blank_for_event(event.name, rules_of_event(event), wording_of(event))
    return pdf_response(blank_sheets_pdf([blank], paper_size()), "blank-sheets")


@blueprint.get("/rounds/<int:round_id>/paper-tables.pdf")
def paper_tables_pdf(round_id: int) -> Response:
    round_ = get_row(RoundOfPlay, round_id)
    games = games_on_paper(round_)
    if not games:
        raise InvalidError(f"There is nothing to print: every game of {round_.name} is on a phone, or is over.")
    return _named_sheets(games)


@blueprint.get("/games/<int:game_id>/blank.pdf")
def named_sheet_pdf(game_id: int) -> Response:
    return _named_sheets(with_sheets([get_row(ScheduledGame, game_id)]))


@blueprint.get("/rounds/<int:round_id>/slips.pdf")
def slips_pdf(round_id: int) -> Response:
    round_ = get_row(RoundOfPlay, round_id)
    games = with_sheets(open_games_of_round(round_))
    if not games:
        raise InvalidError(f"There is nothing to print: every game of {round_.name} is over.")
    slips = [blank_for_game(loaded, paper_sheet_link(loaded)) for loaded in games]
    return pdf_response(pairing_slips_pdf(slips, paper_size()), "slips")


def _named_sheets(games: Sequence[GameSheet]) -> Response:
    blanks = [blank_for_game(loaded, paper_sheet_link(loaded)) for loaded in games]
    return pdf_response(blank_sheets_pdf(blanks, paper_size()), "paper-sheets")
