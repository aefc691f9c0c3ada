"""A table's phone, over the phone API. It knows only what it last heard, and keeps what it writes until it is online.

It does whatever a released phone would let a table do, so the server alone must keep the weekend right.
"""

from sheets.common.codes import new_secret
from sheets.ledger.absences import away_now
from sheets.ledger.hosted import clock_ends_at
from sheets.ledger.play import last_hand_if_time_called, next_bidder
from sheets.ledger.replay import replay, take
from sheets.ledger.sheet import current_number
from sheets.ledger.signing import statement_of
from sheets.rules.gamefile import write_setup
from tests.support.api import Caller
from tests.weekend.dice import NothingToDoError
from tests.weekend.room import answered


class Phone:
    def __init__(self, room):
        self.room = room
        self.name = f"phone-{len(room.phones) + 1:04}"
        self.caller = Caller(room.app.test_client())
        self.game_id = None
        self.log = []
        self.cursor = ""
        self.outbox = []
        self.sheet = None
        self.is_online = True
        room.phones.append(self)

    def post(self, route, *, may_come_late=False, **body):
        """The answer, or None if the request was refused."""
        shown = [_in_short(entry) for entry in body["entries"]] if "entries" in body else body
        line = f"{self.name}, game {self.game_id}: {route} {shown}"

        def request():
            # A phone reads its clock afresh each time that it sends.
            now = {"now": self.room.clock.now} if route == "sync" else {}
            return answered(self.caller.post(route, **body, **now))

        if route == "sync" and not body["entries"]:
            response = request()  # A poll is frequent, and is not worth the time that it takes to watch the database.
        else:
            response, _wrote = self.room.send(line, request, may_come_late=may_come_late)
        return response.json if response.status_code == 200 else None

    def claim(self, game, *, playing=False):
        """Scans the card of the game's table, or of any table if it has none."""
        stored = self.room.stored
        table = stored.row("tables", game.row.table_id) or self.room.dice.one_of(stored["tables"])
        self.game_id = game.id
        if not self.post("claims", code=table.code, game=game.id, phone=self.name, playing=playing):
            self.put_away()
        self.sync()

    def put_away(self):
        self.game_id = None
        raise NothingToDoError

    def sync(self, **more):
        if not self.is_online:
            return
        keeps_score = {"phone": self.name} if self.has_the_pen else {}
        news = self.post(
            "sync", entries=list(self.outbox), cursor=self.cursor, may_come_late=True, **keeps_score, **more
        )
        if news is None:
            self.put_away()
        lost = [] if news["start"] else _except(self.log, news["entries"])
        self.log = self.log[: news["start"]] + news["entries"]
        self.cursor = news["cursor"]
        self.outbox = [{key: value for key, value in entry.items() if key != "held"} for entry in lost]
        self.sheet = replay(self.log)
        if lost:
            self.sync()

    @property
    def has_the_pen(self):
        return self.sheet is not None and self.sheet.pen_phone == self.name

    def write(self, kind, **fields):
        """Gives up the step if the phone's own sheet refuses the entry, as its screen would."""
        if self.sheet and self.sheet.pen_phone is None and kind != "pen":
            self.write("pen")
        if self.sheet and not self.has_the_pen and kind not in ("pen", "sign"):
            raise NothingToDoError
        self.room.clock.move(seconds=1)
        pen = self.sheet.pen if self.sheet else None
        entry = {"id": new_secret(), "v": 1, "kind": kind, "at": self.room.clock.now, "pen": pen, "phone": self.name}
        entry.update(fields)
        sheet, refusal = take(self.sheet, entry)
        if refusal:
            raise NothingToDoError
        self.sheet = sheet
        self.outbox.append(entry)

    def choose_dealer(self, *, swap):
        setup = write_setup(self.sheet.play.game.setup)
        players = dict(setup["players"])
        if swap:
            players.update(E=players["W"], W=players["E"])
        self.write("setup", **{**setup, "players": players, "first_dealer": self.room.dice.one_of("NESW")})

    def call_time(self):
        self.write("time", after=last_hand_if_time_called(self.sheet.play))

    def call_time_if_up(self):
        """Only once: a released phone does not call it again after an Undo."""
        ends_at = clock_ends_at(self.sheet.hosted and self.sheet.hosted.clock)
        play = self.sheet.play
        is_running = play.game.time_called_after is None and not (play.result.outcome or play.result.tied_at)
        if ends_at and ends_at <= self.room.clock.now and is_running and not self.sheet.time_was_called:
            self.call_time()

    def bid(self):
        play = self.sheet.play
        self.write("bid", hand=current_number(play), seat=next_bidder(play), bid=self.room.dice.randint(2, 4))

    def finish_hand(self):
        while next_bidder(self.sheet.play):
            self.bid()
        took = self.room.dice.randint(4, 9)
        self.write("tricks", hand=current_number(self.sheet.play), tricks={"NS": took, "EW": 13 - took})

    def finish_game(self):
        while not self.sheet.play.result.outcome:
            self.finish_hand()

    def sign(self, seat):
        self.write("sign", seat=seat, statement=statement_of(self.sheet.play), typed="Sample")

    @property
    def seats_away(self):
        return [absence.seat for absence in away_now(self.sheet)]


def _except(entries, others):
    known = {entry["id"] for entry in others}
    return [entry for entry in entries if entry["id"] not in known]


def _in_short(entry):
    return " ".join(str(entry[key]) for key in ("kind", "hand", "seat", "after") if key in entry)
