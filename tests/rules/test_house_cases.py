"""Other clubs' rules, with model-labelled literal values. Both twins are held to each."""

import pytest

from sheets.rules.house import house_rules
from sheets.rules.settings import HOUSE_SETTINGS, read_rules
from tests.rules.test_cases import in_python
from tests.support.games import game, hand, start
from tests.support.node import ask_twin


def teams(ns, ew, took=None, nils=None, **more):
    return {**hand((0,) * 4, took, **more), "bids": {"NS": ns, "EW": ew, **(nils or {})}}


def under(rules, *hands, **more):
    return game(*hands, rules={"floor": None, "lead": None, **rules}, **more)


TEAM = {"bidding": "team"}
TEN = {"ten_for": 200}
BLIND = {**TEAM, "blind_bid": 6, "blind_bid_behind": 100}
BLIND_NIL = {"blind_nil": 200, "blind_nil_behind": 100}
RENEGE = {"renege_tricks": 3}
FIRST = {"first_hand": "bids-itself"}
NO_BIDS = {"tricks": {"NS": 10, "EW": 3}}
MADE, NS_SET, BOTH_SET = hand((3, 2, 3, 2), 7), hand((4, 2, 4, 2), 7), hand((4, 4, 4, 3), 7)
N_BLIND = hand(("blind-nil", 3, 5, 3), 5, nil_tricks={"N": 0})

