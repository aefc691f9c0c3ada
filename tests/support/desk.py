"""A host at the desk and tables in the room, over Flask's test client."""

from sheets.rules.settings import Rules, write_rules
from tests.support import inside
from tests.support.api import Caller
from tests.support.forms import Submission
from tests.support.games import Pen
from tests.support.pages import Page, Part, Visitor

PASSWORD = "sample password"
EVENT = {
    "name": "Sample Open",
    "starts_on": "2026-01-01",
    "ends_on": "2026-01-03",
    "zone": "America/Chicago",
    "tables": 3,
    **{f"rules-{key}": "" if value is None else value for key, value in write_rules(Rules(hands=2)).items()},
}
GAMES = "Ann & Cy v Bo & Di\nEd & Gus v Flo & Hal"


class HostDesk(Visitor):
    """A host's browser. Whatever opens a page returns it."""

    def __init__(self, app):
        super().__init__(app)
        self._token = None

    @classmethod
    def of_new_host(cls, app, name):
        inside.add_host(app, name, PASSWORD)
        return cls(app).sign_in(name, PASSWORD)

    def sign_in(self, name, password):
        answer = self.try_to_sign_in(name, password)
        assert answer.status == 200, answer.alerts
        return self

    def try_to_sign_in(self, name, password):
        self._token = None  # A new session may have a new one.
        return self.get("/host/sign-in").press("Sign in", {"Your name": name, "Password": password})

    @property
    def token(self):
        """The CSRF token, fetched once. Fetching it leaves `page` as it was."""
        if self._token is None:
            page = Page(self, self.client.get("/host/sign-in"))
            self._token = dict(page.button("Sign in").submission().fields)["csrf_token"]
        return self._token

    def post(self, path, /, **fields):
        """Sends these fields as if from a page just drawn. A list is sent as several values, bytes as a file."""
        guards = [guard for guard in inside.guard_fields(self.app, path) if guard[0] not in fields]
        pairs = [("csrf_token", self.token), *guards]
        for name, given in fields.items():
            values = given if isinstance(given, list) else [given]
            pairs += [(name, value) for value in values]
        return self.send(Submission(method="POST", path=path, fields=tuple(pairs)))

    def go_on(self):
        """Sends the same form again, despite its warnings."""
        return self.page.press("Go on all the same")

    def undo(self, words, label="Undo"):
        """Presses the button beside the latest line of the hosts' log that has these words."""
        page = self.get("/host/log")
        row = next(row for row in page.tag.select(".row:has(button)") if words in row.get_text())
        return Part(page, row).press(label)

    def redo(self, words):
        return self.undo(words, "Redo")

    def strike_out(self, player, reason="It was a mistake."):
        """Strikes out the player's latest record."""
        link = self.get(f"/host/events/1/conduct?player={player}").tag.find("a", string="Strike out")
        return self.get(link["href"]).press("Strike it out", {"Why it is struck out": reason})

    def board(self):
        return self.get("/host/events/1")

    def clock(self, round_id=1):
        return self.get(f"/host/rounds/{round_id}")

    def game(self, game):
        return self.get(f"/host/games/{game}")

    def card(self, table):
        """The code on a table's card."""
        page = self.post("/host/events/1/cards", address="http://venue.test:5213")
        return page.word_after(f"Card of table {table}:")

    def backup(self):
        return self.post("/host/data/backup").response.data

    def import_archive(self, archive):
        return self.post("/host/archive", file=archive)

    def accept(self, game):
        return self.game(game).press("Accept this sheet")

    def certify(self, game, reason):
        return self.game(game).press("Certify and accept", {"Why it is not signed": reason})

    def open_dispute(self, game, hand):
        """Returns the dispute's id."""
        page = self.post(f"/host/games/{game}/dispute", kind="score", hand=hand)
        return int(page.path.removeprefix("/host/disputes/"))

    def hear_both(self, dispute):
        return self.post(f"/host/disputes/{dispute}/statements", NS="They trumped a heart.", EW_heard="declined")

    def preview(self, dispute, seen=0, **fields):
        ruling = {"words": "So ruled.", "rulings_seen": seen, "effect": "none", **fields}
        return self.post(f"/host/disputes/{dispute}/ruling", **ruling)

    def confirm(self):
        """Makes the ruling that is being previewed."""
        return self.page.press("Make this ruling")

    def rule(self, game=1, hand="", **fields):
        """Opens a dispute, hears it, and rules."""
        dispute = self.open_dispute(game, hand)
        self.hear_both(dispute)
        assert "What this ruling does" in self.preview(dispute, **fields)
        return self.confirm()


class EventTable(Pen):
    """A phone that has claimed a game. It writes as Pen does, and is offline but for `sync`."""

    def __init__(self, client, card, game, phone="phone-one", playing=False):
        self.caller = Caller(client)
        self.phone = phone
        self.entries = []
        self.claim = self.caller.post("claims", code=card, game=game, phone=phone, playing=playing)
        if self.claim.status_code == 200:
            self.caller.sheet_id = self.claim.json["sheet"]
            self.sync()
            if not playing:
                self.pen = self.write("pen")["id"]
                start = self.entries[0]
                self.write("setup", first_dealer="W", rules=start["rules"], players=start["players"])
                self.sync()

    def write(self, kind, **fields):
        return super().write(kind, **{"at": self.now, **fields})

    def sync(self):
        self.news = self.caller.post("sync", entries=self.entries, phone=self.phone).json
        self.entries = self.news["entries"]
        self.now = self.news["now"]
        self.pen = self.sheet.pen
        return self.sheet

    @property
    def scores(self):
        return tuple(tally.score for tally in self.sync().play.result.tallies.values())

    def finish(self):
        """Ann and Cy win the two hands, 132 to 110."""
        self.play((4, 3, 3, 2), 8).play((3, 3, 3, 3), 7)
        self.sign("N")
        self.sign("E")
        return self
