"""Remakes the docs' pictures and the host's page, from the sample event. Run: .venv/bin/python -m scripts.pictures"""

import io
import json
import random
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from sheets.cli.sample.table import SampleTable
from sheets.common.now import now_ms
from sheets.printing.pdf import host_page_pdf
from sheets.rules.settings import Rules
from sheets.web import create_app
from sheets.web.links import writing_path
from tests.support.chromium import ARGUMENTS, find_chromium
from tests.support.server import COMMAND, ROOT, Server

PICTURES = ROOT / "docs" / "pictures"
PLAYERS = {"N": "Ace", "E": "Queenie", "S": "Trey", "W": "Jack"}
SAMPLE_ADDRESS = "http://192.168.1.20:5213"
SAMPLE_LIST = """Team,Player 1,Player 2,Status
High Cards,Ace Sample,Trey Sample,Paid
Low Roads,Deuce Example,Pip Example,Paid
No Shows,Joker Mock,Kitty Mock,Cancelled"""
_COLOURS = 128
_BOUNCE_MS = 350


def save(picture: bytes, name: str) -> None:
    Image.open(io.BytesIO(picture)).convert("RGB").quantize(_COLOURS).save(PICTURES / f"{name}.png", optimize=True)


def shoot(page: Page, name: str) -> None:
    page.wait_for_timeout(1000)
    save(page.screenshot(), name)


def tap(page: Page, name: str | re.Pattern[str]) -> None:
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def the_table(page: Page, server: Server) -> None:
    with create_app(server.data).app_context():
        table = SampleTable.alone(random.Random(1), Rules(), now_ms() - 3_000_000, PLAYERS)
        table.play_hands(4)
        table.send()
    page.goto(writing_path(table.key))
    page.get_by_role("button", name="4", exact=True).click()
    shoot(page, "phone")


def the_desk(page: Page, demo: dict[str, Any]) -> None:
    page.goto("/host")
    page.get_by_label("Your name").fill(demo["host"]["name"])
    page.get_by_label("Password").fill(demo["host"]["password"])
    tap(page, "Sign in")
    page.goto("/host")
    page.get_by_text("Needs you").first.click()  # A browser wants a tap before it will chime, and the board says so.
    page.get_by_text("Tap anywhere").wait_for(state="hidden")
    shoot(page, "board")
    tap(page, re.compile("^Result"))
    for digit in "312287":
        tap(page, digit)
        page.wait_for_timeout(_BOUNCE_MS)
    shoot(page, "result")
    page.goto("/host")
    tap(page, "On my way")
    page.wait_for_url("**/disputes/*")
    page.reload()
    shoot(page, "dispute")
    page.goto("/host/phones")
    shoot(page, "phones")
    page.goto("/host/events/1/roster/import")
    page.get_by_label("Or paste it").fill(SAMPLE_LIST)
    tap(page, "Show how it reads")
    shoot(page, "list")
    page.goto("/host/events/1/tournaments")
    page.get_by_text("New tournament").click()
    page.evaluate("scrollBy(0, document.querySelector('.formats').getBoundingClientRect().top - 70)")
    shoot(page, "formats")


def main() -> None:
    (ROOT / "docs" / "host-page.pdf").write_bytes(host_page_pdf("", "letter"))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        demo = json.loads(subprocess.check_output([*COMMAND, "demo", "--json", "--data", folder], cwd=ROOT))
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=ARGUMENTS)
        with Server(Path(folder), "--public-url", SAMPLE_ADDRESS) as server:
            address = f"http://127.0.0.1:{server.port}"
            page = browser.new_page(viewport={"width": 390, "height": 740}, device_scale_factor=1.5, base_url=address)
            the_table(page, server)
            the_desk(page, demo)
            pdf = server.get(demo["pdfs"][0])
    save(
        subprocess.check_output(["pdftoppm", "-r", "110", "-H", "940", "-png", "-singlefile", "-"], input=pdf), "sheet"
    )


if __name__ == "__main__":
    main()
