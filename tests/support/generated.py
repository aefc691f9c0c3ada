"""Generated games and entry lists, biased toward ties, endings and mistakes.

Every function takes its decisions from `chance`: a seeded `random.Random`, or a `Tape` that Hypothesis has drawn
(tests/support/strategies.py). The first of any options is the plainest, and is what a failing case shrinks toward.
"""

import copy
from dataclasses import replace

from sheets.ledger.absences import away_now
from sheets.ledger.on_paper import FOR_OLDER_PHONES, SIGNED_ON_PAPER
from sheets.ledger.play import last_hand_if_time_called, next_bidder, rules_now
from sheets.ledger.replay import take
from sheets.ledger.sheet import current_number, is_locked
from sheets.ledger.signing import statement_of
from sheets.ledger.vocabulary import Effect
from sheets.rules.hand import is_nil, is_redeal_due, trick_range
from sheets.rules.reading import InvalidError
from sheets.rules.seats import team_of
from sheets.rules.settings import BOOK_SETTINGS, PRESETS, SETTINGS, read_rules, write_rules
from tests.support.games import NOON, PLAYERS, start

ODD_VALUES = [None, -1, 0, 2, 14, 2.5, 10**9, "", "nil", "N", "EW", "a\nb", "é😀" * 30, [], [[1]], {}, {"N": 3}]

# Values low enough for a short game to reach.
_SMALL = {
    "target": 150,
    "floor": -80,
    "lead": 120,
    "hands": 3,
    "bag_limit": 3,
    "bag_points": 2,
    "suicide_least": 4,
    "board": 4,
    "sets_lose": 3,
    "sets_in_a_row": 2,
    "renege_tricks": 3,
    "reneges_lose": 2,
    "blind_bid": 6,
    "redeal_under": 12,
    "sets_from_hand": 3,
    "first_hand_least": 6,
    "misdeals_lose_deal": 3,
}
_GAME_ENDING_EFFECTS = (Effect.FORFEIT, Effect.DISQUALIFY)
_OTHER_EFFECTS = [effect for effect in Effect if effect not in _GAME_ENDING_EFFECTS]


def random_rules(chance, sound=True):
    """Half have house rules. Unless `sound`, their settings may contradict each other."""
    rules = {"preset": chance.choice(list(PRESETS))}
    for key, setting in chance.choice([BOOK_SETTINGS, SETTINGS]).items():
        if chance.random() < (0.25 if key in BOOK_SETTINGS else 0.5):
            values = list(setting.choices or [setting.span[0], _SMALL.get(key, 50), _SMALL.get(key, 200)])
            rules[key] = chance.choice([*values, None] if setting.off else values)
            if sound and not _are_sound(rules):
                del rules[key]
    return rules


def _are_sound(rules):
    try:
        read_rules(rules)
    except InvalidError:
        return False
    return True


def _nils(rules):
    return [bid for bid, worth in (("nil", rules.nil), ("blind-nil", rules.blind_nil)) if worth is not None]


def random_bid(chance, rules):
    if rules.bidding:
        bold = f"blind-{rules.blind_bid}" if rules.blind_bid else 10
        return chance.choice([4, 5, 6, 6, 7, chance.randint(1, 13), bold])
    return chance.choice([1, 2, 3, 3, 3, 3, 4, 4, chance.randint(1, 13), *_nils(rules)])


def _random_bids(chance, rules):
    if not rules.bidding:
        return {seat: random_bid(chance, rules) for seat in "NESW"}
    nils = {seat: chance.choice(_nils(rules)) for seat in "NESW" if _nils(rules) and chance.random() < 0.15}
    return nils | {team: random_bid(chance, rules) for team in ("NS", "EW") if not set(team) <= set(nils)}


