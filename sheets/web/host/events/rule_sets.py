"""Saved rule sets with their worked example, and their rule sheets."""

from flask import Response, abort, render_template, request, url_for
from wtforms import Form, FormField

from sheets.desk.events.details import require_playable
from sheets.desk.events.setup import rule_sets
from sheets.desk.events.setup.rule_sets import EVENTS_OWN, MAX_RULE_SET_NAME, NamedRules, rules_on_offer
from sheets.presenters.rule_sheet import RuleSheet, rule_sheet
from sheets.presenters.rules_summary import rules_text
from sheets.printing.pdf import rule_sheet_pdf
from sheets.rules.reading import InvalidError
from sheets.store.event_models import Event
from sheets.store.host_models import RuleSet
from sheets.store.queries.rows import get_row
from sheets.web.downloads import paper_size, pdf_response
from sheets.web.host.action import Done, FormData, Preview, as_sent, button_action, form_action, form_for, require_valid
from sheets.web.host.forms.fields import line
from sheets.web.host.forms.rules import RulesForm, rules_data, rules_in
from sheets.web.host.gate import blueprint


class RuleSetForm(Form):
    name = line("Name of the rule set", MAX_RULE_SET_NAME, description="A new name saves a copy.")
    rules: "FormField[Form]" = FormField(RulesForm)

    def __init__(self, sent: FormData, began_from: NamedRules) -> None:
        super().__init__(sent, name=began_from.name if began_from.saved else "", rules=rules_data(began_from.rules))

    def example(self) -> RuleSheet | None:
        """None if the settings are at fault, and the form then says why."""
        if not self.rules.form.validate():
            return None
        try:
            rules = rules_in(self.rules.form)
            require_playable(rules)
        except InvalidError as error:
            self.form_errors = [str(error)]
            return None
        return rule_sheet("", rules)


def _offered(event: Event, key: str) -> NamedRules:
    return rules_on_offer(event).get(key) or abort(404)


@blueprint.get("/events/<int:event_id>/rule-sets")
def rule_sets_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    return render_template(
        "host/events/rule_sets.html",
        event=event,
        offered=rules_on_offer(event),
        events_own=EVENTS_OWN,
        rules_text=rules_text,
    )


def _list_address(event_id: int, **_rule_set: object) -> str:
    return url_for(".rule_sets_page", event_id=event_id)


@blueprint.get("/events/<int:event_id>/rule-sets/<key>")
def rule_set_page(event_id: int, key: str, preview: None = None) -> str:
    event = get_row(Event, event_id)
    began_from = _offered(event, key)
    form = form_for(RuleSetForm, began_from)
    return render_template(
        "host/events/rule_set.html", event=event, form=form, sheet=form.example(), saved=began_from.saved
    )


@blueprint.post("/events/<int:event_id>/rule-sets/<key>")
@form_action(rule_set_page)
def save_rule_set(event_id: int, key: str) -> Done | Preview:
    began_from = _offered(get_row(Event, event_id), key)
    form = as_sent(RuleSetForm, began_from)
    if "show" in request.form:
        return Preview()
    require_valid(form)
    rule_sets.save_rule_set(form.name.data, rules_in(form.rules.form), began_from)
    return Done(
        f"saved the rule set {form.name.data}.",
        notice=f"{form.name.data} is saved. Choose it when you make a tournament.",
        then=_list_address(event_id),
    )


@blueprint.post("/events/<int:event_id>/rule-sets/<key>/use")
@button_action(_list_address)
def use_rule_set(event_id: int, key: str) -> Done:
    event = get_row(Event, event_id)
    chosen = _offered(event, key)
    rule_sets.use_for_event(event, chosen.rules)
    return Done(
        f"chose the rule set {chosen.name} for {event.name}.",
        notice=f"New tournaments and games in this event start from {chosen.name}.",
    )


@blueprint.post("/events/<int:event_id>/rule-sets/<int:rule_set_id>/remove")
@button_action(_list_address)
def remove_rule_set(event_id: int, rule_set_id: int) -> Done:
    rule_set = get_row(RuleSet, rule_set_id)
    rule_sets.remove_rule_set(rule_set)
    return Done(f"removed the rule set {rule_set.name}.")


@blueprint.get("/events/<int:event_id>/rule-sheets/<key>.pdf")
def rule_set_pdf(event_id: int, key: str) -> Response:
    event = get_row(Event, event_id)
    chosen = _offered(event, key)
    title = event.name if key == EVENTS_OWN else chosen.name
    sheet = rule_sheet(title, chosen.rules, event)
    return pdf_response(rule_sheet_pdf(sheet, paper_size()), "rules")
