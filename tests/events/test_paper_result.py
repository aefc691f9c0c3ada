import json
import re
import shutil

import pytest

from sheets.web import create_app
from tests.support import inside
from tests.support.desk import EventTable, HostDesk
from tests.support.pdf import pages_of

SAVE = re.compile("^Both signed: save")


def result_page(desk, game=1):
    return desk.get(f"/host/games/{game}/result")


def save(desk, first, second, game=1, **more):
    return desk.post(f"/host/games/{game}/result", NS=first, EW=second, **more)


def public_path(desk, game=1):
    return desk.game(game).link("Public page and PDF").path


def test_two_scores_close_a_game_and_lead_to_the_next_and_then_to_the_board(desk):
    page = result_page(desk).press("Both signed: save, and next", {"Ann & Cy": "142", "Bo & Di": "−30"})
    assert "Saved: Ann & Cy 142, Bo & Di −30." in page
    assert page.path == "/host/games/2/result"
    assert page.press("Both signed: save", {"Ed & Gus": "-70", "Flo & Hal": "90"}).path == "/host/events/1"
    sheet = desk.game(1)
    assert "Ann & Cy win, 142 to −30" in sheet
    assert "Signed on paper. Accepted by Pat" in sheet
    assert "Not signed" not in sheet


def test_the_next_game_is_never_one_that_a_phone_has(desk, client):
    EventTable(client, desk.card(1), 2)
    assert save(desk, 142, 30).path == "/host/events/1"


def test_bags_are_asked_only_on_a_tie(desk):
    assert result_page(desk).names("field") == ["Ann & Cy", "Bo & Di"]
    page = save(desk, 121, 121)
    assert page.alerts == ["The scores are level, so fewer bags wins. Type each team's bags."]
    page = page.press(SAVE, {"Ann & Cy's bags": "1", "Bo & Di's bags": "1"})
    assert page.alerts == ["Scores and bags are both level, so the table plays one more hand."]
    page.press(SAVE, {"Ann & Cy's bags": "11"})
    assert "Bo & Di win" in desk.game(1)


@pytest.mark.parametrize(
    ("typed", "message"),
    [("", "Type both teams' final scores."), ("1O2", "Bo & Di: "), ("9999999", "Bo & Di: ")],
)
def test_a_score_that_cannot_be_read_is_refused_and_the_other_is_kept(desk, typed, message):
    page = save(desk, 142, typed)
    assert page.alerts[0].startswith(message)
    assert page.field("Ann & Cy").value == "142"


def test_an_unlikely_score_is_questioned_and_then_taken(desk):
    page = save(desk, 1420, 30)
    assert "Ann & Cy have 1420, but the game" in page
    assert "Signed on paper" not in desk.game(1)
    assert "Ann & Cy have 1430" in page.press("The paper says so: save", {"Ann & Cy": "1430"})
    desk.page.press("The paper says so: save")
    assert "Ann & Cy win, 1430 to 30" in desk.game(1)


def test_a_game_that_a_phone_has_is_questioned_and_ends_there_too(desk, table):
    page = save(desk, 142, 30)
    assert "A phone has this game." in page
    page.press("The paper says so: save")
    assert table.scores == (142, 30)
    assert not table.sheet.conflicts


def test_a_result_moves_the_draw_on_and_a_correction_moves_it_again(weekend, cup):
    save(weekend, 71, 50)
    save(weekend, 50, 71, game=2)
    page = result_page(weekend)
    assert page.field("Ann & Bo").value == "71"
    page = page.press("Save the correction", {"Gus & Hal": "90"})
    assert "It was Ann & Bo 71, Gus & Hal 50." in page
    assert cup.publish(2) == {3: ("Gus", "Ed")}
    assert inside.games_won_and_lost(weekend.app, 1)["Gus"] == [1, 0]


def test_a_correction_after_the_teams_have_moved_on_says_so(weekend, cup):
    save(weekend, 71, 50)
    save(weekend, 71, 50, game=2)
    cup.publish(2)
    save(weekend, 71, 50, game=3)
    assert "the draw keeps the first result" in save(weekend, 50, 71)


def test_a_result_typed_against_the_wrong_game_is_taken_back(desk, client):
    save(desk, 142, 30)
    desk.game(1).press("Undo")
    EventTable(client, desk.card(1), 1).finish().sync()
    assert "Ann & Cy win, 132 to 110" in desk.accept(1)


def test_a_second_host_does_not_overwrite_a_result_unawares(desk, app):
    stale = result_page(HostDesk.of_new_host(app, "Sam"))
    save(desk, 142, 30)
    assert stale.press(SAVE, {"Ann & Cy": "30", "Bo & Di": "142"}).status == 409
    assert "Ann & Cy win" in desk.game(1)


def test_a_forfeited_game_takes_no_result(desk):
    desk.game(1).press("Ann & Cy forfeit, and Bo & Di win")
    assert "A host ended this game by forfeit." in save(desk, 142, 30)


def test_the_game_file_of_a_result_scores_the_same(desk, run, tmp_path):
    save(desk, 142, -30)
    file = tmp_path / "game.json"
    file.write_bytes(desk.client.get(public_path(desk) + ".json").data)
    assert json.loads(file.read_text())["signed_totals"] == {"scores": {"NS": 142, "EW": -30}}
    assert "Ann & Cy win, 142 to −30" in run("score", file).out


def test_a_result_passes_the_check(desk, run, tmp_path):
    save(desk, 142, -30)
    assert run("check", "--data", tmp_path / "data").status == 0


def test_a_result_travels_in_an_archive(weekend, cup, migrated, tmp_path):
    save(weekend, 142, -30)
    shutil.copytree(migrated.parent, tmp_path / "other")
    elsewhere = HostDesk.of_new_host(create_app(tmp_path / "other"), "Lee")
    elsewhere.import_archive(weekend.client.get("/host/events/1/export/event.spades").data)
    assert "Ann & Bo win, 142 to −30" in elsewhere.game(1)
    assert elsewhere.page.word_after("Fingerprint") == weekend.game(1).word_after("Fingerprint")


def test_a_result_prints_as_signed_on_paper(desk):
    save(desk, 142, -30)
    [page] = pages_of(desk.client.get(public_path(desk) + ".pdf").data)
    assert "The hands have not been typed in." in page
    assert "Signed on paper" in page
    assert "Not signed" not in page


def test_an_export_gives_no_bags_that_nobody_counted(desk):
    save(desk, 142, -30)
    assert "Ann & Cy,142,,Bo & Di,-30,," in desk.client.get("/host/events/1/export/results.csv").text
