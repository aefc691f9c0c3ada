"""The cards that stand on the tables, and the one in a host's pocket."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form

from sheets.admin.site import MAX_ADDRESS, reaches_only_this_computer, read_address, stored_address
from sheets.desk.events import details
from sheets.printing.pdf import Card, cards_pdf, host_page_pdf
from sheets.store.event_models import Event, Table
from sheets.store.queries.rows import get_row
from sheets.web.downloads import paper_size, pdf_response
from sheets.web.host.action import Done, FormData, button_action, form_action, form_for, submitted
from sheets.web.host.forms.fields import line
from sheets.web.host.gate import blueprint
from sheets.web.links import card_path, public_link


class AddressForm(Form):
    address = line(
        "Address on the cards",
        MAX_ADDRESS,
        description="Open it on a phone first. If it changes, the cards must be printed again.",
    )

    def __init__(self, sent: FormData, event: Event) -> None:
        super().__init__(sent, address=event.card_address or public_link(""))


@blueprint.get("/events/<int:event_id>/cards")
def cards_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    form = form_for(AddressForm, event)
    local = reaches_only_this_computer(form.address.data)
    return render_template("host/printing/cards.html", event=event, form=form, local=local, address=stored_address())


@blueprint.post("/events/<int:event_id>/cards")
@form_action(cards_page)
def confirm_card_address(event_id: int) -> Done:
    event = get_row(Event, event_id)
    address = read_address(submitted(AddressForm, event).address.data)
    details.confirm_card_address(event, address)
    return Done(f"confirmed {address} as the address on the cards.")


@blueprint.get("/events/<int:event_id>/cards.pdf")
def table_cards_pdf(event_id: int) -> ResponseReturnValue:
    event = get_row(Event, event_id)
    address = event.card_address
    if not address:
        return redirect(url_for(".cards_page", event_id=event_id))
    only = request.args.get("table", type=int)
    tables = [table for table in event.tables if table.number == only] or event.tables
    cards = [Card(number=table.number, code=table.code, link=address + card_path(table.code)) for table in tables]
    return pdf_response(cards_pdf(event.name, address, cards, paper_size()), "table-cards")


@blueprint.get("/host-page.pdf")
def page_for_the_day() -> ResponseReturnValue:
    return pdf_response(host_page_pdf(public_link("/host"), paper_size()), "host-page")


def _cards_of_table(table_id: int) -> str:
    return url_for(".cards_page", event_id=get_row(Table, table_id).event_id)


@blueprint.post("/tables/<int:table_id>/code")
@button_action(_cards_of_table)
def replace_card_code(table_id: int) -> Done:
    table = get_row(Table, table_id)
    details.replace_card_code(table)
    return Done(
        f"replaced the code of table {table.number}.",
        notice=f"Table {table.number} has a new code. Print its card again.",
    )
