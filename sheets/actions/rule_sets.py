"""The rules that a tournament can start from."""

from sheets.actions.events import rules_of
from sheets.rules.settings import PRESETS, Rules
from sheets.store.event_models import Event

_PRESET_NAMES = {
    "convention-8": "Convention, 8 hands",
    "convention-10": "Convention, 10 hands",
    "full-game": "Full game",
}


def offered(event: Event) -> dict[str, tuple[str, Rules]]:
    presets = {key: (_PRESET_NAMES[key], rules) for key, rules in PRESETS.items()}
    return {"event": ("The event's", rules_of(event)), **presets}