# name: (game, the last hand's points, and how that of NS is explained)
POINTS = {
    "team bids": (under(TEAM, teams(5, 7, 7)), (52, -70), "bid 5, took 7: 50 + 2 bags"),
    "a nil beside a team's bid": (
        under(TEAM, teams(4, 7, 5, {"S": "nil"}, nil_tricks={"S": 0})),
        (141, 71),
        "bid 4, took 5: 40 + 1 bag; Cy's nil made +100",
    ),
    "under the board": (under({"board": 4}, hand((1, 2, 2, 2), 3)), (-40, 46), "bid 3, board 4, took 3: set, −40"),
    "on the board": (under({"board": 4}, hand((2, 2, 2, 2), 4)), (40, 45), "bid 4, took 4: 40"),
    "two nils have no board": (
        under({"board": 4}, hand(("nil", 6, "nil", 6), 0, nil_tricks={"N": 0, "S": 0})),
        (200, 121),
        "Ann's nil made +100; Cy's nil made +100",
    ),
    "ten for 200": (under(TEN, hand((5, 1, 5, 1), 11)), (201, 20), "bid 10, took 11: 200 + 1 bag"),
    "twelve for 200": (under(TEN, hand((6, 1, 6, 1), 12)), (200, -20), "bid 12, took 12: 200"),
    "nine is 90": (under(TEN, hand((5, 1, 4, 1), 10)), (91, 21), "bid 9, took 10: 90 + 1 bag"),
    "ten, set": (under(TEN, hand((5, 1, 6, 1), 9)), (-110, 22), "bid 11, took 9: set, −110"),
    "ten, set for 150": (
        under({"ten_for": 150, "ten_set": 150}, hand((5, 1, 5, 1), 9)),
        (-150, 22),
        "bid 10, took 9: set, −150",
    ),
    "ten, by a renege": (
        under(TEN, hand((5, 1, 5, 1), renege="EW")),
        (200, -20),
        "bid 10, the other team reneged: 200",
    ),
    "a renege costs three": (
        under(RENEGE, hand((3, 3, 3, 3), 8, reneges={"NS": 1})),
        (-60, 62),
        "3 tricks lost by a renege; bid 6, has 5: set, −60",
    ),
    "but no more than were taken": (
        under(RENEGE, hand((6, 1, 6, 1), 11, reneges={"EW": 1})),
        (121, -20),
        "2 tricks gained by a renege; bid 12, has 13: 120 + 1 bag",
    ),
    "nor a nil's": (
        under(RENEGE, hand((4, "nil", 5, 1), 10, nil_tricks={"E": 2}, reneges={"EW": 1})),
        (92, -108),
        "1 trick gained by a renege; bid 9, has 11: 90 + 2 bags",
    ),
    "two reneges against one": (
        under(RENEGE, hand((2, 3, 2, 3), 7, reneges={"NS": 2, "EW": 1})),
        (40, 63),
        "3 tricks lost by a renege; bid 4, has 4: 40",
    ),
    "blind": (
        under(BLIND, teams("blind-6", 5, 7), start=start(0, 100)),
        (121, 51),
        "bid blind 6, took 7: doubled, 120 + 1 bag",
    ),
    "blind, set": (
        under(BLIND, teams("blind-7", 5, 6), start=start(0, 100)),
        (-70, 52),
        "bid blind 7, took 6: set, −70",
    ),
    "blind, 99 behind": (
        under(BLIND, teams("blind-6", 5, 6), start=start(1, 100)),
        (60, 52),
        "bid blind 6, took 6: not far enough behind to double, 60",
    ),
    "blind ten": (
        under({**TEAM, **TEN, "blind_bid": 6}, teams("blind-10", 3, 10)),
        (400, 30),
        "bid blind 10, took 10: doubled, 400",
    ),
    "blind nil, behind": (
        under(BLIND_NIL, N_BLIND, start=start(-50, 50)),
        (250, 62),
        "bid 5, took 5: 50; Ann's blind nil made +200",
    ),
    "blind nil, ahead": (
        under(BLIND_NIL, N_BLIND, start=start(100, 0)),
        (150, 62),
        "bid 5, took 5: 50; Ann's blind nil made, not far enough behind to count as blind, +100",
    ),
    "the first hand": (under({**FIRST, **TEN, "board": 4}, NO_BIDS), (100, 30), "no bids, took 10: 100"),
    "the second is bid": (under(FIRST, NO_BIDS, NS_SET), (-80, 42), "bid 8, took 7: set, −80"),
    "the first was on paper": (under(FIRST, NS_SET, paper_hands=1), (-80, 42), "bid 8, took 7: set, −80"),
    "a renege in the first hand": (
        under({**FIRST, "board": 4}, {"renege": "NS"}),
        (-40, 40),
        "no bids, board 4, reneged: −40",
    ),
    "a Boston": (under({"boston_points": 250}, hand((4, 2, 4, 2), 13)), (250, -40), "a Boston: 250"),
    "a Boston over any contract": (under({"boston_points": 250}, hand((7, 2, 7, 2), 13)), (250, -40), "a Boston: 250"),
    "a renege is no Boston": (
        under({"boston_points": 250}, hand((4, 2, 4, 2), renege="EW")),
        (80, -40),
        "bid 8, the other team reneged: 80",
    ),
    "a renege in the first hand, with no board": (under(FIRST, {"renege": "NS"}), (0, 0), "no bids, reneged: 0"),
    "blind nil, ahead, with no nil": (
        under({**BLIND_NIL, "nil": None}, N_BLIND),
        (50, 62),
        "bid 5, took 5: 50; Ann's blind nil made 0",
    ),
    "twelve is none": (under({"boston_points": 250}, hand((4, 2, 4, 2), 12)), (84, -40), "bid 8, took 12: 80 + 4 bags"),
    "a Boston, bid and made": (
        under({"boston_points": 250, "boston_bid": 500, **TEN}, hand((7, 1, 6, 1), 13)),
        (500, -20),
        "a Boston, bid and made: 500",
    ),
    "a Boston that was not bid": (
        under({"boston_bid": 500}, hand((6, 1, 6, 1), 13)),
        (121, -20),
        "bid 12, took 13: 120 + 1 bag",
    ),
    "thirteen bid and missed": (
        under({"boston_bid": 500}, hand((7, 1, 6, 1), 12)),
        (-130, -20),
        "bid 13, took 12: set, −130",
    ),
    "tricks that a host moved": (
        under({}, hand((3, 3, 3, 3), 8, ruled_tricks={"NS": 3})),
        (-60, 62),
        "3 tricks lost by a ruling; bid 6, has 5: set, −60",
    ),
    "moved tricks make no Boston": (
        under({"boston_points": 250}, hand((5, 1, 5, 1), 10, ruled_tricks={"EW": 3})),
        (103, -20),
        "3 tricks gained by a ruling; bid 10, has 13: 100 + 3 bags",
    ),
    "a redeal": (under({"redeal_under": 10}, {**MADE, "redeals": 2}), (61, 42), "bid 6, took 7: 60 + 1 bag"),
}

