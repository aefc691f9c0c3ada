"""A program written from docs/phone-api.md, as released. Add to it, and change nothing that it sends or reads.

Its phone shares no code with the other tests' helpers, which follow today's app and so would hide a break.
"""

import secrets

NOON = 1767268800000
ONE_HAND = {
    "target": 500,
    "floor": -200,
    "lead": 500,
    "hands": 1,
    "minutes": None,
    "time_called": "finish-hand",
    "tiebreak_bags": "total",
    "set": "minus-bid",
    "bag_points": 1,
    "bag_limit": 10,
    "bag_penalty": 100,
    "nil": 100,
    "blind_nil": None,
    "failed_nil": "bags",
    "alt": None,
    "suicide_least": None,
    "misbid": "set",
}
HAND = {"bids": {"N": 4, "E": 3, "S": 3, "W": 2}, "tricks": {"NS": 8, "EW": 5}}


class ReleasedPhone:
    def __init__(self, client):
        self.client = client
        self.key = secrets.token_urlsafe(16)
        self.name = secrets.token_urlsafe(9)
        self.pen = None

    def call(self, route, method="POST", **body):
        headers = {"Authorization": f"Bearer {self.key}"}
        answer = self.client.open(f"/api/v1/{route}", method=method, json=body or None, headers=headers)
        assert (answer.status_code, answer.json["api"]) == (200, 1), answer.json
        return answer.json

    def entry(self, kind, **fields):
        envelope = {"id": secrets.token_urlsafe(9), "v": 1, "at": NOON, "pen": self.pen, "phone": self.name}
        return {**envelope, "kind": kind, **fields}

    def write(self, kind, **fields):
        stored = self.call("sync", entries=[self.entry(kind, **fields)])["entries"][-1]
        assert "held" not in stored, stored
        return stored

    def claim(self, card, game):
        self.call("claims", code=card, game=game, phone=self.name, playing=False)
        self.pen = self.call("sync", cursor="")["entries"][0]["id"]
        self.pen = self.write("pen")["id"]


def test_a_game_at_home_is_scored_signed_on_two_phones_and_read(client):
    phone = ReleasedPhone(client)
    players = {"N": "Ace", "E": "Deuce", "S": "Trey", "W": "Four"}
    start = phone.entry("start", rules=ONE_HAND, players=players, first_dealer="W")
    claim = {"sheet": "sheet-that-a-phone-made", "code": "ABCD2345"}
    news = phone.call("sync", entries=[start], claim=claim, now=NOON, phone=phone.name)
    assert {"sheet", "start", "entries", "cursor", "now", "wait", "code", "signs_for", "room"} <= set(news)
    phone.pen = start["id"]
    for seat, bid in HAND["bids"].items():
        phone.write("bid", hand=1, seat=seat, bid=bid)
    phone.write("tricks", hand=1, tricks=HAND["tricks"])

    game_file = client.get("/sheet/sheet-that-a-phone-made.json").json
    statement = {
        **{key: game_file[key] for key in ("rules", "players", "first_dealer", "hands")},
        "score": {"NS": 71, "EW": 50},
        "total_bags": {"NS": 1, "EW": 0},
        "outcome": {"winner": "NS", "ended_by": "hands", "decided_by": "score"},
    }
    phone.write("sign", seat="N", statement=statement, typed="Ace")
    signer = ReleasedPhone(client)
    invitation = phone.call("invitations", team="EW")
    assert signer.call("codes", code=invitation["code"])["signs_for"] == "EW"
    signer.write("sign", seat="E", statement=statement, strokes=[[10, 10, 90, 90]])

    assert set(phone.call("links", "GET")["watch"]) == {"url", "qr"}
    assert len(signer.call(f"sheets/sheet-that-a-phone-made?cursor={news['cursor']}", "GET")["entries"]) == 7
    assert "Signed by both teams" in client.get("/sheet/sheet-that-a-phone-made?f=AAAAAAAA&e=BBBBBBBB").text
    assert client.get("/sheet/sheet-that-a-phone-made.pdf?paper=a4").data.startswith(b"%PDF")


def test_a_table_takes_a_game_gives_it_back_and_calls_a_host(client, desk):
    card = desk.card(1)
    phone = ReleasedPhone(client)
    offers = phone.call("cards", code=card)
    assert (offers["event"], offers["table"], offers["playing"]) == ("Sample Open", 1, [])
    assert set(offers["waiting"][0]) >= {"game", "round", "teams", "titles", "placed_here"}
    phone.claim(card, offers["waiting"][0]["game"])
    phone.call("release")

    phone = ReleasedPhone(client)
    phone.claim(card, offers["waiting"][0]["game"])
    phone.write("correct", hand=1, to=HAND)
    room = phone.call("calls", reason="renege", hand=1)["room"]
    assert (room["table"], room["no_kibitzers"], room["call"]) == (1, False, {"answered_by": None})
    assert phone.call("calls", cancel=True)["room"]["call"] is None
    assert phone.call("next", "GET")["teams"] == []


def test_the_pages_answer(client, desk):
    for path in ("/", "/rules", "/room", "/hall-of-fame", "/hello", "/host", "/host/scan/ABCD2345"):
        assert client.get(path, follow_redirects=True).status_code == 200, path
    assert client.get("/health").json["ok"] is True
    assert ReleasedPhone(client).call("status", "GET")["app"]
