"""The photo of a signed paper, from the desk to the PDF."""

import re

import pytest

from sheets.store.backup import opened_backup, write_backup
from sheets.store.database import db
from sheets.store.restore import restore
from tests.support.pdf import pages_of
from tests.support.photos import PHOTO, dark_corners, marked_paper, opened, saved

PAGE = "/host/games/1/photo"
FILE = "/host/games/1/photo.jpg"
SCORES = {"Ann & Cy": "142", "Bo & Di": "90"}


def take(page, photo=PHOTO):
    return page.press("Save the photo", {re.compile("^Take"): photo})


def test_result_saves_its_scores_on_the_way_to_the_photo(desk):
    page = desk.get("/host/games/1/result").press("Add a photo", SCORES)
    assert "Ann & Cy 142" in page
    assert take(page).follow("The next result").path == "/host/games/2/result"
    assert desk.game(1).follow(re.compile("^Photo of the signed paper Added by Pat")).path == PAGE


def test_a_photo_is_offered_once_a_result_is_saved(desk):
    following = desk.get("/host/games/1/result").press("Both signed: save, and next", SCORES)
    assert following.link("Add its photo").path == PAGE
    board = following.press("Both signed: save", {"Ed & Gus": "142", "Flo & Hal": "90"})
    assert board.link("Add its photo").path == "/host/games/2/photo"
    assert desk.game(1).link("Add a photo of the signed paper").path == PAGE


def test_a_photo_of_a_game_with_no_result_signs_nothing(desk):
    page = take(desk.get("/host/games/1/result").press("Add a photo"))
    assert page.link("Type its result")
    assert "Signed on paper" not in desk.game(1)


def test_a_photo_stands_for_signatures_and_is_printed_for_hosts_only(desk, table, visitor):
    table.play((4, 3, 3, 2), 8).play((3, 3, 3, 3), 7).sync()
    assert "marks this score as signed on paper" in desk.get(PAGE)
    take(desk.page)
    kept = desk.client.get(FILE)
    assert kept.cache_control.no_store
    hosts_copy = desk.client.get("/host/games/1.pdf").data
    sheet, photo = pages_of(hosts_copy)
    assert "Signed on paper" in sheet
    assert "Not signed" not in sheet
    assert "Added by Pat" in photo
    assert kept.data in hosts_copy

    assert visitor.get(FILE).path == "/host/sign-in"
    public = visitor.client.get(f"/sheet/{table.caller.sheet_id}.pdf").data
    assert len(pages_of(public)) == 1
    assert kept.data not in public
    assert "Accepted by Pat" in desk.accept(1)


def test_a_photo_is_turned_once_replaced_and_removed(desk):
    turned = take(desk.get(PAGE)).press("Turn it")
    desk.send(turned.sent)
    assert dark_corners(desk.client.get(FILE).data) == ["top right"]
    assert "not a JPEG" in take(desk.page, b"A shopping list")
    take(desk.page, saved(marked_paper(30, 40)))
    assert "Pat replaced the photo" in take(turned)
    assert opened(desk.client.get(FILE).data).size == (30, 40)
    desk.get(PAGE).press("Yes, remove it for good")
    assert desk.client.get(FILE).status_code == 404


@pytest.mark.both_databases
def test_a_backup_brings_a_photo_back(app, desk, tmp_path):
    take(desk.get(PAGE))
    kept = desk.client.get(FILE).data
    with app.app_context():
        engine = db.engine
    write_backup(engine, tmp_path / "backup", now=1)
    assert "You removed the photo" in desk.post(f"{PAGE}/remove")
    with opened_backup(tmp_path / "backup") as backup:
        restore(backup, engine, now=2)
    assert desk.client.get(FILE).data == kept
