"""Where a house rule lets the lower score win, the paper says who won."""

import re

import pytest

from tests.support.games import game
from tests.support.node import ask_twin


@pytest.fixture
def result(weekend):
    cup = weekend.make("Cup", ["Ann", "Cy"], rule_set="community")
    cup.draw("Ann", "Cy")
    cup.publish(1)
    return lambda **typed: weekend.post("/host/games/1/result", **typed)


def test_two_totals_are_not_enough(result):
    assert result(NS=300, EW=200).alerts == ["Say who won. Under these rules the lower score can win."]


@pytest.mark.parametrize(("winner", "names"), [("NS", "Ann & Bo"), ("EW", "Cy & Di")])
def test_the_team_that_the_paper_names_moves_on(weekend, result, winner, names):
    result(NS=300, EW=200, winner=winner)
    assert f"Winners: {names}." in weekend.get("/room/tournaments/1")


def test_a_correction_asks_again_who_won(weekend, result):
    result(NS=150, EW=200, winner="EW")
    page = weekend.get("/host/games/1/result")
    assert not any(field.value for field in page.all("field", re.compile("&")) if field.tag.get("type") == "radio")


def test_a_phone_reads_the_same_winner():
    [answer] = ask_twin("games", [game(signed_totals={"scores": {"NS": 300, "EW": 200}, "winner": "EW"})])
    assert answer["json"]["outcome"] == {"winner": "EW", "ended_by": "paper", "decided_by": "rule"}
