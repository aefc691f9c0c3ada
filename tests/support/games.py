"""Short ways to write games and entries in tests."""

import itertools

from sheets.ledger.hand_ids import with_ids
from sheets.ledger.play import next_bidder
from sheets.ledger.replay import replay, take
from sheets.ledger.sheet import current_number
from sheets.ledger.signing import statement_of
from sheets.rules.game import score_game
from sheets.rules.gamefile import read_game, write_result
from sheets.rules.settings import read_rules, write_rules

PLAYERS = {"N": "Ann", "E": "Bo", "S": "Cy", "W": "Di"}
NOON = 1767268800000  # 1 January 2026, 12:00 UTC
_ids = itertools.count()


def hand(bids, took=None, **more):
    """`bids` go N, E, S, W; `took` is NS's tricks."""
    tricks = {} if took is None else {"tricks": {"NS": took, "EW": 13 - took}}
    return {"bids": dict(zip("NESW", bids, strict=True)), **tricks, **more}


def start(ns, ew, ns_bags=0, ew_bags=0):
    return {"NS": {"score": ns, "bags": ns_bags}, "EW": {"score": ew, "bags": ew_bags}}


def game(*hands, **more):
    return {"players": PLAYERS, "first_dealer": "W", "hands": list(hands), **more}


def scored(raw):
    read = read_game(raw)
    return write_result(read, score_game(read))


class Pen:
    """Writes a game's entries as one phone would. Di deals first, so Ann bids first."""

    def __init__(self, rules=None, players=PLAYERS, **setup):
        self.entries = []
        self.pen = None
        self.phone = "phone-one"
        rules = write_rules(read_rules(rules))
        self.pen = self.write("start", players=players, first_dealer="W", rules=rules, **setup)["id"]

    @property
    def sheet(self):
        return replay(self.entries)

    def write(self, kind, **fields):
        at = NOON + 60000 * len(self.entries)
        entry = {"id": f"entry-{next(_ids):06}", "v": 1, "kind": kind, "at": at, "pen": self.pen, "phone": self.phone}
        sheet = self.sheet if any(other.get("kind") == "put-in" for other in self.entries) else None
        self.entries.append({**entry, **(with_ids(sheet.play, fields) if sheet else fields)})
        return self.entries[-1]

    def bid(self, *bids):
        """Writes these bids, in bidding order."""
        for bid in bids:
            play = self.sheet.play
            self.write("bid", hand=current_number(play), seat=next_bidder(play), bid=bid)
        return self

    def play(self, bids, took, **nil_tricks):
        """`bids` go N, E, S, W; `took` is NS's tricks."""
        number = current_number(self.sheet.play)
        for _ in bids:
            self.bid(bids["NESW".index(next_bidder(self.sheet.play))])
        for seat, count in nil_tricks.items():
            self.write("nil-tricks", hand=number, seat=seat, took=count)
        self.write("tricks", hand=number, tricks={"NS": took, "EW": 13 - took})
        return self

    def undo(self):
        return self.write("undo", target=self.sheet.steps[-1].entry.id)

    def sign(self, seat, **mark):
        return self.write("sign", seat=seat, statement=statement_of(self.sheet.play), **(mark or {"typed": "Sample"}))

    def taken_over(self):
        """Another phone, which starts from what this one has written so far."""
        other = object.__new__(Pen)
        other.entries = list(self.entries)
        other.pen = self.pen
        other.phone = "phone-two"
        other.pen = other.write("pen")["id"]
        return other


def finished(**setup):
    """Ann and Cy win a one-hand game, 71 to 50."""
    return Pen({"hands": 1}, **setup).play((4, 3, 3, 2), 8)


class HostedPen(Pen):
    """A table in an event, with Pat as its host."""

    def __init__(self, rules=None, **setup):
        super().__init__(rules, **setup)
        self.host("hosted", event="Sample Open", round="Round 1", zone="America/Chicago")

    def host(self, kind, **fields):
        return self.write(kind, host="Pat", pen=None, phone=None, **fields)

    def rule(self, effect, **fields):
        return self.host("ruling", words="So ruled.", effect=effect, **fields)


def scores(sheet):
    return tuple(tally.score for tally in sheet.play.result.tallies.values())


def held(pen):
    """Why the last entry written is held, if it is."""
    return take(replay(pen.entries[:-1]), pen.entries[-1])[1]


def last_note(pen):
    """The text of the sheet's last note, which must bear the time of the last entry."""
    assert pen.sheet.notes[-1].at == pen.entries[-1]["at"]
    return pen.sheet.notes[-1].text
