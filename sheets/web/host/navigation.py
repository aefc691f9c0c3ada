"""The five places of the desk, the page that leads to everything else, and the search."""

import re
from dataclasses import dataclass

from flask import current_app, render_template, request, url_for

from sheets.common.names import folded
from sheets.desk.events.current import current_event
from sheets.desk.events.details import rules_of_event
from sheets.desk.events.people import came_before
from sheets.desk.events.setup.club_words import club_words_of
from sheets.disputes.casebook import cases_of
from sheets.presenters.clauses import book_of, clauses_matching
from sheets.presenters.desk.search import MOST_OF_A_KIND, search
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.web.host.gate import blueprint

_LONGEST_SEARCH = 80

# Each place's first page, and the parts of this package whose pages belong to it. All others belong to More.
_PLACES = {
    "Board": ("host.board_page", ("events.board", "events.clocks", "games")),
    "Draws": ("host.tournaments_page", ("tournaments",)),
    "People": ("host.roster_page", ("roster",)),
    "Disputes": ("host.disputes_page", ("disputes",)),
    "More": ("host.more_page", ()),
}


blueprint.add_app_template_global(current_event)


@dataclass(frozen=True, kw_only=True)
class Place:
    label: str
    address: str
    is_current: bool


@blueprint.app_template_global()
def desk_places(event: Event | None) -> list[Place]:
    """A page that is about no one event leads back to the current one."""
    event = event or current_event()
    here = _current_place()
    if event is None:
        addresses = {"Board": url_for("host.home"), "More": url_for("host.more_page")}
    else:
        addresses = {label: url_for(page, event_id=event.id) for label, (page, _parts) in _PLACES.items()}
    return [Place(label=label, address=address, is_current=label == here) for label, address in addresses.items()]


def _current_place() -> str:
    view = current_app.view_functions[str(request.endpoint)]
    part = view.__module__.removeprefix(f"{__package__}.")
    return next((label for label, (_page, parts) in _PLACES.items() if part.startswith(parts)), "More")


@blueprint.get("/more")
@blueprint.get("/events/<int:event_id>/more")
def more_page(event_id: int | None = None) -> str:
    event = current_event() if event_id is None else get_row(Event, event_id)
    return render_template("host/more.html", event=event)


@blueprint.get("/events/<int:event_id>/search")
def search_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    wanted = request.args.get("q", "").strip()[:_LONGEST_SEARCH]
    found = search(event, wanted)
    has_a_word = re.search(r"[^\W\d]{3}", wanted)  # A number or a letter would match nearly all of these.
    cases = cases_of(None, wanted) if has_a_word else []
    book = clauses_matching(book_of(rules_of_event(event), club_words_of(event)), wanted) if has_a_word else {}
    clauses = [clause for section in book.values() for clause in section]
    earlier = [
        one for one in came_before(event_id) if has_a_word and folded(wanted) in folded(f"{one.name} {one.shown_as}")
    ]
    return render_template(
        "host/search.html",
        earlier=earlier,
        event=event,
        wanted=wanted,
        found=found,
        cases=cases,
        clauses=clauses,
        most=MOST_OF_A_KIND,
    )
