"""Finishing an event: all that is taken away from it, in one place."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from flask import Flask, Response, current_app, render_template, url_for

from sheets.desk.events import details
from sheets.desk.events.games import sheet_of
from sheets.files.zipped import zipped
from sheets.presenters.room.results import results_of
from sheets.presenters.sheet.of_game import paper_of_game
from sheets.printing import batch
from sheets.printing.pdf import Printout, sheets_document
from sheets.printing.results import results_pdf
from sheets.printing.typesetting import Document
from sheets.rules.reading import InvalidError
from sheets.rules.words import count_of
from sheets.store.event_models import Event, ScheduledGame
from sheets.store.queries.games import accepted_games
from sheets.store.queries.rows import get_row
from sheets.web.downloads import paper_size, pdf_response
from sheets.web.host.action import Done, back_to, button_action, form_action, form_for, submitted
from sheets.web.host.events.websites import AddressForm
from sheets.web.host.gate import blueprint
from sheets.web.links import printout_link, public_link
from sheets.web.results_site import ResultsSite


@blueprint.get("/events/<int:event_id>/finish")
def finish_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    form = form_for(AddressForm, event.results_address)
    return render_template("host/admin/finish.html", event=event, results=results_of(event), form=form)


@blueprint.post("/events/<int:event_id>/finish")
@form_action(finish_page)
def set_results_address(event_id: int) -> Done:
    address = submitted(AddressForm).folder_address()
    details.set_results_address(get_row(Event, event_id), address)
    return Done(f"made printouts' QR codes lead to {address or 'this computer again'}.")


@blueprint.get("/events/<int:event_id>/results.pdf")
def results_as_pdf(event_id: int) -> Response:
    return pdf_response(results_pdf(results_of(get_row(Event, event_id)), paper_size()), "results")


@blueprint.post("/events/<int:event_id>/website")
@button_action(back_to(".finish_page"))
def make_website(event_id: int) -> Done:
    event = get_row(Event, event_id)
    app = current_app._get_current_object()  # type: ignore[attr-defined]
    make = partial(_write_website, app, event_id)
    name = f"results-{event.starts_on}.zip"
    job_id = batch.start_making(app.config["PRINT_FOLDER"], name, len(accepted_games(event_id)), make)
    return Done("made the results website.", then=url_for(".print_job_page", event_id=event_id, job_id=job_id))


def _write_website(app: Flask, event_id: int, target: Path, report: batch.Report) -> None:
    """Called in the background. Its pages are drawn as for a visitor who is not signed in."""
    with app.test_request_context():
        target.write_bytes(zipped(ResultsSite(get_row(Event, event_id), report).files()))


@blueprint.post("/events/<int:event_id>/book")
@button_action(back_to(".finish_page"))
def print_public_book(event_id: int) -> Done:
    game_ids = [game.id for game in accepted_games(get_row(Event, event_id).id)]
    if not game_ids:
        raise InvalidError("There is nothing to print: no sheet is accepted.")
    app = current_app._get_current_object()  # type: ignore[attr-defined]
    document_of = partial(_public_copies, app, public_link(""), paper_size())
    job_id = batch.start_job(app.config["PRINT_FOLDER"], game_ids, document_of)
    return Done(
        f"made a public book of {count_of(len(game_ids), 'sheet')}.",
        then=url_for(".print_job_page", event_id=event_id, job_id=job_id),
    )


def _public_copies(app: Flask, address: str, size: str, game_ids: Sequence[int]) -> Document:
    """Called in the background, when the request has ended."""
    with app.app_context():
        return sheets_document([_public_copy(address, get_row(ScheduledGame, game_id)) for game_id in game_ids], size)


def _public_copy(address: str, game: ScheduledGame) -> Printout:
    paper = paper_of_game(game, sheet_of(game))
    return Printout(paper=paper, link=printout_link(game.sheet_id, paper, game.event, address))
