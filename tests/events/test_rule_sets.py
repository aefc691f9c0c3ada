"""A host who plays by a club's own rules."""

import pytest

from sheets.rules.settings import PRESETS, write_rules
from tests.support.desk import EventTable
from tests.support.pdf import pages_of

CLUB = {**write_rules(PRESETS["community"]), "ten_for": 200, "renege_tricks": 3, "nil": 100, "blind_bid": 6}

RULE_SETS = "/host/events/1/rule-sets"


def save(desk, key, name, **changes):
    fields = {f"rules-{setting}": "" if value is None else value for setting, value in (CLUB | changes).items()}
    return desk.post(f"{RULE_SETS}/{key}", name=name, **fields)


@pytest.mark.both_databases
def test_a_rule_set_is_saved_changed_printed_and_reused(weekend):
    assert "Elm <b>Club is saved" in save(weekend, "community", "Elm <b>Club")
    assert "already a rule set called" in save(weekend, "community", "elm <b>club")
    assert "more scores 150" in save(weekend, 1, "Elm <b>Club", ten_for=150)
    assert "cannot have team bids" in save(weekend, 1, "Kept as typed", alt="whiz")
    assert weekend.page.field("Name of the rule set").value == "Kept as typed"
    cup = weekend.make("Cup", ["Ann", "Cy"], rule_set="1")
    weekend.post(f"{RULE_SETS}/1/remove")
    assert "Elm" not in weekend.get(RULE_SETS)
    [page] = pages_of(weekend.client.get(f"{cup.path}/rules.pdf").data)
    for words in ("Sample Open, Cup", "The game ends at 350", "bid 10, took 11: 150 + 1 bag +151", "the game is lost"):
        assert words in page
    assert "cannot have team bids" in weekend.post(
        "/host/events/1/tournaments", name="Odd", draw="single", rule_set="community", alt="whiz"
    )


@pytest.fixture
def club_table(desk, client):
    assert "is saved" in save(desk, "community", "Club")
    desk.post(f"{RULE_SETS}/1/use")
    desk.post("/host/events/1/games", round="Club night", games="Ida & Jo v Kit & Lou")
    return EventTable(client, desk.card(1), 3)


def test_a_clubs_paper_sheet_is_typed_in(desk, club_table):
    rows = [
        {"NS_bid": "10", "EW_bid": "4", "NS": "10"},
        {"NS_bid": "blind 6", "EW_bid": "4", "W": "nil", "W_took": "1", "NS": "9"},
    ]
    rows[1]["NS_reneges"] = "1"
    typed = {f"rows-{index}-{box}": text for index, row in enumerate(rows) for box, text in row.items()}
    assert "bid must be 1 to 13, not empty" in desk.post("/host/games/3/paper", first_dealer="W", **{"rows-0-NS": "7"})
    desk.post("/host/games/3/paper", first_dealer="W", swapped="y", **typed)
    assert club_table.scores == (320, -97)


def test_a_ruled_renege_costs_tricks_once_the_hand_is_played_out(desk, club_table):
    club_table.bid(6, 5).sync()
    desk.post("/host/games/3/dispute", kind="renege", hand=1)
    assert "A renege gives the other team 3 tricks. Play on. House rule" in desk.hear_both(1)
    ruling = {"effect": "renege", "team": "NS", "hand-NS_bid": "6", "hand-EW_bid": "5"}
    assert "the hand is played out" in desk.preview(1, **ruling)
    desk.preview(1, **ruling, **{"hand-NS": "8"})
    assert "Hand 1 is a renege by" in desk.confirm()
    assert club_table.scores == (-60, 53)
