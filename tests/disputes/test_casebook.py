"""The right rule at the table, whom a ruling concerns, and reviewing disputes afterwards."""

import re
from dataclasses import replace

import pytest

from sheets.presenters.clauses import book_of, clauses_matching
from sheets.rules.rule_book import CLAUSES
from sheets.rules.settings import Rules
from sheets.store.vocabulary import DisputeKind
from tests.disputes.test_hearing import called, choose, rule
from tests.support.desk import HostDesk
from tests.support.pdf import pages_of


def text_of(rules, club_words=None):
    return " ".join(clause.text for clauses in book_of(rules, club_words or {}).values() for clause in clauses)


def remind(desk, who):
    page = desk.post("/host/games/1/dispute", kind="slow-play", hand=1)
    return rule(page, "A reminder", {re.compile(f"^{who}( [0-9]+ before)?$"): True})


def test_the_rules_shown_are_this_games():
    text = text_of(replace(Rules(), target=350, lead=None, nil=None, renege_tricks=3), {"misdeal": "Deal on."})
    assert "The game ends at 350, or at −200, or after 8 hands, or when time is called." in text
    assert all(words in text for words in ("No nil bids.", "A renege gives the other team 3 tricks", "Deal on."))
    assert not any(words in text for words in ("500", "Nil wins", "A renege ends the hand", "poor hand"))


@pytest.mark.parametrize(
    ("wanted", "key"), [("exposed", "exposed"), ("kibbers", "onlookers"), ("bid card", "bid-card")]
)
def test_a_rule_is_found_by_the_players_words(wanted, key):
    found = clauses_matching(book_of(Rules(), {}), wanted)
    assert key in [clause.key for clauses in found.values() for clause in clauses]


def test_every_kind_of_call_has_a_clause():
    assert {clause.kind for clause in CLAUSES.values()} == set(DisputeKind) - {DisputeKind.OTHER}


def test_a_rules_question_is_answered_by_a_tap_on_the_clause(desk, table):
    called(desk, table, "rules").press(re.compile("^Onlookers"))
    assert "Rule given: Onlookers" in desk.get("/host/events/1/disputes?q=kibber")
    assert "The rule was given: Any player may ask" in table.sync().notes[-1].text


def test_another_rule_narrows_the_call(desk, table):
    page = called(desk, table, "card").follow("Find another rule").press(re.compile("^Leading spades"))
    assert "Too early: lead another suit" in page


def test_a_ruling_changes_one_bid_in_play(desk, table):
    page = called(desk, table.bid(4, 3, 3), "bid")
    page = page.press(re.compile("^Change Bo's bid of 3"), choose(page, None))
    page = page.press("Show what it does", {"2": True}).press("Make this ruling")
    assert "Hand 1: Bo's bid is 2." in page
    assert table.sync().play.current.bids == {"N": 4, "E": 2, "S": 3}


def test_a_reminder_must_say_whom_it_concerns(desk, table):
    page = rule(called(desk, table, "slow-play"), "A reminder")
    assert page.alerts == ["Say whom it concerns: a player, a team, or nobody."]


def test_what_a_player_had_before_is_shown_to_hosts_only(desk, table):
    remind(desk, "Di")
    remind(desk, "Bo & Di")
    page = desk.post("/host/games/1/dispute", kind="slow-play", hand=1)
    assert all(words in page for words in ("Di 2 before", "Bo 1 before", "A reminder: play on ruled 2 times"))
    assert "More than once Di 2 for slow play" in desk.get("/host/events/1/disputes")
    assert "Di. A reminder: play on" in desk.get("/host/events/1/report")
    assert not any("Di" in note.text for note in table.sync().notes)


def test_a_players_page_has_their_disputes_from_other_events(weekend):
    cup = weekend.make("Sample Cup", ["Ann", "Cy"])
    cup.draw()
    cup.publish(1)
    remind(weekend, "Ann")
    ann = weekend.get("/host/events/1/search?q=Ann").follow(re.compile("^Ann Private")).path
    assert "Ann. A reminder" in weekend.get(ann)
    weekend.post("/host/events", name="Next Sample", starts_on="2031-01-01", ends_on="2031-01-02", zone="UTC", tables=2)
    weekend.post("/host/events/2/roster/returning", ticked=ann.rpartition("/")[2])
    page = weekend.get("/host/events/2/search?q=Ann").follow(re.compile("^Ann Private"))
    assert page.path != ann
    assert "Ann. A reminder" in page


def test_a_precedent_is_shown_with_its_clause(desk, table):
    remind(desk, "Di").press("Save the precedent", {"What the club takes from it": "A minute a bid is slow."})
    assert "precedent: A minute a bid is slow." in desk.post("/host/games/2/dispute", kind="slow-play", hand=1)
    assert "A minute a bid" not in desk.post("/host/games/2/dispute", kind="score", hand=1)


def test_statements_outlast_a_change_of_hand(desk, table):
    page = called(desk, table, "score").press("Save", {"What Ann & Cy say": "It was nine.", "Hand": "Hand 2"})
    assert "Ann & Cy: “It was nine.”" in page


def test_the_hosts_copy_has_each_ruling_once_and_four_fit_on_a_page(desk, table):
    table.finish().sync()
    for _ in range(4):
        remind(desk, "Di")
    [page] = pages_of(desk.client.get("/host/games/1.pdf").data)
    assert page.count("The table is reminded") == 4
    assert "were heard" not in page


def test_accepting_asks_about_an_open_call(desk, table):
    called(desk, table.finish(), "score")
    desk.agrees_to_previews = False
    assert "still open: score" in desk.accept(1)


def test_a_removed_hosts_call_is_free_again(app, desk, table):
    table.sync()
    table.caller.post("calls", reason="score", hand=1)
    HostDesk.of_new_host(app, "Lee").post("/host/disputes/1/answer")
    desk.post("/host/hosts/2/remove")
    assert "On my way" in desk.board()
