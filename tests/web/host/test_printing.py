import pytest

from sheets.printing.batch import tidy_jobs
from tests.support.pdf import pages_of
from tests.support.printing import print_and_wait


def test_cards_wait_for_the_address_to_be_confirmed(desk):
    assert "Phones cannot reach that address" in desk.get("/host/events/1/cards.pdf")
    assert "must be like https://" in desk.post("/host/events/1/cards", address="venue")
    code = desk.card(3)
    [page] = pages_of(desk.client.get("/host/events/1/cards.pdf").data)
    assert page.count("http://venue.test:5213") == 3
    assert code in page
    assert page.count("Scan with the Camera app") == 3


def test_the_hosts_page_is_one_page_with_the_desks_address(desk):
    [page] = pages_of(desk.client.get("/host/host-page.pdf").data)
    assert "The desk is at http://localhost/host" in page


def test_blank_sheets_with_and_without_names(desk):
    [blank] = pages_of(desk.client.get("/host/events/1/blank.pdf").data)
    first, second = pages_of(desk.client.get("/host/events/1/blank.pdf?round_id=1").data)
    assert "after 2 hands" in blank
    assert "Ann" not in blank
    assert "Ann & Cy" in first
    assert "Flo & Hal" in second


@pytest.mark.parametrize(("choice", "pages"), [({"all": "yes"}, 1), ({"game": ["1", "2"]}, 2), ({"game": "2"}, 1)])
@pytest.mark.prints_elsewhere
def test_signed_sheets_or_a_selection_as_one_pdf(desk, table, choice, pages):
    table.finish().sync()
    desk.rule()
    print_and_wait(desk, **choice)
    response = desk.page.follow("Open the PDF").response
    assert response.cache_control.no_store
    printed = pages_of(response.data)
    assert len(printed) == pages
    assert any("They trumped a heart" in page for page in printed) == (choice != {"game": "2"})


@pytest.mark.prints_elsewhere
def test_a_pdf_is_removed_after_half_an_hour(app, desk, wait):
    folder = app.config["PRINT_FOLDER"]
    progress = print_and_wait(desk, game="1")
    wait(29)
    tidy_jobs(folder)
    assert "Open the PDF" in desk.get(progress)
    wait(2)
    assert "no longer kept" in desk.client.get(progress).text
    tidy_jobs(folder)
    assert not list(folder.iterdir())


def test_name_tags(weekend):
    for stock, pages in {"5395": 3, "5392": 3, "90x54": 2}.items():
        printed = pages_of(weekend.client.get(f"/host/events/1/tags.pdf?stock={stock}").data)
        assert len(printed) == pages
        assert "Ann Ann Private Player 1" in printed[0]
        assert "Guest 18" in printed[-1]
