"""Seeded random games and entry lists, biased toward ties, endings and mistakes."""

import copy

from sheets.ledger.play import last_hand_if_time_called, next_bidder
from sheets.ledger.replay import take
from sheets.ledger.rulings import EFFECTS
from sheets.ledger.sheet import current_number
from sheets.ledger.signing import statement_of
from sheets.rules.hand import is_nil, trick_range
from sheets.rules.settings import PRESETS, SETTINGS, read_rules, write_rules
from tests.support.games import NOON, PLAYERS, hand, start

ODD_VALUES = [None, -1, 0, 2, 14, 2.5, 10**9, "", "nil", "N", "EW", "a\nb", "é😀" * 30, [], [[1]], {}, {"N": 3}]
_SMALL = {"target": 150, "floor": -80, "lead": 120, "hands": 3, "bag_limit": 3, "bag_points": 2, "suicide_least": 4}


def random_rules(chance):
    rules = {"preset": chance.choice(list(PRESETS))}
    for key, setting in SETTINGS.items():
        if chance.random() < 0.25:
            values = list(setting.choices or [setting.span[0], _SMALL.get(key, 50), _SMALL.get(key, 200)])
            rules[key] = chance.choice([*values, None] if setting.off else values)
    return rules


def random_bid(chance, rules):
    nils = [bid for bid, worth in (("nil", rules.nil), ("blind-nil", rules.blind_nil)) if worth is not None]
    return chance.choice([1, 2, 3, 3, 3, 3, 4, 4, chance.randint(1, 13), *nils])


def random_hand(chance, rules):
    bids = [random_bid(chance, rules) for _ in "NESW"]
    misdeals = chance.choice([0, 0, 0, 0, 1, 2, 5])
    if chance.random() < 0.12:
        return hand(bids, misdeals=misdeals, **{chance.choice(["renege", "misbid"]): chance.choice(["NS", "EW"])})
    winners = chance.choices("NESW", [0.1 if is_nil(bid) else bid for bid in bids], k=13)
    nil_tricks = {seat: winners.count(seat) for seat, bid in zip("NESW", bids, strict=True) if is_nil(bid)}
    return hand(bids, winners.count("N") + winners.count("S"), nil_tricks=nil_tricks, misdeals=misdeals)


def swapped(raw):
    """The same game with everyone one seat to the left, so that the teams change names."""
    names = {"N": "E", "E": "S", "S": "W", "W": "N", "NS": "EW", "EW": "NS"}
    if isinstance(raw, dict):
        return {names.get(key, key): swapped(value) for key, value in raw.items()}
    return [swapped(each) for each in raw] if isinstance(raw, list) else names.get(raw, raw)


def random_game(chance):
    raw_rules = random_rules(chance)
    rules = read_rules(raw_rules)
    hands = []
    while chance.random() < 0.85 and len(hands) < 14:
        hands.append(random_hand(chance, rules))
        if chance.random() < 0.3:
            hands.append(swapped(hands[-1]))
        elif chance.random() < 0.1:
            hands[-1]["adjust"] = {chance.choice(["NS", "EW"]): chance.randint(-60, 60)}
    raw = {"rules": raw_rules, "players": PLAYERS, "first_dealer": chance.choice("NESW"), "hands": hands}
    if chance.random() < 0.3:
        scores = [chance.choice([-150, 0, 0, 430]) for _ in range(2)]
        raw.update(start=start(*scores, chance.randint(0, 9), chance.randint(0, 9)), paper_hands=chance.randint(0, 3))
    if chance.random() < 0.3:
        raw["time_called_after"] = chance.randint(0, 6)
    if chance.random() < 0.05:
        raw["ended"] = {"by": "forfeit", "loser": chance.choice(["NS", "EW", "both"])}
    return raw


def spoiled(chance, raw):
    """A copy with one value, at any depth, replaced, removed or added."""
    raw = parent = copy.deepcopy(raw)
    while True:
        key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[key], dict | list) and parent[key] and chance.random() < 0.8):
            break
        parent = parent[key]
    if chance.random() < 0.15:
        del parent[key]
    else:
        parent["extra" if isinstance(parent, dict) and chance.random() < 0.1 else key] = chance.choice(ODD_VALUES)
    return raw


def _random_setup(chance):
    rules = write_rules(read_rules({**random_rules(chance), "nil": 100, "hands": chance.randint(1, 4)}))
    return {"rules": rules, "players": {**PLAYERS, "N": chance.choice(["Ann", "Zoë"])}, "first_dealer": "W"}