def random_hand(chance, rules):
    bids = {} if rules.first_hand else _random_bids(chance, rules)
    raw = {"bids": bids, "misdeals": chance.choice([0, 0, 0, 0, 1, 2, 5])}
    if rules.renege_tricks and chance.random() < 0.3:
        raw["reneges"] = {team: chance.randint(1, 2) for team in chance.choice([["NS"], ["EW"], ["NS", "EW"]])}
    if chance.random() < 0.12:
        return {**raw, chance.choice(["renege", "misbid"]): chance.choice(["NS", "EW"])}
    winners = _trick_winners(chance, bids)
    took = winners.count("N") + winners.count("S")
    nil_tricks = {seat: winners.count(seat) for seat, bid in bids.items() if is_nil(bid)}
    return {**raw, "tricks": {"NS": took, "EW": 13 - took}, "nil_tricks": nil_tricks}


def _trick_winners(chance, bids):
    """The seat that took each trick: roughly as bid, or now and then all by one player."""
    if chance.random() < 0.05:
        return [chance.choice("NESW")] * 13
    pool = []
    for seat in "NESW":
        bid = bids.get(seat, 3)
        pool += [seat] * (1 if is_nil(bid) else 4 * bid)
    return [chance.choice(pool) for _ in range(13)]


def swapped(raw):
    """The same game with everyone one seat to the left, so that the teams change names."""
    names = {"N": "E", "E": "S", "S": "W", "W": "N", "NS": "EW", "EW": "NS"}
    if isinstance(raw, dict):
        return {names.get(key, key): swapped(value) for key, value in raw.items()}
    if isinstance(raw, list):
        return [swapped(item) for item in raw]
    return names.get(raw, raw)


def seeded_game(chance):
    """A game of any length from one `random.Random`: most are short."""
    hand_chances = []
    while chance.random() < 0.85 and len(hand_chances) < 11:
        hand_chances.append(chance)
    return random_game(chance, hand_chances)


def random_game(chance, hand_chances):
    """A game file with a hand for each of `hand_chances`. Some hands are followed by their mirror, to make ties."""
    raw_rules = random_rules(chance)
    rules = read_rules(raw_rules)
    hands = [random_hand(chance, rules)] if rules.first_hand else []
    paper_hands = 0 if hands else chance.randint(0, 3)
    rules = replace(rules, first_hand=None)
    for hand_chance in hand_chances:
        hands.append(random_hand(hand_chance, rules))
        if hand_chance.random() < 0.3:
            hands.append(swapped(hands[-1]))
        elif hand_chance.random() < 0.1:
            hands[-1]["adjust"] = {hand_chance.choice(["NS", "EW"]): hand_chance.randint(-60, 60)}
        if hand_chance.random() > 0.97:
            hands[-1]["ruled_tricks"] = {hand_chance.choice(["NS", "EW"]): 3}
    raw = {"rules": raw_rules, "players": PLAYERS, "first_dealer": chance.choice("NESW"), "hands": hands}
    if chance.random() < 0.3:
        scores = [chance.choice([-150, 0, 0, 430]) for _ in range(2)]
        raw.update(start=start(*scores, chance.randint(0, 9), chance.randint(0, 9)), paper_hands=paper_hands)
        raw["start"]["EW"]["sets"] = chance.choice([0, 0, 1])
        if raw["start"]["EW"]["sets"]:
            raw["teams"] = {"EW": "Them"}
    if chance.random() < 0.3:
        raw["time_called_after"] = chance.randint(0, 6)
    if chance.random() < 0.05:
        raw["ended"] = {
            "by": chance.choice(["forfeit", "disqualification"]),
            "loser": chance.choice(["NS", "EW", "both"]),
        }
    if chance.random() < 0.05:
        raw["signed_totals"] = _random_totals(chance)
    return raw


def _random_totals(chance):
    """Signed totals, of which some are level."""
    scores = {"NS": 305, "EW": chance.choice([-40, 305, 412])}
    if scores["EW"] != 305:
        return {"scores": scores}
    return {"scores": scores, "bags": {"NS": 15, "EW": chance.choice([5, 25])}}