TWO_SETS, THREE_OR_TWO = {"sets_lose": 2}, {"sets_lose": 3, "sets_in_a_row": 2}
RENEGED = {**MADE, "reneges": {"NS": 1}}
# name: (game, (winner, ended_by, decided_by) or None, the reason given)
ENDINGS = {
    "one set": (under(TWO_SETS, NS_SET, MADE), None, None),
    "two sets, though ahead": (
        under(TWO_SETS, NS_SET, MADE, NS_SET, start=start(400, 0)),
        ("EW", "sets", "rule"),
        "Ann & Cy reached 2 sets. The score, 126 to 301, does not decide it.",
    ),
    "one was on paper": (
        under(TWO_SETS, NS_SET, start={"NS": {"score": 122, "sets": 1}}),
        ("EW", "sets", "rule"),
        "Ann & Cy reached 2 sets. The score, 42 to 42, does not decide it.",
    ),
    "both at once": (
        under(TWO_SETS, BOTH_SET, BOTH_SET),
        ("EW", "both-lost", "score"),
        "Both teams lost by a house rule, so the score decides.",
    ),
    "two sets, too early": (under({**TWO_SETS, "sets_from_hand": 4}, NS_SET, NS_SET, MADE), None, None),
    "and then enough hands": (
        under({**TWO_SETS, "sets_from_hand": 4}, NS_SET, NS_SET, MADE, MADE),
        ("EW", "sets", "rule"),
        "Ann & Cy reached 2 sets.",
    ),
    "too few in the first hand": (
        under({**FIRST, "first_hand_least": 4}, NO_BIDS),
        ("NS", "first-hand", "rule"),
        "Bo & Di took under 4 tricks in the first hand.",
    ),
    "just enough, and fewer later": (
        under({**FIRST, "first_hand_least": 3}, NO_BIDS, hand((5, 1, 5, 1), 11)),
        None,
        None,
    ),
    "a Boston wins and scores": (
        under({"boston": "wins", "boston_points": 250}, hand((4, 2, 4, 2), 13), start=start(0, 400)),
        ("NS", "boston", "rule"),
        "A Boston: all 13 tricks. The score, 250 to 360, does not decide it.",
    ),
    "two apart": (under(THREE_OR_TWO, NS_SET, MADE, NS_SET), None, None),
    "two in a row": (
        under(THREE_OR_TWO, MADE, NS_SET, NS_SET),
        ("EW", "sets-in-a-row", "rule"),
        "Ann & Cy reached 2 sets in a row.",
    ),
    "three in all": (
        under(THREE_OR_TWO, NS_SET, MADE, NS_SET, MADE, NS_SET),
        ("EW", "sets", "rule"),
        "Ann & Cy reached 3 sets.",
    ),
    "a Boston is never a set": (
        under({"boston_points": 250, "sets_lose": 1}, hand((7, "nil", 7, "nil"), 13, nil_tricks={"E": 0, "W": 0})),
        None,
        None,
    ),
    "one renege": (under({**RENEGE, "reneges_lose": 2}, RENEGED, MADE), None, None),
    "a second forfeits": (
        under({**RENEGE, "reneges_lose": 2}, RENEGED, hand((1, 1, 1, 1), renege="NS"), start=start(400, 0)),
        ("EW", "reneges", "rule"),
        "Ann & Cy forfeit, with 2 reneges. The score, 65 to 320, does not decide it.",
    ),
    "a Boston wins": (
        under({"boston": "wins"}, hand((4, 2, 4, 2), 13), start=start(0, 400)),
        ("NS", "boston", "rule"),
        "A Boston: all 13 tricks. The score, 85 to 360, does not decide it.",
    ),
    "not with a renege": (under({**RENEGE, "boston": "wins"}, hand((4, 2, 4, 2), 13, reneges={"NS": 1})), None, None),
    "the community game": (
        game(teams(7, 3, 7), rules={"preset": "community"}, start=start(280, 0)),
        ("NS", "target", "score"),
        "The score reached 350.",
    ),
}

