"""No id or query value in an address, of any length, makes the app fail. In testing mode a failure is raised here."""

import re
from urllib.parse import quote, urlencode

import pytest

from tests.support.server import ROOT

ODD_VALUES = ["9" * 9, "9" * 30, "9" * 5000, "-" + "9" * 30, "²", "\x00"]
PLACEHOLDER = re.compile("<[^>]+>")


def odd_paths(rule):
    """Each placeholder in turn has each odd value, while the others are 1."""
    for odd in PLACEHOLDER.findall(rule):
        for value in ODD_VALUES:
            yield PLACEHOLDER.sub("1", rule.replace(odd, quote(value)))


@pytest.mark.both_databases
def test_no_id_in_a_path_fails(app, desk):
    fields = {"csrf_token": desk.token, "once": "any"}
    statuses = set()
    for rule in app.url_map.iter_rules():
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            for path in odd_paths(rule.rule):
                status = desk.client.open(path, method=method, data=fields).status_code
                assert status < 500, (method, path[:100])
                statuses.add(status)
    assert 404 in statuses


@pytest.mark.both_databases
def test_no_query_value_fails(app, desk, table):
    """Each page is sent the names that its own module reads. Those that forms read are listed here."""
    names_in_forms = ["words", "player", "table", "kind", "fingerprint", "paper", "cursor"]
    asked = []
    for rule in app.url_map.iter_rules():
        source = (ROOT / f"{app.view_functions[rule.endpoint].__module__.replace('.', '/')}.py").read_text("utf-8")
        if "GET" not in rule.methods or "request.args" not in source or rule.rule.endswith(".pdf"):
            continue
        names = [*names_in_forms, *re.findall(r'request\.args\.get\("(\w+)"', source)]
        path = PLACEHOLDER.sub("1", rule.rule.replace("<sheet_id>", table.caller.sheet_id))
        for value in ODD_VALUES[1:]:
            status = desk.client.get(f"{path}?{urlencode(dict.fromkeys(names, value))}").status_code
            assert status < 500, (path, value[:40])
        asked += names
    assert {"before", "slide", "find"} <= set(asked)
    assert desk.client.get(f"/host/events/1/blank.pdf?round_id={'9' * 30}").status_code == 404
