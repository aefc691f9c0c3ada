"""The host's desk, under /host."""

from flask import Flask

from sheets.web.host import (  # noqa: F401 - importing them adds their routes.
    accounts,
    audit,
    champions,
    data,
    desk,
    disputes,
    events,
    exports,
    games,
    paper_form,
    people,
    printing,
    roster,
    roster_import,
    rule_sets,
    teams,
    tournaments,
)


def install(app: Flask) -> None:
    desk.install(app)
