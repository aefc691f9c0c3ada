"""Whatever is typed into a host's form, the answer is a page or a refusal, never a failure."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from tests.support import inside
from tests.support.forms import Submission
from tests.support.routes import host_routes

GUARDS = {"csrf_token", "once", "had_seen"}
LEFT_OUT = None
NUMBERS = ["-1", "0", "1", "2", "9" * 30, "²"]
WORDS = ["", " ", "N", "NS", "both", "renege", "adjust", "y", "<b>", "\x00"]
SHORT_VALUES = st.sampled_from([*NUMBERS, *WORDS, LEFT_OUT])
ODD_VALUES = st.sampled_from([*NUMBERS, *WORDS, LEFT_OUT, "é" * 3000])

OF_TOURNAMENTS = re.compile("tournaments|teams|matches|champions|roster|players|rule-s")


def test_no_form_of_a_game_can_be_made_to_fail(app, desk, table, tmp_path):
    table.play((4, 3, 3, 2), 8).sync()
    desk.rule(hand=1)
    desk.hear_both(desk.open_dispute(game=1, hand=1))
    routes = [route for route in host_routes(app) if not OF_TOURNAMENTS.search(route.path)]
    routes += [("GET", "/host/disputes/2"), ("GET", "/host/games/2")]
    send_odd_forms(desk, routes, tmp_path / "data")


@pytest.mark.parametrize("draw", ["double", "by-hand"])
def test_no_form_of_a_tournament_can_be_made_to_fail(app, weekend, tmp_path, draw):
    weekend.make("Cup", ["Ann", "Cy", "Ed"], draw=draw).draw()
    routes = [route for route in host_routes(app) if OF_TOURNAMENTS.search(route.path)]
    routes += [("GET", "/room/1"), ("GET", "/room/1/screen")]
    send_odd_forms(weekend, routes, tmp_path / "data")


def send_odd_forms(desk, routes, data):
    """Each form meets the data as the one before left it, so those that remove things go last."""
    offered = forms_offered(desk, routes)
    forms = [form for form in offered + forms_with_every_field(desk, routes, offered) if keeps_the_session(form)]
    forms.sort(key=lambda form: "remove" in form.path)
    statuses = set()
    with closing(sqlite3.connect(data / "sheets.sqlite3")) as database:
        for number, form in enumerate(forms):
            statuses |= statuses_when_odd(desk, form, database, number)
    assert {200, 400} <= statuses


def statuses_when_odd(desk, form, database, number):
    """The app is in testing mode, so an unhandled error is raised here."""
    statuses = set()
    with closing(sqlite3.connect(":memory:")) as before:
        database.backup(before)

        @seed(number)  # Or every form would be given the same values.
        @settings(max_examples=2)
        @given(odd_forms(form))
        def send(odd):
            before.backup(database)  # An example can be shrunk only if each begins from the same data.
            status = desk.send(odd).status
            assert status in (200, 400, 404, 409, 413)
            statuses.add(status)

        send()
    return statuses


def forms_offered(desk, routes):
    """One for each address and button's field, however many buttons send it."""
    forms = {}
    for method, path in routes:
        if method == "GET" and "." not in path and desk.get(path).response.mimetype == "text/html":
            for button in desk.page.buttons_that_send:
                form = button.submission()
                forms.setdefault((form.method, form.path, button.tag.get("name")), form)
    return list(forms.values())


def forms_with_every_field(desk, routes, offered):
    """Some routes have no form on any page just now, so each route is also sent the fields of all the others."""
    names = sorted({name for form in offered for name, _ in form.fields} - GUARDS)
    fields = (("csrf_token", desk.token), *((name, "1") for name in names))
    guarded = {path: (*fields, *inside.guard_fields(desk.app, path)) for _method, path in routes}
    return [Submission(method=method, path=path, fields=guarded[path]) for method, path in routes]


def keeps_the_session(form):
    return not form.path.startswith(("/host/sign-", "/host/join/", "/host/hosts"))


@st.composite
def odd_forms(draw, form):
    """The form with a few odd values, among either its usual ones or one odd value throughout."""
    names = [name for name, _ in form.fields if name not in GUARDS]
    if not names:
        return draw(st.just(form))
    changes = dict.fromkeys(names, draw(SHORT_VALUES)) if draw(st.booleans()) else {}
    changes |= dict(draw(st.lists(st.tuples(st.sampled_from(names), ODD_VALUES), min_size=1, max_size=8)))
    fields = [(name, changes.get(name, value)) for name, value in form.fields]
    return replace(form, fields=tuple((name, value) for name, value in fields if value is not LEFT_OUT))
