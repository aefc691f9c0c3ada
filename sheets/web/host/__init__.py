"""The host's desk, under /host."""

from flask import Flask

from sheets.web.host import accounts, audit, desk, disputes, events, games, paper_form, people, printing  # noqa: F401 - routes


def install(app: Flask) -> None:
    desk.install(app)
