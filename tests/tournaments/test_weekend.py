"""A whole weekend through the web routes, and out of the installation again."""

import re

import pytest

from sheets.web import create_app
from tests.support import inside
from tests.support.desk import HostDesk
from tests.support.weekend import Cup, Weekend


@pytest.mark.both_databases
def test_a_weekend(app, client, visitor, run, tmp_path, database_url, request):
    desk = Weekend.of_new_host(app, "Pat").begin(hands=3)

    # Friday: Quin becomes a permanent substitute, and shares the title.
    friday = desk.make("Friday", ["Ann", "Cy", "Ed"])
    friday.draw("Ed", "Ann", "Cy")
    assert "not published yet" in desk.get(friday.public)
    assert friday.publish(1) == {1: ("Ann", "Cy")}
    desk.post("/host/games/1/away", value="S")
    desk.post("/host/games/1/substitute", seat="S", name="quin private")
    assert "Winners: Ann & Quin. Runners-up: Ed & Flo." in friday.play_out()
    assert desk.points() == {"Ann": 2, "Quin": 2, "Cy": 0, "Di": 0, "Ed": 0, "Flo": 0}

    # Saturday: Cy's team is disqualified, and a semifinal is overturned after the final was issued.
    saturday = desk.make("Saturday", ["Cy", "Gus", "Ida", "Kit"], alt="whiz")
    saturday.draw("Cy", "Gus", "Ida", "Kit")
    assert saturday.publish(1) == {3: ("Cy", "Kit"), 4: ("Gus", "Ida")}
    desk.rule_on(3, effect="disqualify", team="NS", cause="cheating")
    desk.finish(4, "Gus")
    assert saturday.publish(2) == {5: ("Kit", "Gus")}
    desk.rule_on(4, effect="adjust", team="EW", points=100)
    assert "a result changed after teams moved on" in desk.board()
    assert "gives the game to Ida & Jo" in desk.get("/host/tournaments/2/overturned/2")
    desk.post("/host/tournaments/2/overturned/2/pair-again", reason="The ruling came late.", again="5")
    desk.post("/host/games/5/told")
    assert saturday.publish(2) == {6: ("Kit", "Ida")}
    assert "Winners: Ida & Jo. Runners-up: Kit & Lou." in saturday.play_out()

    # Sunday: Ann wins again, with Bo.
    sunday = desk.make("Sunday", ["Ann", "Max"])
    sunday.draw()
    sunday.play_out()
    assert "Ann qualified more than once" in desk.get("/host/events/1/champions")
    assert "Choose for Ann first" in desk.post("/host/events/1/champions/draw")
    page = desk.post(f"{sunday.path}/qualifiers", value="runners-up")
    assert re.findall(r"(\w+ & \w+): (\d) point", page.text) == [
        ("Ann & Quin", "5"),
        ("Ida & Jo", "4"),
        ("Max & Nan", "0"),
    ]
    assert "Ann: 2 from Friday, 1 from Sunday. Quin: 2 from Friday." in page

    desk.post("/host/events/1/champions/draw")
    champions = Cup(desk, 4)
    [(game, teams)] = champions.publish(1).items()
    assert set(teams) == {"Ida", "Max"}
    assert "after 3 hands or after 60 minutes" in desk.get(f"/host/games/{game}")
    desk.finish(game, "Ida")
    [game] = champions.publish(2)
    assert "The game ends at 500, at −200 or at a lead of 500." in desk.get(f"/host/games/{game}")
    champions.play_out(max)
    desk.post(f"{friday.path}/details", name="Friday", draw="single", break_minutes=10, winners_gift="Two mugs")
    fame = visitor.get("/hall-of-fame").text
    assert (
        "Tournament of Champions Winners: Ida & Jo Runners-up: Ann & Quin Friday Winners: Ann & Quin Gift: Two mugs"
        in fame
    )

    public = ["/room/1", "/room/1?name=a", "/room/1/standings", "/room/1/screen", "/room/players/3", saturday.public]
    for path in [*public, "/hall-of-fame"]:
        answer = client.get(path)
        assert answer.status_code == 200
        assert not re.search("Private|Rex|isqualif|heating", answer.text), path

    # The archive brings all of it to the other kind of database, beside an event that is already there.
    other_url = None if database_url else request.getfixturevalue("postgres").new_database()
    other = create_app(tmp_path / "other", other_url)
    elsewhere = HostDesk.of_new_host(other, "Lee")
    elsewhere.post("/host/events", name="Another", starts_on="2025-01-01", ends_on="2025-01-01", zone="UTC", tables=1)
    archive = desk.client.get("/host/events/1/export/event.spades").data
    assert "signatures hold" in elsewhere.import_archive(archive)
    assert "already here" in elsewhere.import_archive(archive)
    assert fame.partition("Hall of Fame Sample")[2] in elsewhere.get("/hall-of-fame")
    for name in ("results", "hands", "standings", "disputes"):
        here = desk.client.get(f"/host/events/1/export/{name}.csv")
        there = f"/host/events/2/export/{name}.csv"
        assert len(here.text.splitlines()) > 2
        assert here.text == elsewhere.client.get(there).text
    assert run("check", "--data", tmp_path / "other", "--database-url", other_url or "").status == 0
    imported = inside.stored_sheets(other)
    assert len(imported) == 9
    for sheet in imported:
        assert visitor.get(f"/sheet/{sheet}").text == elsewhere.get(f"/sheet/{sheet}").text