def spoiled(chance, raw):
    """A copy with one value, at any depth, replaced, removed or added."""
    return spoiled_with_path(chance, raw)[0]


def spoiled_with_path(chance, raw):
    """The spoiled copy, and the keys and indexes that lead to the damage."""
    damaged = copy.deepcopy(raw)
    parent = damaged
    path = []
    while True:
        key = chance.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        has_parts = isinstance(parent[key], dict | list) and parent[key]
        if not (has_parts and chance.random() < 0.8):
            break
        path.append(key)
        parent = parent[key]
    if chance.random() < 0.15:
        del parent[key]
    else:
        if isinstance(parent, dict) and chance.random() < 0.1:
            key = "extra"
        parent[key] = chance.choice(ODD_VALUES)
    return damaged, [*path, key]


def _random_setup(chance):
    rules = write_rules(read_rules({**random_rules(chance), "nil": 100, "hands": chance.randint(1, 4)}))
    return {"rules": rules, "players": {**PLAYERS, "N": chance.choice(["Ann", "Zoë"])}, "first_dealer": "W"}


def _missed_hand(chance, sheet):
    settles = chance.choice([None, *(conflict.id for conflict in sheet.conflicts)])
    hand = random_hand(chance, sheet.play.game.setup.rules)
    return {"hand_id": chance.randint(1000, 1009), "to": hand, "settles": settles}


