"""Choosing what happens when a corrected sheet has other winners than those who moved on."""

from flask import abort, flash, redirect, render_template, request
from wtforms import Form

from sheets.presenters.room.fixtures import Overview
from sheets.store.queries.rows import get_row
from sheets.store.tournament_models import Match
from sheets.tournaments import overturn
from sheets.tournaments.overturn import MAX_REASON, title_of_match
from sheets.web.host.action import Done, form_action, form_for, submitted
from sheets.web.host.forms.fields import line
from sheets.web.host.gate import blueprint, host_name
from sheets.web.host.tournaments.draw import tournament_address


class ReasonForm(Form):
    reason = line("Your reason", MAX_REASON, tall=True, description="A game that is withdrawn shows it.")


@blueprint.get("/matches/<int:match_id>/overturned")
def overturned_page(match_id: int) -> str:
    match = get_row(Match, match_id)
    if not match.overturned:
        flash("There is nothing left to choose for this game.", "warning")
        abort(redirect(tournament_address(match.tournament_id), 303))
    overview = Overview(match.tournament)
    score = overturn.corrected_score(match)
    touched = overturn.what_it_touches(match)
    return render_template(
        "host/tournaments/overturned.html",
        event=match.tournament.event,
        match=match,
        line=overview.lines[match.number],
        winners=overview.teams[score.winner] if score and score.winner else None,
        champion=touched.champion,
        newcomers=touched.newcomers,
        touched_lines=[Overview(later.tournament).lines[later.number] for later in touched.matches],
        listed=overturn.games_listed(touched),
        form=form_for(ReasonForm),
    )


@blueprint.post("/matches/<int:match_id>/stand")
@form_action(overturned_page)
def let_result_stand(match_id: int) -> Done:
    match = get_row(Match, match_id)
    reason = submitted(ReasonForm).reason.data
    overturn.let_stand(match, host_name(), reason)
    return Done(
        f"let the first result stand in {match.tournament.name}, {title_of_match(match)}: “{reason}”",
        then=tournament_address(match.tournament_id),
    )


@blueprint.post("/matches/<int:match_id>/pair-again")
@form_action(overturned_page)
def pair_again(match_id: int) -> Done:
    match = get_row(Match, match_id)
    reason = submitted(ReasonForm).reason.data
    overturn.pair_again(match, host_name(), reason, listed=request.form.get("again", ""))
    return Done(
        f"paired again on the corrected result of {match.tournament.name}, {title_of_match(match)}: “{reason}”",
        then=tournament_address(match.tournament_id),
    )