REFUSALS = {
    "hand 1: N cannot bid 3: under these rules a team bids a number, and a player only nil": under(TEAM, MADE),
    "hand 1: NS cannot bid 5: under these rules each player bids": game(teams(5, 7, 7)),
    "hand 1: the bid of EW is missing": under(TEAM, {"bids": {"NS": 4}, "renege": "NS"}),
    "hand 1: NS have two nils, and so no other bid": under(TEAM, teams(4, 4, None, {"N": "nil", "S": "nil"})),
    "hand 1: NS bids blind-5, which these rules do not allow": under(BLIND, teams("blind-5", 5, 7)),
    "hand 1: EW bids blind-13, which these rules do not allow": under(TEAM, teams(5, "blind-13", 7)),
    "hand 1: the first hand bids itself, so it has no bids": under(FIRST, MADE),
    "hand 2: the bid of N is missing": under(FIRST, NO_BIDS, NO_BIDS),
    "hand 1: under these rules a renege ends the hand": game(RENEGED),
    "hand 1: these rules have no redeal": game({**MADE, "redeals": 1}),
    "An Alt. format needs a bid from each player, so it cannot have team bids.": under({**TEAM, "alt": "whiz"}),
    "A blind team bid needs team bids.": under({"blind_bid": 6}),
    "The least blind team bid cannot be under the board.": under({**BLIND, "board": 7}),
    "Blind team bids have a condition, but are off: fill in “Least blind team bid”.": under({"blind_bid_behind": 100}),
    "Blind nil has a condition, but no value: fill in “Blind nil is worth”.": under({"blind_nil_behind": 100}),
    "A bid of 10 has a figure for a set, but none for making it.": under({"ten_set": 0}),
    "The sets in a row that lose must be fewer than the sets in all.": under({**TWO_SETS, "sets_in_a_row": 2}),
    "A renege's tricks go to nobody, but a renege costs no tricks.": under({"renege_tricks_to": "nobody"}),
    "A blind bid that is set loses double, but blind team bids are off.": under({"blind_bid_set": "double"}),
    "With that board, the bids can never be low enough for a redeal.": under({"board": 4, "redeal_under": 8}),
}
JUST_SOUND = [{**BLIND, "board": 6}, {"board": 4, "redeal_under": 9}]
IF_BID = {"boston": "wins-if-bid"}
# name: (game, a key of its result, and the value)
FIGURES = {
    "a renege's tricks go to nobody": (
        under({**RENEGE, "renege_tricks_to": "nobody"}, hand((2, 2, 2, 2), 8, reneges={"NS": 1})),
        "score",
        {"NS": 41, "EW": 41},
    ),
    "a blind bid loses double": (
        under({**TEAM, "blind_bid": 6, "blind_bid_set": "double"}, teams("blind-6", 8, 5)),
        "score",
        {"NS": -120, "EW": 80},
    ),
    "one misdeal loses the deal": (
        under({"misdeals_lose_deal": 1}, {**MADE, "misdeals": 1}, first_dealer="N"),
        "next_dealer",
        "S",
    ),
    "a Boston that was bid": (under(IF_BID, hand((7, 1, 6, 1), 13)), "winner", "NS"),
    "a Boston that was not": (under(IF_BID, hand((6, 1, 6, 1), 13)), "winner", None),
    "too few in a first hand that is bid": (under({"first_hand_least": 4}, hand((1, 2, 1, 2), 3)), "winner", "EW"),
    "level, whatever the bags": (
        under({"hands": 1, "bag_points": 0, "tiebreak_bags": None}, hand((3, 3, 3, 3), 7)),
        "winner",
        None,
    ),
}
GAMES = {name: case[0] for name, case in (POINTS | ENDINGS | FIGURES).items()} | REFUSALS
GAMES |= {str(rules): under(rules) for rules in JUST_SOUND}


