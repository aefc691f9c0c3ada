"""Players' conduct."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form, RadioField

from sheets.actions import conduct
from sheets.actions.record import find, games_of
from sheets.ledger.absences import seated
from sheets.ledger.rulings import MAX_WORDS
from sheets.store.event_models import Event
from sheets.web.host.desk import attempt, blueprint, form_status, host_name
from sheets.web.host.fields import choices, line, tidy

blueprint.add_app_template_global(conduct.returns_at)


class StepForm(Form):
    step = RadioField("Step", choices=choices(conduct.LADDER))
    reason = line("What happened", MAX_WORDS, tall=True, description="Only hosts see this.")


@blueprint.route("/events/<int:event_id>/conduct", methods=["GET", "POST"])
def record_conduct(event_id: int) -> ResponseReturnValue:
    event, player = find(Event, event_id), tidy(request.values.get("player"))
    records = conduct.records_of(event_id, player or None)
    proposed = conduct.next_step(records)
    form = StepForm(request.form, step=proposed)
    if attempt(form, lambda: conduct.record_step(event_id, host_name(), player, form.step.data, form.reason.data)):
        flash(f"Recorded for {player}.")
        return redirect(url_for(".record_conduct", event_id=event_id), 303)
    page = render_template(
        "host/conduct.html",
        event=event,
        player=player,
        records=records,
        proposed=conduct.LADDER[proposed],
        steps=conduct.STEPS,
        names=sorted({name for each in games_of(event_id) for name in seated(each.sheet).players.values()}),
        form=form,
    )
    return page, form_status()
