"""The club's own website: the app on its own for a room with no network, and the place where results will be."""

from flask import Response, render_template, url_for
from wtforms import Form

from sheets.admin.site import MAX_ADDRESS, read_folder_address
from sheets.desk.events import details
from sheets.files.zipped import zipped
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.web.alone import app_files
from sheets.web.downloads import attachment
from sheets.web.host.action import Done, FormData, form_action, form_for, submitted
from sheets.web.host.forms.fields import line
from sheets.web.host.gate import blueprint


class AddressForm(Form):
    address = line("Its address", MAX_ADDRESS, required=False, description="Like https://club.example/spades/")

    def __init__(self, sent: FormData, address: str | None = None) -> None:
        super().__init__(sent, address=address)

    def folder_address(self) -> str | None:
        return read_folder_address(self.address.data) if self.address.data else None


@blueprint.get("/events/<int:event_id>/no-network")
def no_network_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    return render_template("host/events/no_network.html", event=event, form=form_for(AddressForm, event.app_address))


@blueprint.get("/app.zip")
def app_zip() -> Response:
    return attachment(zipped(app_files().items()), "spades-app.zip")


@blueprint.post("/events/<int:event_id>/no-network")
@form_action(no_network_page)
def set_app_address(event_id: int) -> Done:
    address = submitted(AddressForm).folder_address()
    details.set_app_address(get_row(Event, event_id), address)
    if address is None:
        return Done("made the named sheets and slips lead to this computer again.")
    return Done(
        f"made the named sheets and slips open the app at {address}.", then=url_for(".print_page", event_id=event_id)
    )
