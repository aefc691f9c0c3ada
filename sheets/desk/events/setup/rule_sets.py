"""The rules that an event or a tournament can start from: the presets, and those that hosts have saved."""

from dataclasses import dataclass

from sheets.desk.events.details import rules_as_stored, rules_from_stored, rules_of_event
from sheets.rules.reading import InvalidError, read_text
from sheets.rules.settings import PRESETS, Rules
from sheets.store.database import db
from sheets.store.event_models import Event
from sheets.store.host_models import RuleSet
from sheets.store.queries.events import saved_rule_sets

MAX_RULE_SET_NAME = 60
EVENTS_OWN = "event"
_PRESET_NAMES = {
    "convention-8": "Convention, 8 hands",
    "convention-10": "Convention, 10 hands",
    "full-game": "Full game",
    "community": "Community game",
}


@dataclass(frozen=True, kw_only=True)
class NamedRules:
    name: str
    rules: Rules
    saved: RuleSet | None = None
    """Its row, if a host saved it."""


def rules_on_offer(event: Event) -> dict[str, NamedRules]:
    """By the key that addresses use: "event", a preset's name, or a saved one's id."""
    return {EVENTS_OWN: NamedRules(name="The event's", rules=rules_of_event(event)), **_presets_and_saved()}


def _presets_and_saved() -> dict[str, NamedRules]:
    offered = {key: NamedRules(name=_PRESET_NAMES[key], rules=rules) for key, rules in PRESETS.items()}
    for row in saved_rule_sets():
        offered[str(row.id)] = NamedRules(name=row.name, rules=rules_from_stored(row.rules), saved=row)
    return offered


def save_rule_set(name: str, rules: Rules, began_from: NamedRules) -> None:
    """Under its own name, a saved one is changed. Under a new name, the one that it began from stays as it is."""
    name = read_text(name, "The name", MAX_RULE_SET_NAME)
    row = RuleSet()
    for other in _presets_and_saved().values():
        if other.name.casefold() != name.casefold():
            continue
        if other.saved is None or other.saved is not began_from.saved:
            raise InvalidError(f"There is already a rule set called {name}. Choose another name.")
        row = other.saved
    row.name = name
    row.rules = rules_as_stored(rules)
    db.session.add(row)


def import_rule_set(name: str, rules: Rules) -> None:
    """From another installation. It never changes one that is here: if its name is taken, it gets a number."""
    rules_by_name = {other.name.casefold(): other.rules for other in _presets_and_saved().values()}
    free_name = name
    number = 1
    while free_name.casefold() in rules_by_name:
        if rules_by_name[free_name.casefold()] == rules:
            return
        number += 1
        ending = f" ({number})"
        free_name = name[: MAX_RULE_SET_NAME - len(ending)] + ending
    db.session.add(RuleSet(name=free_name, rules=rules_as_stored(rules)))


def remove_rule_set(rule_set: RuleSet) -> None:
    """Events, tournaments and sheets hold their own copies."""
    db.session.delete(rule_set)


def use_for_event(event: Event, rules: Rules) -> None:
    event.rules = rules_as_stored(rules)
