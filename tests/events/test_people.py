"""A person stays the same person, whatever a list calls them."""

import random
import re

import pytest

from tests.support import inside
from tests.support.weekend import NAMES, ROSTER


def people(desk):
    return [(row["name"], row["nickname"]) for row in as_rows(desk)]


def as_rows(desk):
    return inside.rows_of(desk.app, "players")


def bring(desk, text, event=1):
    return desk.post(f"/host/events/{event}/roster/import", file=text.encode()).press("Import these")


@pytest.mark.parametrize("seed", range(5))
def test_the_same_people_under_either_name_add_nobody_and_keep_their_real_names(weekend, seed):
    chance = random.Random(seed)
    before = people(weekend)
    for _ in range(3):
        names = [chance.choice([name, name.upper(), f"{name} Private"]) for name in chance.sample(NAMES, 12)]
        teams = "".join(f"{one} & {other}\n" for one, other in zip(names[::2], names[1::2], strict=True))
        assert "0 registered, and 12 already here" in bring(weekend, teams)
        assert "0 registered, and 18 already here" in bring(weekend, ROSTER)
    assert people(weekend) == before


def test_a_changed_nickname_is_the_same_person(weekend):
    assert "0 registered" in bring(weekend, ROSTER.replace(",Ann,", ",Ace,"))
    assert people(weekend)[0] == ("Ann Private", "Ace")


def test_someone_known_only_by_a_handle_gains_their_real_name(desk):
    bring(desk, "Ace & Trey\nDeuce & Joker")
    assert "0 registered" in bring(desk, "Name,Nickname\nAda Sample,Ace")
    assert people(desk)[0] == ("Ada Sample", "Ace")


def test_a_real_doubt_is_asked_before_anything_is_stored(weekend):
    page = bring(weekend, "Name,Nickname\nZed Other,Ann\nNew Person,Pip")
    assert (page.alerts, len(people(weekend))) == (["Say who these are first: Zed Other."], 18)
    assert "2 registered" in page.press("Import these", {re.compile("^Who is Zed Other"): "Someone new"})


def test_next_years_roster_starts_from_those_who_came_before(weekend):
    weekend.post("/host/events", name="Next", starts_on="2030-01-01", ends_on="2030-01-02", zone="UTC", tables=2)
    bring(weekend, "Ann & Cy", event=2)
    assert people(weekend)[-2:] == [("Ann Private", "Ann"), ("Cy Private", "Cy")]
    assert "Other events Sample Open 2026, as Ann" in weekend.get("/host/players/19")
    assert "16 came before" in weekend.get("/host/events/2/roster")
    assert "At earlier events Di Private" in weekend.get("/host/events/2/search?q=Di+Private")
    weekend.post("/host/events/2/roster/returning", ticked=[2, 4])
    assert len({row["person"] for row in as_rows(weekend)}) == 18

    weekend.post("/host/players/1/check-in", value="yes")
    weekend.post("/host/players/19/erase")
    assert "Ann Private" not in str(inside.all_rows(weekend.app))


def test_records_that_were_merged_are_one_person_next_year_and_when_erased(weekend):
    weekend.post("/host/events/1/roster", name="Anne Privet")
    weekend.post("/host/players/19/same", other=1)
    weekend.post("/host/events", name="Next", starts_on="2030-01-01", zone="UTC", tables=2)
    page = weekend.get("/host/events/2/roster")
    assert ("18 came before" in page, "Ann Private" in page, "Privet" in page) == (True, True, False)
    weekend.post("/host/players/1/erase")
    assert "Privet" not in str(inside.all_rows(weekend.app))


def test_next_years_event_begins_with_the_last_ones_tables_and_partners(weekend):
    weekend.get("/host/events/1/details").press("Save", {"Tables": "7"})
    board = weekend.get("/host/events").press("Make the event", {"Name of the event": "Next"})
    board.follow(re.compile("^Register the players")).press("Register those who are ticked")
    assert weekend.get("/host/events/2/details").field("Tables").value == "7"
    assert (
        "Bo Private"
        in weekend.get("/host/events/2/roster").follow(re.compile("Ann Private")).field("Usual partner").value
    )


def test_someone_whose_partner_did_not_come_is_paired_and_nobody_is_left_pointing_back(weekend):
    weekend.post("/host/players/1/check-in", value="yes")
    weekend.get("/host/events/1/roster").press("Make them partners", {"Player": "Ann, here", "Partner": "Quin"})
    weekend.get("/host/players/3").press("Save", {"Usual partner": "Rex"})
    rows = {row["nickname"]: (row["partner"], row["checked_in"]) for row in as_rows(weekend)}
    assert [rows[name] for name in ("Quin", "Bo", "Di")] == [("Ann Private", False), (None, False), (None, False)]
