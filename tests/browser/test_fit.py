"""The table screen and signing fit the phone, whatever its size of text and whatever there is to say."""

import re

import pytest
from playwright.sync_api import expect

from sheets.web import create_app
from tests.support.desk import EVENT, HostDesk

NAMES = ("Queenie", "SpadeMaster2026", "Trump Tight Tina", "TheNilWhisperer")
_FAULTS = """(selector) => {
  const faults = [];
  const boxes = [...document.querySelectorAll(selector)].map((part) => [part, part.getBoundingClientRect()]);
  for (const [part, box] of boxes.filter(([, box]) => box.height)) {
    const isOut = box.top < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1;
    if (isOut) faults.push(`out: ${part.innerText}`);
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.bottom - Math.min(4, box.height / 2));
    if (!part.contains(onTop)) faults.push(`covered: ${part.innerText}`);
  }
  for (const name of document.querySelectorAll(".whole")) {
    for (const text of [...name.childNodes].filter((node) => node.nodeName === "#text")) {
      for (const word of text.data.matchAll(/\\S+/g)) {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        if (range.getClientRects().length > 1) faults.push(`broken: ${word[0]}`);
      }
    }
  }
  return boxes.length ? faults : ["nothing was found"];
}"""
_AT_THE_TABLE = ".total, .bags, .player, .contract, .notices > *, .pad button, .bar button"


@pytest.mark.parametrize(
    ("width", "height", "text"),
    [(390, 664, 1.75), (390, 664, 2), (320, 500, 1), (664, 330, 1), (750, 340, 1.75), (568, 300, 1)],
)
def test_the_scores_bids_notices_and_keys_are_in_view_and_so_is_signing(new_phone, width, height, text):
    phone = new_phone(viewport={"width": width, "height": height}).open()
    phone.context.new_cdp_session(phone.page).send("Page.setFontSizes", {"fontSizes": {"standard": round(16 * text)}})
    phone.start_game(NAMES, rules={"hands": 2}).play(3, 4, 3, 2, 7)
    phone.wait_until_loaded()
    phone.wifi.fault = "down"
    for keys, notice in [((3, "Nil"), "Do not reload"), ((4, 3), "If Trump makes nil"), (("None",), "win with")]:
        phone.tap(*keys)
        phone.sees(notice)
        assert phone.page.evaluate(_FAULTS, _AT_THE_TABLE) == []
    if height > 600:
        assert phone.page.locator(".teams").evaluate("teams => parseFloat(getComputedStyle(teams).fontSize)") > 17
    phone.tap("Renege", NAMES[1])
    assert phone.page.evaluate(_FAULTS, ".bar .main") == []
    phone.tap("Back to the game", "7 | 6")
    phone.sees("Check the sheet and sign")
    assert not phone.page.locator(".table").get_attribute("style")
    if height > width:
        assert phone.page.evaluate(_FAULTS, ".final, .after button") == []
    phone.tap("Check the sheet and sign")
    for signer in NAMES[:2]:
        assert phone.page.evaluate(_FAULTS, ".bar button") == []
        phone.tap(signer)
        assert phone.page.evaluate(_FAULTS, ".signature-pad, button") == []
        phone.draw_signature()
        phone.tap("Sign the sheet")
    phone.sees("Signed by both teams")


@pytest.mark.own_server
def test_the_keys_stay_in_view_under_every_notice_at_once(new_phone, server):
    desk = HostDesk.of_new_host(create_app(server.data), "Pat")
    desk.post("/host/events", **{**EVENT, "rules-hands": 8})
    names = ("QueenOfDiamonds", "SpadeMaster2026", "MommaWomanWow11", "TheNilWhisperer")
    desk.post("/host/events/1/games", round="Round 1", games="{0} & {2} v {1} & {3}".format(*names))
    phone = new_phone().open(f"/#/card/{desk.card(1)}")
    phone.tap(re.compile(names[0]), names[3])
    phone.play(3, 4, 3, 2, 7)
    phone.tap(3, "Nil", 4, 3, "More", "Time called", "Record that time was called")
    phone.sees_all_sent()
    desk.rule(hand=1, effect="none")
    phone.sees("The host has ruled")
    phone.wifi.fault = "down"
    phone.tap("None")
    expect(phone.page.get_by_text("Do not reload")).to_be_attached()
    fonts = phone.context.new_cdp_session(phone.page)
    for width, height, text in [(390, 664, 2), (320, 500, 1), (568, 300, 1)]:
        fonts.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text}})
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        assert phone.page.evaluate(_FAULTS, _AT_THE_TABLE) == [], width
