"""The filters and names that every template can use."""

import re

from flask import Flask, before_render_template, g
from jinja2 import pass_context
from markupsafe import Markup

from sheets.common.now import now_ms
from sheets.presenters import times
from sheets.presenters.wording import Wording, wording_of
from sheets.rules.game import rules_in_hand
from sheets.rules.seats import TEAMS
from sheets.rules.settings import HOUSE_SETTINGS
from sheets.rules.words import count_of, figure, team_name
from sheets.weekend.conduct import STEP_NAMES
from sheets.weekend.vocabulary import Finish

_BETWEEN_TAGS = re.compile(">[^<]+<")


def install(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(clock_time=_clock_time, moment=_moment, figure=figure, count_of=count_of)
    app.jinja_env.globals.update(now_ms=now_ms, team_name=team_name, rules_in_hand=rules_in_hand)
    app.jinja_env.globals.update(TEAMS=TEAMS, HOUSE_SETTINGS=HOUSE_SETTINGS, Finish=Finish, STEP_NAMES=STEP_NAMES)
    app.jinja_env.filters["worded"] = _worded
    before_render_template.connect(_note_event, app)


def _note_event(_app: Flask, context: dict[str, object], **_signal: object) -> None:
    """An imported macro cannot see its page's variables."""
    g.event_of_page = context.get("event")


@pass_context  # Or else Jinja would work out `"tricks" | worded` once, as it compiles the template.
def _worded(_context: object, text: str) -> str:
    """In the words of the page's event. Markup keeps its tags as they are."""
    if "wording" not in g:
        g.wording = wording_of(g.get("event_of_page"))
    worded: Wording = g.wording
    if isinstance(text, Markup):
        return Markup(_BETWEEN_TAGS.sub(lambda found: worded(found[0]), text))
    return worded(text)


def _clock_time(at: int, zone: str) -> str:
    return times.clock_time(at, times.zone_named(zone))


def _moment(at: int, zone: str) -> str:
    return times.moment(at, times.zone_named(zone))
