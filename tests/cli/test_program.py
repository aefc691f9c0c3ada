"""What a double click does. These are also the packaged program's smoke test (docs/packaging.md)."""

import json
import re
import socket
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from sheets.store.backup import last_actions_in
from sheets.web.data import close_data
from tests.support.desk import PASSWORD
from tests.support.harm import spoil_page
from tests.support.pdf import pages_of
from tests.support.printing import wait_for_pdf
from tests.support.program import Program, app_at
from tests.support.weekend import FOUR, Weekend


@pytest.fixture
def program(tmp_path):
    program = Program(tmp_path)
    yield program
    program.end()


def first_host(link, data=None):
    desk = Weekend(app_at(link, data))
    desk.get(urlsplit(link).path).press("Make my account", {"Your name": "Pat", "Password": PASSWORD})
    return desk


def test_from_the_first_host_to_a_winner_and_a_stop(program):
    link = program.double_click()
    running = program.process
    desk = first_host(link, program.data).begin()
    cup = desk.make("Cup", FOUR, draw="qualifying", qualifying_rounds=2, playoff_teams=2)
    cup.draw()
    for number, games in enumerate([(1, 2), (3, 4), (5,)], 1):
        cup.post("publish", value=number)
        for game in games:
            desk.finish(game, "Ann")
    assert "Winners:" in desk.get(cup.public)
    assert desk.client.get("/host/events/1/export/event.spades").status_code == 200

    next_link = program.double_click()
    assert (next_link != link, urlsplit(next_link).netloc) == (True, urlsplit(link).netloc)
    assert program.process.wait(60) == 0
    assert desk.get(urlsplit(next_link).path).path == "/host/events/1"

    close_data(desk.app)
    assert "has stopped" in desk.get("/host/more").press("Stop Spades Sheets")
    assert running.wait(60) == 0
    assert not list(program.data.glob("*-wal"))
    assert last_actions_in(max(program.data.glob("backups/0*")), 1) == ["Pat stopped Spades Sheets."]
    assert b"0 differences" in program.command("check", "--data", program.data)


def test_a_host_who_is_locked_out_chooses_a_new_password_in_the_browser_that_it_opens(program):
    link = program.double_click()
    old_phone = first_host(link)
    link = program.double_click()
    laptop = Weekend(app_at(link))
    page = laptop.get(urlsplit(link).path).follow("Forgotten your password?")
    assert "8 to 200 characters" in page.press("Save it and sign in", {"New password": "short"})
    assert "password is changed" in laptop.page.press("Save it and sign in", {"New password": "another one"})
    assert old_phone.get("/host/hosts").path == "/host/sign-in"
    assert "Pat chose a new password on the laptop" in old_phone.sign_in("Pat", "another one").get("/host/log")


@pytest.mark.prints_elsewhere
def test_it_prints_in_its_own_process_and_in_a_child(program):
    demo = json.loads(program.command("demo", "--tables", 1, "--json", "--data", program.data))
    desk = Weekend(app_at(program.double_click())).sign_in(**demo["host"])
    assert "Fingerprint" in pages_of(desk.client.get(demo["pdfs"][0]).data)[0]
    wait_for_pdf(desk, desk.get("/host/events/1/print").press(re.compile("signed sheets")).path)
    assert len(pages_of(desk.page.follow("Open the PDF").response.data)) >= len(demo["pdfs"])


def test_it_reads_lists_and_writes_the_app(program):
    (program.folder / "list.csv").write_text("Name,Partner\nJosé Sample,Zoë Example\n", "cp1252")
    players = json.loads(program.command("roster", program.folder / "list.csv", "--json"))["players"]
    assert [player["name"] for player in players] == ["José Sample", "Zoë Example"]
    program.command("site", program.folder / "site")
    assert (program.folder / "site/index.html").exists()


def test_a_failure_to_start_stays_on_screen_in_words(program):
    with socket.create_server(("127.0.0.1", 0)) as other:
        page = program.double_click(port=other.getsockname()[1])
    assert "is in use" in Path(url2pathname(urlsplit(page).path)).read_text("utf-8")
    assert program.process.poll() is None
    program.process.communicate("\n", timeout=60)
    said = program.said()
    assert ("is in use" in said, "Traceback" in said, program.process.returncode) == (True, False, 2)


def test_damaged_data_is_replaced_by_a_backup_if_the_host_agrees(program, run):
    password = run("host", "add", "Ace", "--data", program.data).out.split()[-1]
    (program.data / "backups").mkdir(exist_ok=True)
    run("backup", program.data / "backups/2026-01-01-120000Z.spades-backup", "--data", program.data)
    spoil_page(program.data / "sheets.sqlite3", "hosts")
    assert program.double_click(typed="no\n\n").startswith("file:")
    assert program.process.wait(60) == 2
    desk = Weekend(app_at(program.double_click(typed="yes\n"))).sign_in("Ace", password)
    assert "The data was restored" in desk.page
    assert len(list(program.data.glob("*.damaged-*"))) == 1
