"""Choosing what happens when a corrected sheet has other winners than those who moved on."""

from flask import abort, flash, redirect, render_template, request
from wtforms import Form

from sheets.desk.events.weekends import event_of, get_tournament
from sheets.desk.tournaments import overturn
from sheets.desk.tournaments.overturn import MAX_REASON, title_of_match
from sheets.presenters.room.fixtures import Overview
from sheets.web.host.action import Done, form_action, form_for, submitted
from sheets.web.host.forms.fields import line
from sheets.web.host.gate import blueprint, host_name
from sheets.web.host.tournaments.draw import tournament_address
from sheets.weekend.state import Match


class ReasonForm(Form):
    reason = line("Your reason", MAX_REASON, tall=True, description="A game that is withdrawn shows it.")


def _overturned_match(tournament_id: int, number: int) -> Match:
    match = get_tournament(tournament_id).matches.get(number)
    if match is None or not match.overturned:
        flash("There is nothing left to choose for this game.", "warning")
        abort(redirect(tournament_address(tournament_id), 303))
    return match


@blueprint.get("/tournaments/<int:tournament_id>/overturned/<int:number>")
def overturned_page(tournament_id: int, number: int) -> str:
    match = _overturned_match(tournament_id, number)
    assert match.game
    assert match.game.own_result
    touched = overturn.what_it_touches(match)
    return render_template(
        "host/tournaments/overturned.html",
        event=event_of(match.tournament),
        match=match,
        line=Overview(match.tournament).lines[number],
        winners=match.tournament.teams.get(match.game.own_result.winner or 0),
        touched=touched,
        touched_lines=[Overview(later.tournament).lines[later.number] for later in touched.matches],
        form=form_for(ReasonForm),
    )


@blueprint.post("/tournaments/<int:tournament_id>/overturned/<int:number>/stand")
@form_action(overturned_page)
def let_result_stand(tournament_id: int, number: int) -> Done:
    match = _overturned_match(tournament_id, number)
    reason = submitted(ReasonForm).reason.data
    overturn.let_stand(match)
    did = f"let the first result stand in {match.tournament.name}, {title_of_match(match)}: “{reason}”"
    return Done(did, then=tournament_address(tournament_id))


@blueprint.post("/tournaments/<int:tournament_id>/overturned/<int:number>/pair-again")
@form_action(overturned_page)
def pair_again(tournament_id: int, number: int) -> Done:
    match = _overturned_match(tournament_id, number)
    reason = submitted(ReasonForm).reason.data
    overturn.pair_again(match, host_name(), reason, listed=request.form.get("again", ""))
    did = f"paired again on the corrected result of {match.tournament.name}, {title_of_match(match)}: “{reason}”"
    return Done(did, then=tournament_address(tournament_id), was_previewed=True)
