"""The casebook: disputes to review, search, print or export."""

from flask import Response, render_template, request

from sheets.desk.events.weekends import weekend_of
from sheets.disputes import casebook
from sheets.disputes.export import rows_of_disputes
from sheets.disputes.summaries import summaries_of
from sheets.files.spreadsheet import as_csv
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.web.downloads import attachment
from sheets.web.host.gate import blueprint
from sheets.weekend.conduct import STEP_NAMES, standing
from sheets.weekend.vocabulary import ConductStep, GameState

_LONGEST_SEARCH = 200


@blueprint.app_template_filter()
def step_name(step: ConductStep) -> str:
    return STEP_NAMES[step]


def _wanted() -> str:
    return request.args.get("q", "").strip()[:_LONGEST_SEARCH]


def _overview(event: Event, cases: list[casebook.Case]) -> dict[str, object]:
    games = [game for game in weekend_of(event.id).games.values() if game.state is not GameState.UNDONE]
    return {
        "event": event,
        "cases": cases,
        "games": len(games),
        "counts": casebook.counts_by_kind(cases),
        "repeaters": casebook.more_than_once(event),
    }


@blueprint.get("/events/<int:event_id>/disputes")
def disputes_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    everywhere = "all" in request.args
    cases = casebook.cases_of(None if everywhere else event, _wanted())
    overview = _overview(event, cases)
    return render_template("host/disputes/disputes.html", wanted=_wanted(), everywhere=everywhere, **overview)


@blueprint.get("/events/<int:event_id>/report")
def report_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    conduct = [(event, record) for record in standing(weekend_of(event_id).conduct)]
    return render_template("host/disputes/report.html", conduct=conduct, **_overview(event, casebook.cases_of(event)))


@blueprint.get("/events/<int:event_id>/disputes.csv")
def disputes_csv(event_id: int) -> Response:
    summaries = [summary for summary in summaries_of(get_row(Event, event_id)) if summary.case.has_words(_wanted())]
    return attachment(as_csv(rows_of_disputes(summaries)), "disputes.csv")
