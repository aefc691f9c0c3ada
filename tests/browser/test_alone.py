"""The app on its own, from a folder of a club's website, and the sheets that walk from it to the desk."""

import io
import json
import re
from collections import Counter
from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

from sheets.web import create_app
from tests.frozen.samples import FOLDER as FROZEN
from tests.support.api import Caller
from tests.support.carrying import codes_of, photo_of
from tests.support.desk import EVENT, GAMES, PASSWORD, HostDesk
from tests.support.games import Pen
from tests.support.pdf import pages_of, picture_of, qr_codes_in
from tests.support.phone import SCREEN, Phone
from tests.support.printing import print_and_wait, wait_for_pdf, website_of
from tests.support.static_site import serving

FOLDER = "/club/spades/"
HOST_OR_SERVER = re.compile("host|server|wi-fi|recovery", re.IGNORECASE)


@pytest.fixture
def site(run, tmp_path):
    assert run("site", tmp_path / "www" / FOLDER.strip("/")).status == 0
    with serving(tmp_path / "www") as served:
        yield served


@pytest.fixture
def new_visitor(browser, site):
    phones = []

    def new_visitor(link=FOLDER):
        phones.append(Phone(browser.new_context(**SCREEN, timezone_id="America/Chicago"), site.origin))
        return phones[-1].open(link)

    yield new_visitor
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []


def words_of(pdf):
    [page] = pypdfium2.PdfDocument(pdf)
    return Counter(re.findall(r"[−+]?\d+|[^\W\d]+", page.get_textpage().get_text_bounded()))


def test_it_scores_signs_and_prints_with_no_network_and_its_games_move_to_another_phone(
    new_visitor, site, client, tmp_path
):
    phone = new_visitor()
    phone.wait_until_installed()
    manifest = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], site.origin + FOLDER)
    other = new_visitor()
    other.wait_until_installed()
    site.stop()

    phone.open(f"{FOLDER}index.html").sees_no(HOST_OR_SERVER)
    phone.start_game(rules={"hands": 2})
    phone.play(4, 3, "Nil", 2, 1, 8)
    phone.tap(5, "Undo bid")
    phone.stored()  # Waits for the last tap to reach the disk.
    phone.page.reload()
    phone.play(3, 3, 3, 3, 7)
    phone.both_sign()
    for taps in ([], ["More"], ["Rules"], ["Back to the game", "More", "Show as a QR code"], ["Back to the game"]):
        phone.tap(*taps)
        phone.sees_no(HOST_OR_SERVER)
    assert all(path.startswith(FOLDER) and "api" not in path for path in site.paths)

    phone.tap("Print the sheet")
    phone.page.evaluate("window.print = () => { document.title = 'printed' }")
    phone.tap("Print")
    assert phone.page.title() == "printed"
    [copy] = phone.stored()
    caller = Caller(client)
    caller.sheet_id = copy["id"]
    caller.send(copy["outbox"])
    from_server = words_of(client.get(f"/sheet/{copy['id']}.pdf").data)
    for paper in ("Letter", "A4"):
        from_phone = words_of(phone.page.pdf(format=paper))
        assert set(from_phone) <= set(from_server)
        only_for_its_qr_code = "Scan to see if this printout is current Page of 1 bid"
        fingerprint_again = re.findall(r"\d+|[A-Z]+", phone.shown_code())
        assert set(from_server - from_phone) == {*only_for_its_qr_code.split(), *fingerprint_again}

    phone.open(FOLDER).tap("All games and records", "Save or move games")
    with phone.page.expect_download() as saving:
        phone.tap("Save all to a file")
    saved = saving.value.path().read_text("utf-8")
    other.tap("Save or move games")
    damaged = json.loads(saved)
    damaged["games"][0]["outbox"].pop(0)
    for content, news in [
        (saved[:-9].encode(), "cut short"),
        (json.dumps(damaged).encode(), "Game 1 in that file is damaged"),
        (saved.encode(), "1 game brought in."),
        (saved.encode("utf-16"), "0 games brought in. This phone already had 1."),
    ]:
        file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
        other.page.get_by_label("Bring games in from a file").set_input_files(file)
        other.sees(news)
    other.tap("All games", re.compile("Ann & Cy"))
    other.sees("Signed by both teams")
    [brought] = other.stored()
    assert {**dict.fromkeys(copy), **brought} == copy, "a file lacks only what was undefined"


