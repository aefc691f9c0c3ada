"""What the read-only link gives: the sheet's page, its PDF, and its game file."""

import json

from flask import Blueprint, Response, render_template, request
from wtforms import Field, Form, StringField, ValidationError
from wtforms.validators import Optional

from sheets.common.codes import read_code
from sheets.ledger.fingerprint import currency, grouped
from sheets.ledger.sheet import Sheet
from sheets.presenters.qr import qr_image
from sheets.presenters.sheet.chart import chart_of
from sheets.presenters.sheet.of_game import paper_of_game
from sheets.presenters.sheet.paper import lay_out, without_ink
from sheets.printing.pdf import Printout, sheets_pdf
from sheets.rules.gamefile import write_game
from sheets.rules.reading import InvalidError
from sheets.store.queries.games import game_with_sheet
from sheets.sync.record import load_public_sheet
from sheets.web.downloads import attachment, paper_size, pdf_response
from sheets.web.links import printout_link

blueprint = Blueprint("sheet", __name__, url_prefix="/sheet")
blueprint.add_app_template_filter(grouped)


class PrintoutForm(Form):
    """Filled in by a printout's QR code, or by hand from its fingerprint.

    `f` is the fingerprint and `e` the edition. Their names are short to keep the QR code small, and are in print.
    """

    f = StringField("Fingerprint on the printout", [Optional()])
    e = StringField()

    def validate_f(self, field: Field) -> None:
        try:
            field.data = read_code(field.data)
        except InvalidError:
            raise ValidationError("A fingerprint has 8 letters and digits, like 4KQ7-XM20.") from None


def _printout(sheet_id: str, sheet: Sheet) -> Printout:
    game = game_with_sheet(sheet_id) if sheet.hosted else None
    paper = paper_of_game(game, sheet) if game else lay_out(sheet_id, sheet)
    if sheet.hosted:
        paper = without_ink(paper)  # Also for one that its game no longer uses.
    return Printout(paper=paper, link=printout_link(sheet_id, paper, game.event if game else None))


@blueprint.get("/<sheet_id>")
def page(sheet_id: str) -> str:
    sheet, cursor = load_public_sheet(sheet_id)
    printout = _printout(sheet_id, sheet)
    paper = printout.paper
    form = PrintoutForm(request.args)
    fingerprint = (form.f.data or "").strip() if form.validate() else ""
    return render_template(
        "sheet.html",
        sheet_id=sheet_id,
        cursor=cursor,
        paper=paper,
        chart=chart_of(sheet.play.game.setup, sheet.play.result),
        qr=qr_image(printout.link),
        form=form,
        signatures_are_void=not paper.signed and any(signature.voided_at is not None for signature in sheet.signatures),
        currency=currency(sheet_id, sheet, fingerprint, form.e.data) if fingerprint else None,
    )


@blueprint.get("/<sheet_id>.pdf")
def pdf(sheet_id: str) -> Response:
    sheet, _ = load_public_sheet(sheet_id)
    printout = _printout(sheet_id, sheet)
    return pdf_response(sheets_pdf([printout], paper_size()), f"spades-{grouped(printout.paper.fingerprint)}")


@blueprint.get("/<sheet_id>.json")
def game_file(sheet_id: str) -> Response:
    sheet, _ = load_public_sheet(sheet_id)
    text = json.dumps(write_game(sheet.play.game), indent=2, ensure_ascii=False)
    return attachment(text.encode(), "spades-game.json")
