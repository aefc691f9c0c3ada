import io
import json
import zipfile

import pytest

from sheets.draws.formats import FORMATS
from sheets.draws.plan import MAX_TEAMS
from sheets.draws.pools import MAX_POOL, MAX_POOLS
from sheets.files.archive import MAX_LINE_BYTES, Archive, write_archive
from sheets.sync.intake import MAX_SHEET_BYTES
from tests.support import inside
from tests.support.desk import EVENT
from tests.support.photos import PHOTO

RULE_SETS = "/host/events/1/rule-sets"


def archive_of(desk):
    return desk.client.get("/host/events/1/export/event.spades").data


def changed(archive, name, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as source, zipfile.ZipFile(file, "w") as target:
        assert old in source.read(name).decode()
        for member in source.namelist():
            text = source.read(member).decode()
            target.writestr(member, text.replace(old, new) if member == name else text)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("manifest.json", '"format": 3', '"format": 4', "newer Spades Sheets"),
        ("manifest.json", '"schema": "0', '"schema": "9', "newer Spades Sheets"),
        ("games.jsonl", '"state":"accepted"', '"state":"lost"', 'state cannot be "lost"'),
        ("manifest.json", '"players": 18', '"players": 19', "not have as many rows"),
        ("entries.jsonl", json.dumps('"bid":4')[1:-1], json.dumps('"bid":5')[1:-1], "changed after it was stored"),
        (
            "decisions.jsonl",
            json.dumps('"winners":1')[1:-1],
            json.dumps('"winners":2')[1:-1],
            "changed after it was stored",
        ),
        ("games.jsonl", '"round_id":1,', '"round_id":99,', "games.jsonl points to something that is not in it"),
        ("players.jsonl", '"guest":true', '"guest":"yes"', 'line 18: guest cannot be "yes"'),
        ("decisions.jsonl", "place", "winner", "do not fit together"),
        ("decisions.jsonl", "Publish", "Perish", "do not fit together"),
    ],
)
def test_a_damaged_archive_imports_nothing(weekend, elsewhere, name, old, new, cause):
    cup = weekend.make("Cup", ["Ann", "Cy"])
    cup.draw("Ann")
    cup.play_out()
    archive = changed(archive_of(weekend), name, old, new)
    assert cause in elsewhere.import_archive(archive)
    assert "New event" in elsewhere.get("/host")


def test_an_archive_with_an_impossible_clock_imports_nothing(weekend, cup, elsewhere):
    weekend.post("/host/rounds/1/clock", minutes=777)
    archive = changed(archive_of(weekend), "decisions.jsonl", ":777", ":777777777777")
    assert "do not fit together" in elsewhere.import_archive(archive)


def test_the_largest_draws_are_exported_and_imported(weekend, elsewhere):
    players = [f"Ace{number},Ace{number ^ 1}" for number in range(2 * MAX_TEAMS)]
    weekend.upload_roster("\n".join(["Name,Partner", *players]).encode()).press("Import these")
    draws = [
        {"draw": key, "open_until": "23:00"}
        for key, kind in FORMATS.items()
        if not kind.has_pools and not kind.paired_by_hand
    ]
    draws.append({"draw": "round-robin", "pools": MAX_TEAMS // MAX_POOL, "going_on": MAX_POOL})
    draws.append({"draw": "round-robin", "pools": MAX_POOLS, "going_on": MAX_TEAMS // MAX_POOLS})
    for number, draw in enumerate(draws):
        cup = weekend.make(f"Cup {number}", **draw)
        cup.post("teams/usual", ticked=list(range(19, 19 + 2 * MAX_TEAMS, 2)))
        assert cup.draw().status == 200
    assert "The event is imported" in elsewhere.import_archive(archive_of(weekend))
    assert inside.team_ids_by_place(elsewhere.app, len(draws)) == inside.team_ids_by_place(weekend.app, len(draws))


def test_the_largest_entry_fits_on_a_line():
    rows = [{"body": '"' * MAX_SHEET_BYTES}]
    assert list(Archive(write_archive("0001", [("entries", rows)])).rows("entries")) == rows
    assert MAX_LINE_BYTES > 2 * MAX_SHEET_BYTES


@pytest.mark.parametrize("limit", ["MAX_ARCHIVE_BYTES", "MAX_UNPACKED_BYTES"])
def test_no_archive_is_made_that_would_be_refused(desk, monkeypatch, limit):
    monkeypatch.setattr(f"sheets.files.archive.{limit}", 1000)
    assert "too large for an archive" in desk.get("/host/events/1/export/event.spades")


def save_rule_set(desk, name, hands):
    rules = {field: value for field, value in EVENT.items() if field.startswith("rules-")}
    assert "is saved" in desk.post(f"{RULE_SETS}/event", name=name, **{**rules, "rules-hands": hands})


def test_saved_rule_sets_go_with_an_event_and_change_none_that_are_there(desk, elsewhere):
    for name, hands in (("New", 3), ("Same", 4), ("Club", 5)):
        save_rule_set(desk, name, hands)
    elsewhere.post("/host/events", **{**EVENT, "name": "Another Open"})
    for name, hands in (("Same", 4), ("CLUB", 6)):
        save_rule_set(elsewhere, name, hands)
    damaged = changed(archive_of(desk), "rule_sets.jsonl", "hands", "feet")
    assert 'the rule set "Club" is damaged' in elsewhere.import_archive(damaged)
    assert "The event is imported" in elsewhere.import_archive(archive_of(desk))
    saved = Archive(archive_of(elsewhere)).rows("rule_sets")
    hands_by_name = {row["name"]: json.loads(row["rules"])["hands"] for row in saved}
    assert hands_by_name == {"New": 3, "Same": 4, "CLUB": 6, "Club (2)": 5}


def test_a_photo_goes_with_its_event_unless_it_is_damaged(desk, elsewhere):
    desk.post("/host/games/2/photo", photo=PHOTO)
    for new, cause in (("AAAA", "the photo of the sheet"), ("?", "jpeg cannot be")):
        assert cause in elsewhere.import_archive(changed(archive_of(desk), "photos.jsonl", "/9j/", new))
    assert "The event is imported" in elsewhere.import_archive(archive_of(desk))
    here, there = (host.client.get("/host/games/2/photo.jpg") for host in (desk, elsewhere))
    assert (there.mimetype, there.data) == ("image/jpeg", here.data)
