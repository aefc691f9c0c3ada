"""The projector, on real screens."""

import pytest

from sheets.web import create_app
from tests.support.weekend import Weekend

_CUT_OFF = """[...document.querySelectorAll("#slide li p, #slide header p")].filter((part) => {
  const box = part.getBoundingClientRect();
  const list = part.closest("li, header").getBoundingClientRect();
  return box.right > innerWidth + 1 || box.bottom > Math.min(innerHeight, list.bottom) + 1;
}).map((part) => part.textContent)"""


@pytest.mark.own_server
def test_a_page_of_teams_fits_whatever_the_names_and_the_screen(new_phone, server):
    desk = Weekend.of_new_host(create_app(server.data), "Pat").begin()
    names = [f"Wide Sample Handle Of The West Wing {number}" for number in range(50)]
    roster = "".join(f"{name},{names[index ^ 1]}\n" for index, name in enumerate(names))
    desk.upload_roster(f"Name,Partner\n{roster}".encode()).press("Import these")
    cup = desk.make("Sample Cup")
    cup.post("teams/usual", ticked=list(range(19, 69, 2)))
    cup.draw()
    cup.publish(1)

    desk.get("/host/events/1/announcement").press("Show it", {"A line for the room": "Lunch; Mirrors at 2"})
    screen = new_phone(is_mobile=False)
    for width, height in ((1024, 768), (1920, 1080)):
        screen.page.set_viewport_size({"width": width, "height": height})
        screen.open("/room/1/screen").sees("Wide Sample")
        assert screen.page.get_by_role("listitem").count() in (7, 9)  # One of three pages.
        assert screen.page.evaluate(_CUT_OFF) == []
        assert screen.page.get_by_role("list").bounding_box()["height"] > height / 2
