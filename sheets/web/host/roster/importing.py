"""Importing a list of players or teams: read it, show how it was read, and only then store it."""

from collections.abc import Sequence

from flask import render_template, request, url_for

from sheets.desk.events.registration import roster_import
from sheets.desk.events.registration.roster_import import Arrival, Fate
from sheets.desk.events.weekends import get_tournament, weekend_of
from sheets.desk.tournaments.teams import enter_from_list
from sheets.lists.columns import FIELDS
from sheets.lists.grid import MAX_FILE_BYTES
from sheets.rules.reading import InvalidError
from sheets.rules.words import count_of
from sheets.store.event_models import Event
from sheets.store.queries.people import roster_of
from sheets.store.queries.rows import get_row
from sheets.web.host.action import Done, Preview, confirmation, form_action, form_for, submitted
from sheets.web.host.gate import blueprint, takes_uploads
from sheets.web.host.roster.list_form import ListForm
from sheets.weekend.inputs import Player
from sheets.weekend.state import Tournament

_MOST_NAMED = 12
_FATE_NAMES = {
    Fate.NEW: "New",
    Fate.NAMESAKE: "New: another person with this name",
    Fate.UPDATED: "Already here: details updated",
    Fate.KNOWN: "Already here",
    Fate.REPEATED: "Repeats an earlier row: left out",
    Fate.TAKEN_OFF: "Taken off the roster at the desk: left out",
}


def _counts(arrivals: Sequence[Arrival]) -> tuple[int, int]:
    """How many are new, and how many are on the roster already."""
    return sum(arrival.is_new for arrival in arrivals), sum(arrival.player is not None for arrival in arrivals)


def _tournament_to_enter(event_id: int) -> Tournament | None:
    """The list's teams go straight into it."""
    tournament_id = request.args.get("tournament", type=int)
    tournament = get_tournament(tournament_id) if tournament_id else None
    return tournament if tournament and tournament.event_id == event_id else None


def _plan(event: Event, form: ListForm) -> list[Arrival]:
    return roster_import.plan_import(event, form.reading.players, form.choices) if form.reading else []


@blueprint.get("/events/<int:event_id>/roster/import")
def roster_import_page(event_id: int, preview: object = None) -> str:
    event = get_row(Event, event_id)
    form = form_for(ListForm)
    arrivals = _plan(event, form)
    new, known = _counts(arrivals)
    return render_template(
        "host/roster/roster_import.html",
        event=event,
        form=form,
        fields=FIELDS,
        fate_names=_FATE_NAMES,
        arrivals=list(zip(form.reading.people, arrivals, strict=True)) if form.reading else [],
        new=new,
        known=known,
        roster=roster_of(event_id) if arrivals else [],
        tournament=_tournament_to_enter(event_id),
    )


def _read_list(event_id: int) -> ListForm:
    form = submitted(ListForm)
    try:
        form.read()
    except InvalidError as error:
        raise InvalidError(f"That list cannot be read: {error}.") from error
    return form


def _warning_about(left_out: Sequence[Player]) -> str | None:
    if not left_out:
        return None
    names = ", ".join(player.shown_as for player in left_out[:_MOST_NAMED])
    more = f" and {len(left_out) - _MOST_NAMED} more" if len(left_out) > _MOST_NAMED else ""
    return f"On the list, but not entered: {names}{more}. If they are playing, enter them from this page."


@blueprint.post("/events/<int:event_id>/roster/import")
@takes_uploads(2 * MAX_FILE_BYTES)
@form_action(roster_import_page, prepare=_read_list)
def import_roster(form: ListForm, event_id: int) -> Done | Preview:
    event = get_row(Event, event_id)
    if "store" not in request.form:
        return Preview()
    if request.form.get("read_as") != form.digest:
        form.form_errors.append("You changed how the list is read. Look at the people again, then import them.")
        return Preview()
    arrivals = _plan(event, form)
    roster_import.import_players(event, arrivals)
    new, known = _counts(arrivals)
    did = f"imported a list with {count_of(new, 'new name')} into {event.name}"
    notice = f"{new} registered, and {known} already here."
    tournament = _tournament_to_enter(event_id)
    if tournament is None:
        return Done(f"{did}.", notice=notice, then=url_for(".roster_page", event_id=event_id))
    people = weekend_of(event_id).people
    players = [people.numbered(arrival.player.number) for arrival in _plan(event, form) if arrival.player]
    unchanged = {arrival.player.id for arrival in arrivals if arrival.player and arrival.fate is Fate.KNOWN}
    pairs, left_out = enter_from_list(tournament, list(filter(None, players)), unchanged, confirmation())
    teams = count_of(len(pairs), "team")
    return Done(
        f"{did}, and entered {teams} in {tournament.name}.",
        notice=f"{notice} {teams} entered.",
        warning=_warning_about(left_out),
        then=url_for(".tournament_page", tournament_id=tournament.id),
    )