def _table_entry(chance, sheet):
    """The kind and fields of what a phone writes next: mostly the next step of the game."""
    play = sheet.play
    seat = chance.choice("NESW")
    number = current_number(play)
    rules = rules_now(play)
    if chance.random() < 0.3:
        return chance.choice(
            [
                ("undo", {"target": sheet.steps[-1].entry.id if sheet.steps else "nothing"}),
                ("undo", {"target": sheet.steps[-1].entry.id if sheet.steps else "nothing"}),
                ("undo", {"target": chance.choice(sheet.steps[-3:]).entry.id if sheet.steps else "nothing"}),
                ("correct", {"hand": chance.randint(1, number), "to": random_hand(chance, rules)}),
                ("put-in", {"before": chance.randint(1, number), **_missed_hand(chance, sheet)}),
                ("misdeal", {"hand": number, "count": play.current.misdeals + 1}),
                (chance.choice(["renege", "misbid"]), {"hand": number, "seat": seat}),
                ("bid", {"hand": number, "seat": seat, "bid": chance.choice([3, "nil"])}),
                ("trick-penalty", {"hand": number, "seat": seat, "count": chance.choice([1, 1, 2])}),
                ("redeal", {"hand": number, "count": play.current.redeals + 1}),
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
    if is_redeal_due(play.current, rules) and chance.random() < 0.5:
        return "redeal", {"hand": number, "count": play.current.redeals + 1}
    if rules.renege_tricks and chance.random() < 0.5:
        count = play.current.reneges.get(team_of(seat), 0) + 1
        return "trick-penalty", {"hand": number, "seat": seat, "count": count}
    for bidder, bid in play.current.bids.items():
        if is_nil(bid) and bidder not in play.current.nil_tricks:
            return "nil-tricks", {"hand": number, "seat": bidder, "took": chance.randint(0, 3)}
    took = chance.randint(*trick_range(play.current, "NS"))
    return "tricks", {"hand": number, "tricks": {"NS": took, "EW": 13 - took}}


def _event_entry(chance, sheet, now):
    """The kind and fields of an entry that only a game in an event has."""
    play = sheet.play
    seat = chance.choice("NESW")
    if not sheet.hosted:
        return "hosted", {"event": "Sample Open", "round": "Round 1", "zone": "UTC"}
    if away_now(sheet) and chance.random() < 0.4:
        absent = chance.choice(away_now(sheet)).seat
        return chance.choice([("back", {"seat": absent}), ("substitute", {"seat": absent, "name": "Sam"})])
    if chance.random() < 0.1:
        first = chance.choice([None, None, 1, 2])
        return "sat-in", {"seat": seat, "name": "Sam", "first": first, "back": chance.choice([None, 2, 3])}
    if chance.random() < 0.1:
        named = [[str(chance.choice(sheet.log).get("id"))] for _ in range(2)]
        return "revise", {"skip": named[0], "count": named[1], "words": "Pat undid that."}
    if is_locked(sheet) and chance.random() < 0.5:
        return chance.choice([("turn-in", {}), ("accept", {"statement": statement_of(play)})])
    ruling = {
        "words": "So ruled.",
        "effect": chance.choice([*_OTHER_EFFECTS * 4, *_GAME_ENDING_EFFECTS]).value,
        "about": chance.randint(1, current_number(play) + 1),
        "to": random_hand(chance, play.game.setup.rules),
        "team": chance.choice(["NS", "EW", "both"]),
        "points": chance.choice([3, chance.randint(-50, 50)]),
        "mends": chance.choice([None, None, *(earlier.id for earlier in sheet.hosted.rulings)]),
    }
    if ruling["effect"] == "bid":
        ruling["to"] = {"bids": {seat: chance.choice([2, "nil"])}}
    return chance.choice(
        [
            *[("ruling", ruling)] * 3,
            ("clock", {"started_at": now - 90000, "minutes": chance.choice([None, 1, 60]), "extra": 0}),
            ("call-time", {"after": chance.choice([None, None, 2])}),
            *[(kind, {"seat": seat}) for kind in ("away", "away", "back")],
            *[("substitute", {"seat": absence.seat, "name": "Sam"}) for absence in sheet.hosted.absences[-2:]],
            ("hand-over", {"to": chance.choice([None, "phone-two"])}),
            (chance.choice(["keep-pen", "turn-in", "turn-in", "reopen"]), {}),
            ("pen", {"held": "Ask first.", "host": None}),
            ("paper-totals", {"totals": chance.choice([None, _random_totals(chance)])}),
            ("call-time", {"after": 0, "pen": FOR_OLDER_PHONES}),
            ("certify", {"reason": SIGNED_ON_PAPER if play.game.signed_totals else "Left early."}),
            ("accept", {"statement": statement_of(play)}),
        ]
    )


def random_entries(chance, length):
    return entries_from(chance, [chance] * (length - 1))


def entries_from(chance, entry_chances):
    """A start, then an entry for each of `entry_chances`.

    Two phones hear of each other only now and then, and sometimes send nonsense. Half the games get a host.
    """
    hosts_share = chance.choice([0, 0.2])
    first = {"id": "entry-0000", "v": 1, "kind": "start", "at": NOON, "pen": None, "phone": "phone-one"}
    entries = [first | _random_setup(chance)]
    sheet, _ = take(None, entries[0])
    views = {"phone-one": sheet}
    for index, entry_chance in enumerate(entry_chances, 1):
        phone = "phone-two" if entry_chance.random() < 0.3 else "phone-one"
        is_out_of_touch = entry_chance.random() < 0.7 and phone in views
        view = views[phone] if is_out_of_touch else sheet
        if entry_chance.random() < hosts_share:
            kind, fields = _event_entry(entry_chance, sheet, NOON + index)
            fields = {"host": entry_chance.choice(["Hal"] * 5 + [None]), **fields}
        else:
            kind, fields = _table_entry(entry_chance, view)
        at = NOON + index - entry_chance.choice([0, 0, 5])
        entry = {"v": 1, "kind": kind, "at": at, "pen": view.pen, "phone": phone, **fields}
        if entry_chance.random() < 0.06:
            entry = spoiled(entry_chance, entry)
        entry["id"] = f"entry-{index:04}"
        entries.append(entry)
        was_up_to_date = view is sheet
        sheet, _ = take(sheet, entry)
        views[phone] = sheet if was_up_to_date else take(view, entry)[0]
    return entries
