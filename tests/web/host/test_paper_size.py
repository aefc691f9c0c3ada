import io

import pytest
from pypdf import PdfReader

LETTER_WIDTH = 612
A4_WIDTH = 595


def width_of(response):
    return round(PdfReader(io.BytesIO(response.data)).pages[0].mediabox.width)


def test_the_size_is_asked_on_the_way_to_the_first_pdf_and_never_again(desk):
    question = desk.get("/host/events/1/print").follow("Print 2 paper sheets")
    assert width_of(question.press("A4 210 × 297 mm, as in most other countries").response) == A4_WIDTH
    assert width_of(desk.get("/host/events/1/print").follow("Print 2 paper sheets").response) == A4_WIDTH


def test_every_pdf_takes_the_chosen_size_unless_its_address_names_another(desk, table):
    public = f"/sheet/{table.caller.sheet_id}.pdf"
    assert width_of(desk.client.get(public)) == LETTER_WIDTH
    desk.post("/host/paper-size", value="a4")
    for path in (public, "/host/games/1.pdf", "/host/events/1/cards.pdf", "/host/events/1/blank.pdf"):
        assert width_of(desk.client.get(path)) == A4_WIDTH, path
    assert width_of(desk.client.get(f"{public}?paper=letter")) == LETTER_WIDTH


@pytest.mark.parametrize("then", ["//venue.test/", "http://venue.test/host/", "/host/\\venue.test", "/host/a\nb"])
def test_the_question_leads_only_to_this_site(desk, then):
    fields = {"csrf_token": desk.token, "once": "any", "had_seen": "0", "value": "a4"}
    assert desk.client.post("/host/paper-size", query_string={"then": then}, data=fields).location == "/host/"


def test_a_size_that_is_not_offered_is_refused(desk):
    assert "letter, a4" in desk.post("/host/paper-size", value="a9")


def test_only_a_pdf_may_have_the_inline_styles_that_safaris_viewer_needs(desk):
    assert "style-src 'unsafe-inline'" in desk.client.get("/host/events/1/blank.pdf").headers["Content-Security-Policy"]
    assert "unsafe" not in desk.client.get("/host/events/1/print").headers["Content-Security-Policy"]
