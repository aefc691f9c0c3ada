"""The form for an event and its rules."""

from datetime import date
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from wtforms import DateField, Form, FormField, SelectChoice, SelectField

from sheets.actions.events import MAX_TABLES, EventDetails, rules_of
from sheets.ledger.hosting import MAX_TITLE
from sheets.rules.settings import SETTINGS, Rules, Setting, read_rules, write_rules
from sheets.store.event_models import Event
from sheets.web.host.fields import FigureField, choices, line

_STANDINGS = {"book": "the rule book's", "usual": "usual practice", "ours": "our reading"}


def _setting_field(key: str, setting: Setting) -> Any:
    hint = f"The default is {_STANDINGS[setting.standing]}."
    default = getattr(Rules(), key)
    if setting.span:
        hint += f" Empty: {setting.off}." if setting.off else ""
        return FigureField(setting.label, *setting.span, required=not setting.off, description=hint, default=default)
    labels = {**({"": setting.off} if setting.off else {}), **(setting.choices or {})}
    return SelectField(setting.label, choices=choices(labels), description=hint, default=default or "")


RulesForm = type("RulesForm", (Form,), {key: _setting_field(key, setting) for key, setting in SETTINGS.items()})


@cache
def _zones() -> list[SelectChoice]:
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return choices({name: name.replace("_", " ") for name in ("UTC", *names)})


class EventForm(Form):
    name = line("Name of the event", MAX_TITLE)
    starts_on = DateField("First day", default=date.today)
    ends_on = DateField("Last day", default=date.today)
    zone = SelectField("Time zone", default="UTC", choices=lambda: _zones())
    tables = FigureField("Tables", 1, MAX_TABLES, required=True, default=16)
    rules: "FormField[Form]" = FormField(RulesForm)

    def details(self) -> EventDetails:
        settings = {
            field.short_name: field.number if isinstance(field, FigureField) else field.data or None
            for field in self.rules.form
        }
        starts_on, ends_on = self.starts_on.data or date.today(), self.ends_on.data or date.today()
        return EventDetails(
            self.name.data, starts_on, ends_on, self.zone.data, read_rules(settings), self.tables.number or 1
        )


def form_data_of(event: Event) -> dict[str, Any]:
    rules = {key: "" if value is None else value for key, value in write_rules(rules_of(event)).items()}
    plain = {key: getattr(event, key) for key in ("name", "starts_on", "ends_on", "zone")}
    return {**plain, "tables": len(event.tables), "rules": rules}
