"""Sent from a page that no longer shows the truth, a host's action changes nothing, and says what has changed.

An action names the facts that it depends on. Its form carries a digest of each, as they were when the page was drawn.
"""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from flask import current_app, g, request

from sheets.presenters.desk.facts import Fact
from sheets.rules.reading import InvalidError
from sheets.web.host.gate import blueprint

FactFinder = Callable[..., Sequence[Fact]]
"""Takes the ids in an action's address."""

_FIELD = "fact"
_finders_by_endpoint: dict[str, FactFinder] = {}


class StalePageError(InvalidError):
    def __init__(self, changed: Sequence[Fact]) -> None:
        news = " ".join(fact.news for fact in changed)
        super().__init__(f"Nothing was done, because that page was out of date. {news} Look again before you go on.")


def register(action_name: str, find_facts: FactFinder) -> None:
    _finders_by_endpoint[f"{blueprint.name}.{action_name}"] = find_facts


@blueprint.app_template_global()
def fact_fields(address: str) -> list[str]:
    """For a form that posts to `address`. A page with many forms finds each set of facts once."""
    endpoint, ids = current_app.url_map.bind("").match(address.partition("?")[0], "POST")
    find_facts = _finders_by_endpoint.get(endpoint)
    if find_facts is None:
        return []
    found = g.setdefault("fact_fields", {})
    key = (find_facts, *ids.items())
    if key not in found:
        found[key] = [_digest(fact) for fact in find_facts(**ids)]
    return list(found[key])


def changed_facts(find_facts: FactFinder | None, ids: Mapping[str, Any]) -> list[Fact]:
    """Those that are not as the page that sent this request had them."""
    shown = request.form.getlist(_FIELD)
    if find_facts is None:
        return []
    return [fact for fact in find_facts(**ids) if _digest(fact) not in shown]


def _digest(fact: Fact) -> str:
    return hashlib.sha256(ascii((fact.subject, fact.value)).encode()).hexdigest()[:10]