def _next_deed(chance, sheet):
    play, seat = sheet.play, chance.choice("NESW")
    number, rules = current_number(play), play.game.setup.rules
    if chance.random() < 0.3:
        return chance.choice(
            [
                ("undo", {"target": sheet.steps[-1].entry.id if sheet.steps else "nothing"}),
                ("undo", {"target": sheet.steps[-1].entry.id if sheet.steps else "nothing"}),
                ("correct", {"hand": chance.randint(1, number), "to": random_hand(chance, rules)}),
                ("misdeal", {"hand": number, "count": play.current.misdeals + 1}),
                (chance.choice(["renege", "misbid"]), {"hand": number, "seat": seat}),
                ("bid", {"hand": number, "seat": seat, "bid": 3}),
                ("time", {"after": last_hand_if_time_called(play)}),
                ("setup", _random_setup(chance)),
                ("settle", {"target": sheet.conflicts[0].id if sheet.conflicts else "nothing"}),
                (chance.choice(["reopen", "pen"]), {}),
            ]
        )
    if play.result.outcome:
        mark = chance.choice([{"typed": "Sample"}, {"strokes": [[1, 2, 30, 40], [600, 300]]}])
        return "sign", {"seat": seat, "statement": statement_of(play), **mark}
    if bidder := next_bidder(play):
        return "bid", {"hand": number, "seat": bidder, "bid": random_bid(chance, rules)}
    for bidder, bid in play.current.bids.items():
        if is_nil(bid) and bidder not in play.current.nil_tricks:
            return "nil-tricks", {"hand": number, "seat": bidder, "took": chance.randint(0, 3)}
    took = chance.randint(*trick_range(play.current, "NS"))
    return "tricks", {"hand": number, "tricks": {"NS": took, "EW": 13 - took}}


def _event_deed(chance, sheet, now):
    play, seat = sheet.play, chance.choice("NESW")
    if not sheet.desk:
        return "hosted", {"event": "Sample Open", "round": "Round 1", "zone": "UTC"}
    ruling = {
        "words": "So ruled.",
        "effect": chance.choice([*EFFECTS[:6] * 3, *EFFECTS]),
        "about": chance.randint(1, current_number(play) + 1),
        "to": random_hand(chance, play.game.setup.rules),
        "team": chance.choice(["NS", "EW", "both"]),
        "points": chance.randint(-50, 50),
        "mends": chance.choice([None, None, *(each.id for each in sheet.desk.rulings)]),
    }
    return chance.choice(
        [
            *[("ruling", ruling)] * 3,
            ("clock", {"started_at": now - 90000, "minutes": chance.choice([None, 1, 60]), "extra": 0}),
            ("call-time", {"after": chance.choice([None, None, 2])}),
            *[(kind, {"seat": seat}) for kind in ("away", "away", "back")],
            *[("substitute", {"seat": each.seat, "name": "Sam"}) for each in sheet.desk.absences[-2:]],
            ("hand-over", {"to": chance.choice([None, "phone-two"])}),
            (chance.choice(["keep-pen", "turn-in", "turn-in", "reopen"]), {}),
            ("pen", {"held": "Ask first.", "host": None}),
            ("certify", {"reason": "Left early."}),
            ("accept", {"statement": statement_of(play)}),
        ]
    )


def random_entries(chance, length):
    """Two phones that hear of each other only now and then, and sometimes send nonsense. Half the games get a host."""
    hosts_share = chance.choice([0, 0.2])
    entries, views, sheet = [], {}, None
    for index in range(length):
        phone = "phone-one" if index == 0 or chance.random() < 0.7 else "phone-two"
        if phone not in views or chance.random() < 0.3:
            views[phone] = sheet
        view = views[phone]
        kind, fields = _next_deed(chance, view) if view else ("start", _random_setup(chance))
        if view and chance.random() < hosts_share:
            kind, fields = _event_deed(chance, sheet, NOON + index)
            fields = {"host": chance.choice(["Hal"] * 5 + [None]), **fields}
        at = NOON + index - chance.choice([0, 0, 5])
        entry = {"v": 1, "kind": kind, "at": at, "pen": view and view.pen, "phone": phone, **fields}
        if view and chance.random() < 0.06:
            entry = spoiled(chance, entry)
        entry["id"] = f"entry-{index:04}"
        entries.append(entry)
        views[phone], sheet = take(view, entry)[0], take(sheet, entry)[0]
    return entries
