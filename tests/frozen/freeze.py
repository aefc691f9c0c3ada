"""Adds a sample of every stored format, as this version writes it. Run: .venv/bin/python -m tests.frozen.freeze NAME

Do that for a release which changes a format. A sample is never changed once it is committed.
"""

import gzip
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from sheets.web import create_app
from tests.frozen.hard_cases import add_hard_cases
from tests.frozen.samples import FOLDER, pack_database, sheets_in, standings_in
from tests.support.chromium import ARGUMENTS, PLAIN_HOST, find_chromium
from tests.support.desk import HostDesk
from tests.support.pdf import picture_of, qr_codes_in
from tests.support.phone import SCREEN, Phone
from tests.support.server import COMMAND, Server
from tests.support.wifi import WiFi


def play_while_out_of_reach(phone, link):
    """Leaves unsent a hand of an event's game, and a signed game of its own with a house rule and an undone call."""
    phone.open(link).tap(3)
    phone.sees("The host has it")
    phone.wifi.fault = "down"
    phone.play(3, 3, 3, 7)
    phone.open("/#/").start_game(rules={"hands": 1, "ten_for": 200}).tap(4)
    phone.tap("More", "Time called", "Record that time was called")
    phone.tap("More", "Play on past the time", "Play on")
    phone.play(3, "Nil", 2, 1, 8)
    phone.both_sign()


def save_games(phone, path):
    phone.open("/#/").tap("Save or move games")
    with phone.page.expect_download() as saving:
        phone.tap("Save all to a file")
    saving.value.save_as(path)


def a_slip(desk):
    """The link in the QR code on a slip."""
    desk.get("/host/events/1/no-network").press("Save the address", {"Its address": "https://club.example/spades/"})
    link = desk.get("/host/events/1/print").all("link", "Pairing slips")[0].path
    slips = re.search(r"/host/rounds/\d+/slips.pdf", link)[0]
    code, *_others = qr_codes_in(picture_of(desk.client.get(slips).data))
    return code.text


def freeze(into, data):
    demo = subprocess.run(
        [*COMMAND, "demo", "--tables", "2", "--json", "--data", data], check=True, capture_output=True
    )
    demo = json.loads(demo.stdout)
    add_hard_cases(create_app(data), demo["host"])
    with Server(data) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=ARGUMENTS)
        wifi = WiFi(server)
        phone = Phone(browser.new_context(**SCREEN), f"http://{PLAIN_HOST}:{wifi.port}", wifi)
        play_while_out_of_reach(phone, demo["playing"][0])
        subprocess.run([*COMMAND, "backup", data / "backup", "--data", data], check=True)
        (into / "backup.gz").write_bytes(gzip.compress((data / "backup").read_bytes()))
        pack_database(data, into / "database.gz")
        app = create_app(data)
        desk = HostDesk(app).sign_in(**demo["host"])
        (into / "event.spades").write_bytes(desk.client.get("/host/events/1/export/event.spades").data)
        copies = phone.stored()
        save_games(phone, into / "games.json")
        (into / "slip.txt").write_text(a_slip(desk) + "\n")
        before = sheets_in(app)
        game_files = {sheet_id: json.loads(server.get(f"/sheet/{sheet_id}.json")) for sheet_id in before}
        wifi.fault = None
        for copy in copies:
            phone.open(f"/#/game/{copy['key']}").agrees_with(server)
        sent = {sheet: facts for sheet, facts in sheets_in(app).items() if facts != before.get(sheet)}
    expected = {"host": demo["host"], "sheets": before, "once_sent": sent, "standings": standings_in(app)}
    expected["game_files"] = game_files
    for name, value in (("phone", copies), ("expected", expected)):
        (into / f"{name}.json").write_text(json.dumps(value) + "\n")


if __name__ == "__main__":
    (FOLDER / sys.argv[1]).mkdir()
    with tempfile.TemporaryDirectory() as folder:
        freeze(FOLDER / sys.argv[1], Path(folder))
