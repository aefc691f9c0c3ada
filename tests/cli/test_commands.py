import json
import socket

import pytest

from sheets.cli.arguments import MAX_DEMO_TABLES
from sheets.cli.sample.handles import handle_of
from sheets.web import create_app
from tests.support.desk import HostDesk
from tests.support.games import PLAYERS, game, hand
from tests.support.pdf import pages_of

GAME = json.dumps(game(hand((4, 3, 3, 2), 8), players={**PLAYERS, "N": "José"}), ensure_ascii=False, indent=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_score_reads_what_editors_save(run, tmp_path, encoding):
    (tmp_path / "game.json").write_text(GAME, encoding, newline="\r\n")
    printed = " ".join(run("score", tmp_path / "game.json").out.split())
    assert "Hand Dealer José Cy Tricks Bags Points Total" in printed
    assert "4 3 8 1 (carry 1) +71 71" in printed


def test_score_prints_a_line_of_json_for_each_file(run, tmp_path):
    (tmp_path / "game.json").write_text(GAME, "utf-8")
    lines = run("score", "--json", tmp_path / "game.json", tmp_path / "game.json").out.splitlines()
    assert [json.loads(line) for line in lines] == 2 * [
        {
            "hands": [{"dealer": "W", "points": {"NS": 71, "EW": 50}, "bags": {"NS": 1, "EW": 0}}],
            "uncounted": 0,
            "score": {"NS": 71, "EW": 50},
            "bags": {"NS": 1, "EW": 0},
            "total_bags": {"NS": 1, "EW": 0},
            "next_dealer": "N",
            "outcome": None,
        }
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b'{\n"hands": [,]}', 'line 2, column 11: broken JSON at ",]}"'),
        (b'{"hands": [], "hands": []}', 'the key "hands" is given twice'),
        (b'{"rules": {"nill": 5}}', 'rules has an unknown key "nill"'),
        (b"\xff\xfe\x00\xd8\x81", "it is not text"),
        (b"9" * 5000, "a number has more than 30 digits"),
        (b" " * 1_000_001, "is larger than the limit of 1,000,000 bytes"),
    ],
    ids=range(7),
)
def test_score_names_the_file_and_the_cause(run, tmp_path, content, cause):
    (tmp_path / "good.json").write_text(GAME, "utf-8")
    if content:
        (tmp_path / "bad.json").write_bytes(content)
    result = run("score", tmp_path / "good.json", tmp_path / "bad.json")
    assert (result.status, result.out) == (2, "")
    assert result.err.startswith(f"{tmp_path / 'bad.json'}: {cause}")


def test_demo_makes_games_in_play_and_signed_ones_once(run, tmp_path):
    paths = json.loads(run("demo", "--data", tmp_path / "demo", "--tables", 3, "--json").out)
    client = create_app(tmp_path / "demo").test_client()
    assert len(paths["playing"]) == len(paths["signed"]) == len(paths["pdfs"]) == 3
    for path in paths["playing"]:
        news = client.post("/api/v1/sync", json={}, headers={"Authorization": f"Bearer {path.split('/')[-1]}"}).json
        assert "The game is not over" in client.get(f"/sheet/{news['sheet']}").text
    assert all("Signed by both teams" in client.get(path).text for path in paths["signed"])
    assert all("Signed by both teams" in pages_of(client.get(path).data)[0] for path in paths["pdfs"])
    again = run("demo", "--data", tmp_path / "demo")
    assert (again.status, "already" in again.err) == (2, True)


def test_the_demos_host_finds_a_room_that_needs_one(run, tmp_path):
    host = json.loads(run("demo", "--data", tmp_path / "demo", "--json").out)["host"]
    board = HostDesk(create_app(tmp_path / "demo")).sign_in(**host).get("/host/events/1")
    for need in ("Renege calling", "has been away 6 min", "Turned in"):
        assert need in board


def test_roster_shows_how_a_list_reads(run, tmp_path):
    (tmp_path / "list.csv").write_text("Player;Screen name\nAnn Sample;007\n", "utf-16")
    players = [{"name": "Ann Sample", "nickname": "007", "partner": None, "guest": False}]
    assert json.loads(run("roster", tmp_path / "list.csv", "--json").out) == {"players": players}
    (tmp_path / "list.csv").write_text("Name,Guest\nAnn Sample,maybe\n")
    result = run("roster", tmp_path / "list.csv")
    assert (result.status, result.err.startswith(f'{tmp_path / "list.csv"}: row 2: "maybe"')) == (2, True)


def test_roster_reads_the_encoding_that_it_is_given(run, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Name\nRené Example\n", "mac_roman")
    assert "René Example" in run("roster", path, "--encoding", "mac-roman").out
    result = run("roster", path, "--encoding", "apple")
    assert result.status == 2
    assert result.err.startswith(f'{path}: there is no encoding called "apple"')


def test_host_add_and_reset(run, tmp_path):
    first = run("host", "add", "Hal", "--data", tmp_path).out.split()[-1]
    assert "already a host called HAL" in run("host", "add", "HAL", "--data", tmp_path).err
    assert "The hosts are: Hal" in run("host", "reset", "Ida", "--data", tmp_path).err
    desk = HostDesk(create_app(tmp_path)).sign_in("hal", first)
    second = run("host", "reset", "Hal", "--data", tmp_path).out.split()[-1]
    assert "Sign in as a host" in desk.get("/host")
    assert "New event" in desk.sign_in("Hal", second).get("/host")


def test_a_port_in_use(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("--host", "127.0.0.1", "--port", port)
    assert (result.status, result.err.split(".")[0]) == (2, f"Port {port} is in use")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--data", "{}/file"], "Cannot write to the data folder"),
        (["--data", "{}/file/below"], "Cannot write to the data folder"),
        (["--data", "{}"], "file is not a database"),
        (["--database-url", "nonsense"], "Cannot open the database"),
        (["--public-url", "scores.example"], "must be like https://"),
        (["--port", "70000"], "from 0 to 65535"),
    ],
)
def test_what_stops_the_server_from_starting_is_said_plainly(run, tmp_path, options, cause):
    for name in ("file", "sheets.sqlite3"):
        (tmp_path / name).write_text("Shopping list\n" * 20)
    result = run("serve", "--host", "127.0.0.1", "--port", 0, *(option.format(tmp_path) for option in options))
    assert result.status == 2
    assert cause in result.err


def test_the_largest_demo_has_a_handle_for_everyone():
    most_games = MAX_DEMO_TABLES + 64  # With those on paper, and the teams that have byes.
    handles = {handle_of(index) for index in range(4 * most_games)}
    assert len(handles) == 4 * most_games
    assert not any(letter.isdigit() for handle in handles for letter in handle)


def test_site_needs_no_data_and_never_writes_over_a_sites_own_page(run, tmp_path):
    assert [run("site", tmp_path / "app").status for _ in range(2)] == [0, 0]
    assert not (tmp_path / "default-data").exists()
    (tmp_path / "index.html").write_text("The club")
    refused = run("site", tmp_path)
    assert (refused.status, (tmp_path / "index.html").read_text()) == (2, "The club")
    assert "is not this app's" in refused.err
    assert "cannot be written there" in run("site", tmp_path / "index.html").err
