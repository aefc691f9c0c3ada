import pytest

from sheets.ledger.replay import replay
from tests.support import inside
from tests.support.api import Caller
from tests.support.desk import EVENT, HostDesk
from tests.support.games import Pen, finished, hand


def test_a_bad_line_of_games_sets_up_none(desk):
    assert "Line 2 has 3 names" in desk.post("/host/events/1/games", round="R2", games="A & B v C & D\nE & F v G")
    assert desk.page.field("Games, one on each line").value == "A & B v C & D\nE & F v G"
    assert "R2" not in desk.board()


def test_a_game_scored_apart_is_adopted_with_its_signatures(desk, client):
    Caller(client).send(Pen(players={"N": "Somebody"}).entries)
    apart = Caller(client)
    pen = finished()
    pen.sign("N")
    pen.sign("E")
    apart.send(pen.entries)
    offered = desk.get("/host/games/1/loose-sheets")
    assert "scored under other rules" in offered
    page = offered.all("button", "Use this sheet")[0].press()
    assert "Sample Open, Round 1" in page
    assert "Signed by both teams" in page
    assert "already belongs to a game" in desk.post("/host/games/2/adopt", value=apart.sheet_id)


def test_a_host_corrects_a_name_and_the_table_plays_on(desk, table):
    table.bid(4)
    desk.post("/host/games/1/names", N="Anne", S="Cy", E="Bo", W="Di")
    table.write("correct", hand=1, to=hand((4, 3, 3, 2), 8))
    assert table.scores == (71, 50)
    assert table.sheet.play.game.setup.players["N"] == "Anne"


def test_only_a_game_that_has_not_begun_can_be_removed(desk, table):
    assert "so it stays" in desk.post("/host/games/1/remove", board="yes")
    assert "You removed the game Ed & Gus" in desk.post("/host/games/2/remove", board="yes")
    assert "Ed & Gus" not in desk.get("/host/events/1")


def test_a_name_corrected_beforehand_still_leaves_the_dealer_to_be_drawn(desk, client):
    desk.post("/host/games/2/names", N="Eddie", S="Gus", E="Flo", W="Hal")
    claimant = Caller(client)
    claimant.post("claims", code=desk.card(1), game=2, phone="phone-one")
    assert not replay(claimant.post("sync").json["entries"]).hosted.dealer_drawn


@pytest.mark.parametrize(
    "text", ["Ann & Cy v Bo & Di", "\ufeffAnn,Cy,Bo,Di,,\r\n\r\n", "Ann\tCy\tBo\tDi", "Ann and Cy VS. Bo / Di"]
)
def test_games_as_people_type_them(app, text):
    desk = HostDesk.of_new_host(app, "Pat")
    desk.post("/host/events", **EVENT)
    desk.get("/host/events/1/games").press("Set them up", {"Games, one on each line": text})
    [sheet] = inside.stored_sheets(app).values()
    assert sheet.play.game.setup.players == {"N": "Ann", "S": "Cy", "E": "Bo", "W": "Di"}


def test_two_players_of_one_name_in_a_game_are_refused_at_once_with_the_way_out(desk):
    page = desk.post("/host/events/1/games", round="Round 1", games="Ace & Trey v ace & Jack")
    assert "add an initial" in page