def test_it_updates_only_between_games_and_leaves_the_sites_other_caches(new_visitor, site):
    phone = new_visitor()
    phone.wait_until_installed()
    phone.page.evaluate("caches.open('the-clubs-own')")
    version = phone.page.get_attribute("html", "data-version")
    phone.start_game(rules={"hands": 1})
    for name in ("index.html", "sw.js"):
        file = site.folder / FOLDER.strip("/") / name
        file.write_bytes(file.read_bytes().replace(version.encode(), b"0123456789ab"))
    phone.tap("More", "All games", re.compile("Ann & Cy"))
    phone.play(4, 3, 3, 2, 8)
    assert phone.page.get_attribute("html", "data-version") == version
    phone.tap("More", "All games")
    expect(phone.page.locator("html")).to_have_attribute("data-version", "0123456789ab")
    phone.sees("Ann & Cy beat")
    assert sorted(phone.page.evaluate("caches.keys()")) == ["spades-sheets/club/spades-0123456789ab", "the-clubs-own"]


def test_a_teams_own_name_is_on_the_sheet_and_printout_of_a_game_from_a_slip(new_visitor, site, weekend, cup):
    weekend.get("/host/events/1/no-network").press("Save the address", {"Its address": site.origin + FOLDER})
    weekend.post(f"{cup.team_path('Gus')}/name", title="Sandbaggers")
    [code] = qr_codes_in(picture_of(weekend.client.get("/host/rounds/1/paper-tables.pdf").data))
    phone = new_visitor(code.text)
    phone.tap("Hal")
    phone.play(4, 3, 3, 2, 8)
    phone.tap("Sheet")
    phone.sees("Sandbaggers (Gus & Hal)")
    phone.tap("Back to the game", "More", "Print, save and settings", "Print the sheet")
    [printed] = pages_of(phone.page.pdf())
    assert "for Sandbaggers (Gus & Hal)" in printed
    assert "for Ann & Bo" in printed


def test_a_whole_round_with_phones_that_never_reach_the_server(new_visitor, site, weekend, cup, browser, tmp_path):
    weekend.get("/host/events/1/no-network").press("Save the address", {"Its address": site.origin + FOLDER})
    weekend.get("/host/events/1/finish").press("Save the address", {"Its address": f"{site.origin}/results"})
    weekend.post("/host/events/1/club-words", deck="The jokers are high. " * 20, deal="The first diamond deals.")
    slips = {code.text for code in qr_codes_in(picture_of(weekend.client.get("/host/rounds/1/slips.pdf").data))}
    named_sheets = weekend.client.get("/host/rounds/1/paper-tables.pdf").data
    links = [qr_codes_in(picture_of(named_sheets, page))[0].text for page in (0, 1)]
    assert set(links) == slips

    for link, names in zip(links, [("Ann", "Gus", "Hal"), ("Cy", "Ed", "Flo")], strict=True):
        phone = new_visitor(link)
        phone.sees("Cup, Semifinals, game")
        phone.sees("The first diamond deals.")
        phone.tap(names[2], "More", "Rules")
        phone.sees("The deck and jokers: see the rule sheet.")
        phone.tap("Back to the game")
        phone.play(4, 3, 3, 2, 8)
        phone.sees("71 to 50")
        phone.stored()

        phone.open(FOLDER).open(link)  # Scanning it again begins nothing.
        phone.both_sign(names)
        phone.tap("Show this to a host")
        expect(phone.page.get_by_role("img", name="QR code of this sheet")).to_be_visible()
        page = weekend.post("/host/events/1/carried", photo=phone.page.screenshot())
        assert page.alerts == []
        assert "and accepted it" in page.press("Accept this sheet")
    assert all(path.startswith(FOLDER) and "slip" not in path for path in site.paths)
    assert cup.publish(2) == {3: ("Ann", "Cy")}
    printed = wait_for_pdf(weekend, print_and_wait(weekend, all="yes"))
    assert [page.count("Signed by both teams. Accepted by Pat") for page in pages_of(printed)] == [1, 1]

    with ZipFile(io.BytesIO(website_of(weekend))) as results:
        results.extractall(site.folder / "results")
    [code] = qr_codes_in(picture_of(printed))
    phone.open(code.text).sees("That printout is current.")
    phone.open(re.sub("f=.{8}", "f=00000000", code.text)).sees("That printout is out of date.")
    phone.page.goto((site.folder / "results" / "sheets.html").as_uri())
    phone.fill({"Fingerprint on a printout": re.search("f=(.{8})", code.text)[1].lower()}).tap("Look it up")
    phone.page.get_by_role("status").get_by_role("link").click()
    phone.sees("Ann & Bo win, 71 to 50")


