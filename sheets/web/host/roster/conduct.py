"""Players' conduct."""

from flask import render_template, request, url_for
from wtforms import Form, RadioField

from sheets.common.errors import RefusedError
from sheets.desk.events.games import title_of
from sheets.desk.events.people import person_called, strangers_names
from sheets.desk.events.seating import games_in_play_with
from sheets.desk.events.weekends import row_of, weekend_of
from sheets.desk.tournaments import sanctions
from sheets.ledger.rulings import MAX_WORDS
from sheets.rules.registration import MAX_FULL_NAME
from sheets.store.event_models import Event
from sheets.store.queries.decisions import decision_with_key
from sheets.store.queries.rows import get_row
from sheets.web.host.action import Done, FormData, form_action, form_for, submitted
from sheets.web.host.forms.fields import choices, line, tidy
from sheets.web.host.gate import blueprint, host_name
from sheets.weekend.conduct import BOARD_STEPS, LADDER, STEP_NAMES, Record, has_next_step, next_step, standing
from sheets.weekend.seating import live_teams
from sheets.weekend.vocabulary import ConductStep


class StepForm(Form):
    step = RadioField("Step", choices=choices({step: STEP_NAMES[step] for step in (*LADDER, *BOARD_STEPS)}))
    substitute = line(
        "Substitute, after a removal or a ban",
        MAX_FULL_NAME,
        required=False,
        description="Empty: their team is out, and forfeits any game in play.",
    )
    reason = line("What happened", MAX_WORDS, tall=True, description="Only hosts see this.")

    def __init__(self, sent: FormData, proposed: ConductStep | None = None) -> None:
        super().__init__(sent, step=proposed)


class StrikeForm(Form):
    reason = line("Why it is struck out", MAX_WORDS)


def _name_asked_for() -> str:
    return tidy(request.values.get("player"))


@blueprint.get("/events/<int:event_id>/conduct")
def conduct_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    weekend = weekend_of(event_id)
    person = weekend.people.person(_name_asked_for())
    records = weekend.conduct_of(person) if person.name else weekend.conduct
    return render_template(
        "host/roster/conduct.html",
        event=event,
        player=person.name,
        records=sorted(records, key=lambda record: (record.at, record.deed.game or "")),
        proposed=next_step(records),
        has_next_step=has_next_step(records),
        names=sorted(strangers_names(weekend) | {player.shown_as for player in weekend.roster}),
        teams=live_teams(weekend, person.player),
        games=[title_of(row_of(game)) for game in games_in_play_with(event_id, person)] if person.name else [],
        form=form_for(StepForm, next_step(records)),
    )


@blueprint.post("/events/<int:event_id>/conduct")
@form_action(conduct_page)
def record_conduct(event_id: int) -> Done:
    form = submitted(StepForm)
    person = person_called(event_id, _name_asked_for())
    step = ConductStep(form.step.data)
    recorded = sanctions.record_step(event_id, person, step, form.reason.data, form.substitute.data)
    return Done(
        " ".join([f"recorded for {person.name}: {STEP_NAMES[step].lower()}. “{form.reason.data}”", *recorded.notes]),
        notice=" ".join([f"Recorded for {person.name}.", *recorded.notes]),
        then=url_for(".conduct_page", event_id=event_id, player=person.name),
        to_confirm=recorded.to_confirm,
    )


def _records_made_by(event_id: int, key: str) -> list[Record]:
    """A team's two players get theirs together."""
    records = [
        record for record in standing(weekend_of(get_row(Event, event_id).id).conduct) if record.decision.key == key
    ]
    if not records:
        raise RefusedError("unknown", "That record has already been struck out, or undone.")
    return records


@blueprint.get("/events/<int:event_id>/conduct/<key>")
def strike_out_page(event_id: int, key: str) -> str:
    records = _records_made_by(event_id, key)
    return render_template(
        "host/roster/strike_out.html", event=get_row(Event, event_id), records=records, form=form_for(StrikeForm)
    )


@blueprint.post("/events/<int:event_id>/conduct/<key>")
@form_action(strike_out_page)
def strike_out_record(event_id: int, key: str) -> Done:
    records = _records_made_by(event_id, key)
    reason = submitted(StrikeForm).reason.data
    row = decision_with_key(event_id, key)
    assert row
    to_confirm = sanctions.strike_out(row, host_name(), reason)
    what = f"{' and '.join(record.person.name for record in records)}'s record: {STEP_NAMES[records[0].step].lower()}."
    return Done(
        f"struck out {what} “{reason}”",
        notice=f"Struck out {what}",
        to_confirm=to_confirm,
        then=url_for(".conduct_page", event_id=event_id, player=records[0].person.name),
    )
