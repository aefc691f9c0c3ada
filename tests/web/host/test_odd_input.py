import random
import re

from tests.web.host.test_accounts import host_routes

ODD = [
    "",
    " ",
    "0",
    "1",
    "2",
    "-1",
    "9" * 30,
    "²",
    "N",
    "NS",
    "both",
    "renege",
    "adjust",
    "y",
    "<b>",
    "\x00",
    "é" * 3000,
]
DEEDS = ["accept", "adopt", "away", "back", "call-time", "certify", "dispute", "hand-over", "keep-sheet", "last-hand"]
DEEDS += ["more-time", "move", "names", "release", "remove", "reopen", "substitute", "use-other", "paper", "nonsense"]


def test_no_form_can_be_made_to_fail(app, desk, table):
    """The app is in testing mode, so an unhandled error is raised here."""
    chance = random.Random(7)
    table.play((4, 3, 3, 2), 8).sync()
    desk.rule(hand=1)
    desk.post("/host/games/1/dispute", kind="score", hand=1)
    desk.hear_both(2)
    routes = [(method, path) for method, path, name in host_routes(app) if not re.search("sign_|join|password", name)]
    routes += [("POST", f"/host/games/1/{deed}") for deed in DEEDS]
    routes += [("POST", f"/host/disputes/2/{deed}") for deed in ("about", "statements", *["ruling"] * 4)]
    pages = "".join(desk.client.get(path).text for method, path in routes if method == "GET" and ".pdf" not in path)
    names = set(re.findall(r'name="([\w-]+)"', pages + desk.client.get("/host/disputes/2").text)) - {"csrf_token"}
    statuses = set()
    for _ in range(400):
        method, path = chance.choice(routes)
        usual = chance.choice(ODD)
        values = {name: usual if chance.random() < 0.6 else chance.choice(ODD[:-1]) for name in sorted(names)}
        if method == "POST":
            desk.post(path, **{name: value for name, value in values.items() if chance.random() < 0.7})
        else:
            desk.last = desk.client.get(path, query_string=values)
        statuses.add(desk.last.status_code)
    assert {200, 400} <= statuses <= {200, 302, 400, 404, 413}
