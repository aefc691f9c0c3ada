"""The app, for `flask run` and WSGI servers."""

from sheets.web import create_app

app = create_app()
