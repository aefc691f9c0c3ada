"""Every address of the hosts' pages, found by walking the app."""

import itertools
import re
from typing import NamedTuple

_PLACEHOLDER = re.compile(r"(<[^>]+>)")
_OPEN_TO_VISITORS = ("/host/sign-in", "/host/welcome/", "/host/forgotten", "/host/join/", "/host/enter/", "/host/scan/")


class Route(NamedTuple):
    method: str
    path: str

    @property
    def is_open_to_visitors(self):
        return self.path.startswith(_OPEN_TO_VISITORS)


def host_routes(app):
    """Each id in a path is 1."""
    routes = set()
    for rule in app.url_map.iter_rules():
        module = app.view_functions[rule.endpoint].__module__
        if rule.rule.startswith("/host") or module.startswith("sheets.web.host"):
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                routes.update(Route(method, path) for path in _paths_of(rule))
    return sorted(routes)


def _paths_of(rule):
    samples = [_samples_of(piece) for piece in _PLACEHOLDER.split(rule.rule)]
    return ["".join(pieces) for pieces in itertools.product(*samples)]


def _samples_of(piece):
    if piece.startswith("<any("):
        listed = piece.removeprefix("<any(").partition(")")[0]
        return [word.strip(" '\"") for word in listed.split(",")]
    if piece == "<key>":
        return ["community"]
    if piece.startswith("<"):
        return ["1"]
    return [piece]
