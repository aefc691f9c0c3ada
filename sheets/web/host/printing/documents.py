"""The Print page, and the hosts' copy of the sheets that were played."""

from collections.abc import Sequence
from functools import partial

from flask import Flask, Response, current_app, render_template, request, send_file, url_for

from sheets.common.errors import RefusedError
from sheets.desk.events.games import sheet_of
from sheets.desk.events.weekends import weekend_of
from sheets.disputes.summaries import summary_of
from sheets.presenters.clocks import round_names
from sheets.presenters.sheet.of_game import hosts_paper_of_game
from sheets.presenters.sheet.photo import shown_photo
from sheets.presenters.tiles import tiles_of
from sheets.printing import batch
from sheets.printing.pdf import PrintedDispute, Printout, sheets_document, sheets_pdf
from sheets.printing.typesetting import Document
from sheets.rules.reading import InvalidError
from sheets.rules.words import count_of
from sheets.store.event_models import Event, ScheduledGame
from sheets.store.queries.disputes import disputes_of_game
from sheets.store.queries.games import all_games
from sheets.store.queries.rows import get_row
from sheets.web.downloads import paper_size, pdf_response
from sheets.web.host.action import Done, NoFields, form_action, form_for, submitted
from sheets.web.host.gate import blueprint
from sheets.web.links import printout_link, public_link
from sheets.weekend.vocabulary import GameState


@blueprint.get("/events/<int:event_id>/print")
def print_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    games = all_games(event_id)
    open_rounds = round_names([game for game in games if game.state is GameState.OPEN])
    return render_template(
        "host/printing/print.html",
        event=event,
        form=form_for(NoFields),
        tiles=tiles_of(games),
        open_rounds=open_rounds,
        drawn=[one for one in weekend_of(event_id).tournaments.values() if one.published],
    )


@blueprint.get("/games/<int:game_id>.pdf")
def hosts_copy_pdf(game_id: int) -> Response:
    return pdf_response(sheets_pdf([_hosts_copy(public_link(""), game_id)], paper_size()), "hosts-copy")


def _hosts_copy(address: str, game_id: int) -> Printout:
    game = get_row(ScheduledGame, game_id)
    sheet = sheet_of(game)
    paper = hosts_paper_of_game(game, sheet)
    summaries = [summary_of(dispute, sheet) for dispute in disputes_of_game(game_id)]
    disputes = [PrintedDispute(hand=summary.hand, lines=summary.in_brief) for summary in summaries]
    link = printout_link(game.sheet_id, paper, game.event, address)
    return Printout(paper=paper, link=link, disputes=disputes, photo=shown_photo(game))


def _hosts_copies(app: Flask, address: str, size: str, game_ids: Sequence[int]) -> Document:
    """Called in the background, when the request has ended."""
    with app.app_context():
        return sheets_document([_hosts_copy(address, game_id) for game_id in game_ids], size)


def _games_to_print(event_id: int) -> list[int]:
    submitted(NoFields)
    games = all_games(get_row(Event, event_id).id)
    if "all" in request.form:
        chosen = [tile.game.id for tile in tiles_of(games) if tile.signed]
    else:
        ticked = set(request.form.getlist("game", int))
        chosen = [game.id for game in games if game.id in ticked]
    if not chosen:
        raise InvalidError("There is nothing to print: no sheet is signed, or none was ticked.")
    return chosen


@blueprint.post("/events/<int:event_id>/print")
@form_action(print_page, prepare=_games_to_print)
def print_sheets(game_ids: list[int], event_id: int) -> Done:
    app = current_app._get_current_object()  # type: ignore[attr-defined]
    document_of = partial(_hosts_copies, app, public_link(""), paper_size())
    job_id = batch.start_job(app.config["PRINT_FOLDER"], game_ids, document_of)
    return Done(
        f"made a PDF of {count_of(len(game_ids), 'sheet')}.",
        then=url_for(".print_job_page", event_id=event_id, job_id=job_id),
    )


@blueprint.get("/events/<int:event_id>/print/<job_id>")
def print_job_page(event_id: int, job_id: str) -> str:
    return render_template("host/printing/print_job.html", event=get_row(Event, event_id), job=_find_job(job_id))


@blueprint.get("/printed/<job_id>.<any(pdf, zip):suffix>")
def printed_file(job_id: str, suffix: str) -> Response:
    file = _find_job(job_id).file
    if not file or file.suffix != f".{suffix}":
        raise RefusedError("unknown", "That file is not ready yet.")
    response = send_file(file.absolute(), as_attachment=suffix == "zip")
    response.cache_control.no_store = True  # It holds the disputes, which are for hosts only.
    return response


def _find_job(job_id: str) -> batch.Job:
    return batch.find_job(current_app.config["PRINT_FOLDER"], job_id)