@pytest.mark.own_server
def test_a_served_phone_that_lost_the_wifi_shows_one_code_prints_and_later_joins_the_same_sheet(new_phone, server):
    desk = HostDesk.of_new_host(create_app(server.data), "Pat")
    desk.post("/host/events", **{**EVENT, "rules-hands": 8})
    desk.post("/host/events/1/games", round="Round 1", games=GAMES)
    phone = new_phone().open(f"/#/card/{desk.card(1)}")
    phone.tap(re.compile("Ann & Cy"), "Di")
    phone.sees("The host has it")
    phone.wait_until_loaded()
    phone.wifi.fault = "down"
    for _ in range(8):
        phone.play(2, 3, 4, 1, 7)
    phone.tap("Check the sheet and sign")
    phone.sign_as("Ann")
    phone.sign_as("Bo")
    phone.tap("More", "Print, save and settings", "Print the sheet")
    assert "Signed by both teams" in pages_of(phone.page.pdf())[0]
    phone.tap("Back to the game", "Show this to a host")
    phone.sees_no("Code 1 of")
    [code] = qr_codes_in(Image.open(io.BytesIO(phone.page.screenshot())))
    desk.get(code.text.removeprefix(phone.origin)).press("Accept this sheet")
    phone.wifi.fault = None
    phone.tap("Back to the game")
    phone.sees("Accepted by Pat")
    assert not any("held" in entry for entry in phone.agrees_with(server))


@pytest.mark.own_server
def test_the_laptops_webcam_reads_a_code(playwright, launch_options, server, tmp_path):
    desk = HostDesk.of_new_host(create_app(server.data), "Pat")
    desk.post("/host/events", **EVENT)
    desk.post("/host/events/1/games", round="Round 1", games=GAMES)
    pen = Pen({"hands": 2}).play((4, 3, 3, 2), 8).play((3, 3, 3, 3), 7)
    pen.sign("N")
    pen.sign("E")
    [code] = codes_of(Caller(None), pen.entries)
    frame = Image.new("RGB", (1280, 720), "grey")
    frame.paste(Image.open(io.BytesIO(photo_of(f"SPADES:{code}"))).rotate(7, expand=True, fillcolor=255), (400, 100))
    frame.save(tmp_path / "camera.mjpeg", "JPEG")
    camera = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    camera.append(f"--use-file-for-fake-video-capture={tmp_path / 'camera.mjpeg'}")
    with playwright.chromium.launch(**{**launch_options, "args": [*launch_options["args"], *camera]}) as browser:
        laptop = Phone(browser.new_context(has_touch=True), f"http://localhost:{server.port}")
        laptop.open("/host").fill({"Your name": "Pat", "Password": PASSWORD})
        laptop.tap("Sign in", "Read a sheet from a phone", "Scan it with the camera", "Accept this sheet")
        laptop.sees("and accepted it")


def test_long_names_break_no_figure_on_the_printout(new_visitor):
    names = ("Al Day", "Christina Washingtonian", "Bo May", "Christopher Washingtonian")
    phone = new_visitor().start_game(names, rules={"hands": 2})
    phone.play(6, 3, 6, 2, 13)
    phone.play(6, 3, 6, 2, 13)
    phone.tap("More", "Print, save and settings", "Print the sheet")
    words = words_of(phone.page.pdf(format="Letter"))
    assert (words["121"], words["+121"], words["179"]) == (1, 1, 3)


def test_a_released_slip_and_file_of_games_still_open(new_visitor):
    slip = (FROZEN / "0022" / "slip.txt").read_text().strip()
    phone = new_visitor(FOLDER + slip[slip.index("#") :])
    phone.sees("Sunday Classic, Round 1, game 2")
    phone.tap("Duck")
    phone.sees("Bags bids")

    phone.open(FOLDER).tap("All games and records", "Save or move games")
    phone.page.get_by_label("Bring games in from a file").set_input_files(FROZEN / "0022" / "games.json")
    phone.sees("2 games brought in.")
    phone.tap("All games", re.compile("Ann & Cy"))
    phone.sees("Signed by both teams")


def test_on_an_iphone_safari_warns_that_it_forgets_and_the_home_screen_app_saves_by_the_share_sheet(new_visitor):
    phone = new_visitor().start_game()
    phone.page.evaluate("navigator.standalone = false")
    phone.tap("More", "All games")
    phone.sees("add it to the Home Screen")
    phone.page.evaluate("""() => {
      navigator.standalone = true;
      HTMLAnchorElement.prototype.click = () => {};
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => { window.saved = navigator.userActivation.isActive && files[0]; };
    }""")
    phone.tap("All games and records", "Save or move games", "Save all to a file")
    assert "Ann" in phone.page.evaluate("saved.text()")
