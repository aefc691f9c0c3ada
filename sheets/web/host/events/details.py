"""Making an event, and changing it."""

from datetime import date
from functools import cache
from zoneinfo import available_timezones

from flask import render_template, url_for
from wtforms import DateField, Form, FormField, SelectChoice, SelectField
from wtforms.validators import Optional

from sheets.desk.events import current, details
from sheets.desk.events.details import MAX_ANNOUNCEMENT, MAX_TABLES, EventDetails, rules_of_event
from sheets.ledger.fields import MAX_TITLE
from sheets.rules.reading import read_choice
from sheets.store.event_models import Event
from sheets.store.queries.events import all_events
from sheets.store.queries.rows import get_row
from sheets.web.host.action import (
    Done,
    FormData,
    back_to,
    button_action,
    button_value,
    confirmation,
    form_action,
    form_for,
    submitted,
)
from sheets.web.host.forms.fields import FigureField, choices, line
from sheets.web.host.forms.rules import RulesForm, rules_data, rules_in
from sheets.web.host.gate import blueprint


@cache
def _zones() -> list[SelectChoice]:
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return choices({name: name.replace("_", " ") for name in ("UTC", *names)})


class EventForm(Form):
    name = line("Name of the event", MAX_TITLE)
    starts_on = DateField("First day", default=date.today)
    ends_on = DateField("Last day", [Optional()], description="Empty: the same day.")
    zone = SelectField("Time zone", default="UTC", choices=lambda: _zones())
    tables = FigureField("Tables", 1, MAX_TABLES, required=True, default=16)
    rules: "FormField[Form]" = FormField(RulesForm)

    def __init__(self, sent: FormData, event: Event | None = None) -> None:
        """A new event begins with the tables and the rules of the latest one."""
        model = event or max(all_events(), key=lambda other: other.id, default=None)
        kept = {"tables": len(model.tables), "rules": rules_data(rules_of_event(model))} if model else {}
        own = {name: getattr(event, name) for name in ("name", "starts_on", "ends_on", "zone")} if event else {}
        super().__init__(sent, data=(kept | own) if sent is None or event else {})

    def details(self) -> EventDetails:
        return EventDetails(
            name=self.name.data,
            starts_on=self.starts_on.data or date.today(),
            ends_on=self.ends_on.data or self.starts_on.data or date.today(),
            zone=self.zone.data,
            rules=rules_in(self.rules.form),
            tables=self.tables.number or 1,
        )


@blueprint.get("/events")
def new_event_page() -> str:
    return render_template("host/events/event.html", form=form_for(EventForm), event=None, events=all_events())


@blueprint.post("/events")
@form_action(new_event_page)
def make_event() -> Done:
    event = details.make_event(submitted(EventForm).details())
    return Done(f"made the event {event.name}.", then=url_for(".board_page", event_id=event.id))


@blueprint.get("/events/<int:event_id>/details")
def event_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    return render_template("host/events/event.html", form=form_for(EventForm, event), event=event, events=all_events())


@blueprint.post("/events/<int:event_id>/details")
@form_action(event_page)
def change_event(event_id: int) -> Done:
    event = get_row(Event, event_id)
    details.change_event(event, submitted(EventForm, event).details())
    return Done(f"changed the details of {event.name}.", then=url_for(".board_page", event_id=event_id))


class AnnouncementForm(Form):
    announcement = line(
        "A line for the room", MAX_ANNOUNCEMENT, required=False, description="Such as “Lunch; Mirrors at 2”."
    )


@blueprint.get("/events/<int:event_id>/announcement")
def announcement_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    form = form_for(AnnouncementForm)
    form.announcement.data = form.announcement.data or event.announcement
    return render_template("host/events/announcement.html", event=event, form=form)


@blueprint.post("/events/<int:event_id>/announcement")
@form_action(announcement_page)
def tell_the_room(event_id: int) -> Done:
    words = submitted(AnnouncementForm).announcement.data
    details.tell_the_room(get_row(Event, event_id), words)
    return Done(f"told the room: “{words}”" if words else "took down the line for the room.")


@blueprint.post("/events/<int:event_id>/put-away")
@button_action(back_to(".event_page"))
def put_event_away(event_id: int) -> Done:
    event = get_row(Event, event_id)
    current.put_away(event, confirmation())
    return Done(f"put away the event {event.name}.")


@blueprint.post("/events/<int:event_id>/bring-back")
@button_action(back_to(".event_page"))
def bring_event_back(event_id: int) -> Done:
    event = get_row(Event, event_id)
    current.bring_back(event)
    return Done(f"brought back the event {event.name}.")


@blueprint.post("/events/<int:event_id>/hide-needs")
@button_action(back_to(".event_page"))
def hide_needs(event_id: int) -> Done:
    details.hide_needs(get_row(Event, event_id), True)
    return Done("stopped the tables' phones from saying what each team needs.")


@blueprint.post("/events/<int:event_id>/show-needs")
@button_action(back_to(".event_page"))
def show_needs(event_id: int) -> Done:
    details.hide_needs(get_row(Event, event_id), False)
    return Done("let the tables' phones say what each team needs.")


@blueprint.post("/events/<int:event_id>/word-for-tricks")
@button_action(back_to(".event_page"))
def choose_word_for_tricks(event_id: int) -> Done:
    word = read_choice(button_value(), "The word", ["tricks", "books"])
    details.say_books(get_row(Event, event_id), word == "books")
    return Done(f"chose the word “{word}”.")