@pytest.fixture(scope="module")
def twins_answers():
    return dict(zip(GAMES, ask_twin("games", list(GAMES.values())), strict=True))


@pytest.fixture(params=["python", "javascript"])
def scored(request):
    return (
        (lambda name: in_python(GAMES[name]))
        if request.param == "python"
        else request.getfixturevalue("twins_answers").get
    )


@pytest.mark.parametrize("name", POINTS)
def test_points(scored, name):
    points, words = scored(name)["json"]["hands"][-1]["points"], scored(name)["explained"][-1][0]
    assert (tuple(points.values()), words) == POINTS[name][1:]


@pytest.mark.parametrize("name", ENDINGS)
def test_endings(scored, name):
    outcome, verdict = scored(name)["json"]["outcome"], scored(name)["verdict"]
    assert (outcome and tuple(outcome.values()), verdict and verdict[1]) == ENDINGS[name][1:]
    assert scored(name)["json"]["uncounted"] == 0


def test_refusals(scored):
    assert [scored(message).get("refusal") for message in REFUSALS] == list(REFUSALS)
    assert [scored(str(rules)).get("refusal") for rules in JUST_SOUND] == [None, None]


@pytest.mark.parametrize("name", FIGURES)
def test_figures(scored, name):
    _game, key, expected = FIGURES[name]
    result = scored(name)["json"]
    assert {**result, "winner": result["outcome"] and result["outcome"]["winner"]}[key] == expected


def test_every_house_setting_has_a_case():
    assert {key for case in (POINTS | ENDINGS | FIGURES).values() for key in case[0]["rules"]} >= set(HOUSE_SETTINGS)


def test_each_house_rule_in_words():
    everything = {**BLIND, **BLIND_NIL, **RENEGE, **FIRST, **THREE_OR_TWO, "board": 4, "ten_for": 150, "ten_set": 120}
    everything |= {"blind_nil_behind": 150, "reneges_lose": 2, "boston_points": 250, "redeal_under": 10}
    assert list(house_rules(read_rules(everything)).values()) == [
        "Each team makes one bid.",
        "Board: no team bids under 4.",
        "A made bid of 10 or more scores 150. Set, it loses 120.",
        "A team loses the game with 3 sets.",
        "A team loses the game with 2 sets in a row.",
        "A renege gives the other team 3 tricks. Play on.",
        "A team forfeits with 2 reneges.",
        "A team 100 or more behind may bid 6 or more blind: double if made.",
        "Only a team 150 or more behind may bid blind nil.",
        "The first hand bids itself: each trick scores 10.",
        "A Boston (all 13 tricks) scores 250.",
        "If the bids total under 10, deal again.",
    ]
    assert list(house_rules(read_rules({**TEAM, **TEN, "blind_bid": 7, "boston": "wins"})).values())[1:] == [
        "A made bid of 10 or more scores 200.",
        "A team may bid 7 or more blind: double if made.",
        "A Boston (all 13 tricks) wins the game.",
    ]
