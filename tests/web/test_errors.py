import logging

from sheets.common.codes import new_secret
from sheets.web.public import sheet_pages
from tests.support.api import Caller
from tests.support.games import Pen


def test_the_log_holds_no_links_secret(app, client, monkeypatch, caplog):
    table = Caller(client)
    table.send(Pen().entries)
    monkeypatch.setattr(sheet_pages, "lay_out", lambda *_: 1 / 0)
    app.testing = False
    assert client.get(f"/sheet/{table.sheet_id}").status_code == 500
    logging.getLogger("uvicorn.error").error("Exception while serving %s", f"/host/join/{(token := new_secret())}")
    assert "/sheet/… [GET]" in caplog.text
    assert table.sheet_id not in caplog.text
    assert token not in caplog.text
