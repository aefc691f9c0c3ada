"""An event's list of tournaments, and making, changing or removing one."""

from flask import Response, render_template, url_for

from sheets.desk.events.weekends import event_of, get_tournament, weekend_of
from sheets.desk.tournaments import setup
from sheets.desk.tournaments.rules import rules_of_tournament
from sheets.presenters.room.about import later_rules_text
from sheets.presenters.rule_sheet import rule_sheet
from sheets.printing.pdf import rule_sheet_pdf
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.web.downloads import paper_size, pdf_response
from sheets.web.host.action import Done, button_action, form_action, form_for, submitted
from sheets.web.host.gate import blueprint
from sheets.web.host.tournaments.draw import tournament_address
from sheets.web.host.tournaments.forms import NewTournamentForm, TournamentForm


@blueprint.get("/events/<int:event_id>/tournaments")
def tournaments_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    return render_template(
        "host/tournaments/tournaments.html",
        event=event,
        form=form_for(NewTournamentForm, event),
        tournaments=list(weekend_of(event_id).tournaments.values()),
    )


@blueprint.post("/events/<int:event_id>/tournaments")
@form_action(tournaments_page)
def make_tournament(event_id: int) -> Done:
    event = get_row(Event, event_id)
    tournament = setup.make_tournament(event, submitted(NewTournamentForm, event).details())
    return Done(f"made the tournament {tournament.name}.", then=url_for(".entries_page", tournament_id=tournament.id))


@blueprint.get("/tournaments/<int:tournament_id>/details")
def tournament_details_page(tournament_id: int) -> str:
    tournament = get_tournament(tournament_id)
    return render_template(
        "host/tournaments/tournament_details.html",
        event=event_of(tournament),
        tournament=tournament,
        form=form_for(TournamentForm, tournament),
    )


@blueprint.post("/tournaments/<int:tournament_id>/details")
@form_action(tournament_details_page)
def change_tournament(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    setup.change_tournament(tournament, submitted(TournamentForm, tournament).details())
    return Done(f"changed the details of {tournament.name}.", then=tournament_address(tournament_id))


def _list_address(tournament_id: int) -> str:
    return url_for(".tournaments_page", event_id=get_tournament(tournament_id).event_id)


@blueprint.post("/tournaments/<int:tournament_id>/remove")
@button_action(_list_address)
def remove_tournament(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    setup.remove_tournament(tournament)
    return Done(f"removed the tournament {tournament.name}.")


@blueprint.get("/tournaments/<int:tournament_id>/rules.pdf")
def tournament_rules_pdf(tournament_id: int) -> Response:
    tournament = get_tournament(tournament_id)
    title = f"{event_of(tournament).name}, {tournament.name}"
    sheet = rule_sheet(title, rules_of_tournament(tournament), event_of(tournament), later_rules_text(tournament))
    return pdf_response(rule_sheet_pdf(sheet, paper_size()), "rules")
