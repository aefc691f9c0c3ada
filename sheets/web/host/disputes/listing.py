"""All of an event's disputes, to search, print or export."""

from flask import Response, render_template, request
from wtforms import BooleanField, Form, SelectField

from sheets.disputes.export import rows_of_disputes
from sheets.disputes.summaries import DisputeFilter, DisputeSummary, summaries_of
from sheets.files.spreadsheet import as_csv
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.store.vocabulary import KIND_NAMES
from sheets.web.downloads import attachment
from sheets.web.host.forms.fields import choices, line
from sheets.web.host.gate import blueprint

_LONGEST_SEARCH = 200


class FilterForm(Form):
    words = line("Words", _LONGEST_SEARCH, required=False)
    player = line("Player", _LONGEST_SEARCH, required=False)
    table = line("Table", _LONGEST_SEARCH, required=False)
    kind = SelectField("Kind", choices=choices({"": "Any", **KIND_NAMES}), default="")
    only_open = BooleanField("Only open ones")

    def matching(self, event: Event) -> list[DisputeSummary]:
        wanted = DisputeFilter(**self.data)
        return [summary for summary in summaries_of(event) if wanted.lets_through(summary)]


@blueprint.get("/events/<int:event_id>/disputes")
def disputes_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    form = FilterForm(request.args)
    return render_template("host/disputes/disputes.html", event=event, form=form, summaries=form.matching(event))


@blueprint.get("/events/<int:event_id>/disputes.csv")
def disputes_csv(event_id: int) -> Response:
    summaries = FilterForm(request.args).matching(get_row(Event, event_id))
    return attachment(as_csv(rows_of_disputes(summaries)), "disputes.csv")
