import json
import random

import pytest
from sqlalchemy import event

from sheets.common.now import now_ms
from sheets.store.database import db
from tests.support.api import Caller
from tests.support.games import finished
from tests.support.generated import random_entries, spoiled

pytestmark = pytest.mark.both_databases


def test_a_poll_never_writes(caller, app):
    cursor = caller.send(finished().entries).json["cursor"]
    statements = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    assert caller.post("sync", cursor=cursor).json["entries"] == []
    assert caller.client.get(f"/api/v1/sheets/{caller.sheet_id}?cursor={cursor}").json["entries"] == []
    assert [statement.split()[0] for statement in statements] == ["SELECT", "SELECT"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "there is nothing in it"),
        (b'{"entries": [', 400, "line 1, column 14: broken JSON"),
        (b"[]", 400, "must be an object, not a list"),
        (b'{"entries": [7]}', 400, "must be an object, not 7"),
        (b'{"entries": [{"id": 7}]}', 400, "id must be 8 to 64"),
        (b'{"now": NaN}', 400, "not a usable number"),
        (b'{"now": 1e999}', 400, "not a usable number"),
        (b"[" * 100000, 400, "nested more than 20 deep"),
        (json.dumps({"entries": [{}] * 201}).encode(), 400, "the limit is 200"),
        (b" " * 500001, 413, "limit of 500,000 bytes"),
    ],
    ids=range(10),
)
def test_a_bad_request_is_told_the_cause(client, caller, body, status, cause):
    answer = client.post("/api/v1/sync", data=body, headers={"Authorization": f"Bearer {caller.key}"})
    assert answer.status_code == status
    assert cause in answer.json["message"]


@pytest.mark.sqlite_only
def test_spoiled_requests_never_break_the_server_or_a_sheets_pages(client):
    chance = random.Random(6)
    for number in range(60):
        caller = Caller(client)
        entries = random_entries(chance, 25)
        caller.send(entries[:10])
        body = spoiled(chance, {"entries": entries, "now": now_ms(), "cursor": ""})
        assert caller.post("sync", **body).status_code in (200, 400)
        for ending in ("", ".json", ".pdf")[: 2 if number % 5 else 3]:
            assert client.get(f"/sheet/{caller.sheet_id}{ending}").status_code == 200
