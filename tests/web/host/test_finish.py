"""Finishing an event: its website, its PDFs, and what they must not hold."""

import io
import re
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup

from sheets.admin.site import read_folder_address
from sheets.rules.reading import InvalidError
from tests.support.pdf import pages_of, picture_of, qr_codes_in
from tests.support.photos import PHOTO
from tests.support.printing import wait_for_pdf, website_of

FINISH = "/host/events/1/finish"


def website(desk):
    with ZipFile(io.BytesIO(website_of(desk))) as site:
        return {name: site.read(name).decode() for name in site.namelist()}


def test_the_website_is_whole_and_needs_nothing_outside_its_folder(weekend, cup):
    cup.play_out()
    site = website(weekend)
    pages = {name: BeautifulSoup(text, "html.parser") for name, text in site.items() if name.endswith(".html")}
    linked = {tag.get("href") or tag["src"] for page in pages.values() for tag in page.select("[href], [src]")}
    assert {link for link in linked if not link.startswith(("#", "data:"))} == set(site)
    assert "Won by Ann & Bo. Runners-up: Cy & Di." in pages["index.html"].text
    assert sum(name.startswith("sheet-") for name in site) == 3
    assert sum(name.startswith("player-") for name in site) == 8
    assert "Accepted by Pat" in pages["sheet-3.html"].text
    assert "Ann & Bo" in pages["hall-of-fame.html"].text
    assert "/room/" in weekend.get("/room/1/standings").link("Ann").path, "the served pages keep their addresses"


def test_nothing_public_has_what_is_for_hosts(weekend, cup):
    table = weekend.table(1)
    table.play((4, 3, 3, 2), 8).sync()
    weekend.rule(1, hand=1, effect="adjust", team="NS", points=5)
    weekend.finish(1, "Ann", table)
    weekend.post("/host/games/1/photo", photo=PHOTO)
    weekend.post("/host/events/1/conduct?player=Gus", step="warning", reason="Swore at a kibitzer.")
    cup.play_out()
    hosts_copy = " ".join(pages_of(weekend.client.get("/host/games/1.pdf").data))
    assert "They trumped a heart" in hosts_copy
    assert "The signed paper" in hosts_copy

    page = weekend.get(FINISH)
    book = pages_of(wait_for_pdf(weekend, page.press("Book of all the sheets").path))
    results = pages_of(weekend.client.get("/host/events/1/results.pdf").data)
    text = page.field(re.compile("^To paste")).value
    assert len(book) == 3
    assert "Cup Won by Ann & Bo. Runners-up: Cy & Di. Players, by points" in results[0]
    assert text.splitlines()[1:] == ["Cup: Won by Ann & Bo. Runners-up: Cy & Di.", "3 games played, by 8 players."]
    public = " ".join([*website(weekend).values(), *book, *results, text])
    secrets = ["trumped", "Swore", "Private", "Rex", "The signed paper", "image/jpeg", weekend.code.replace("-", "")]
    secrets += [table.caller.key, table.news["code"], table.caller.sheet_id]
    assert [secret for secret in secrets if secret in public] == []


def test_printouts_lead_to_the_website_once_it_has_an_address(desk, table):
    table.finish().sync()
    desk.get(FINISH).press("Save the address", {"Its address": "club.example/2026/index.html"})
    for path in ("/host/games/1.pdf", f"/sheet/{table.caller.sheet_id}.pdf"):
        [code] = qr_codes_in(picture_of(desk.client.get(path).data))
        assert re.fullmatch(r"https://club.example/2026/sheets.html\?f=\w{8}&e=\w{8}&s=.{8}", code.text)
    assert "leave out 2 games not yet accepted" in desk.get(FINISH)


@pytest.mark.parametrize("typed", ["https://club.example/spades", "club.example/spades/", "club.example/spades/#/"])
def test_an_address_as_it_is_typed_or_pasted(typed):
    assert read_folder_address(typed) == "https://club.example/spades/"


@pytest.mark.parametrize("typed", ["ftp://club.example", "club example", "club.example/?page=2", "https://", "a:b"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(InvalidError, match="must be like"):
        read_folder_address(typed)
