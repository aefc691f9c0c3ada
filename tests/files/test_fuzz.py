"""Damaged files are read or refused with a message. Any other error fails these tests."""

import io
import re
import tracemalloc
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.admin.archive import import_event, prepare_import
from sheets.files.archive import MAX_UNPACKED_BYTES, Archive
from sheets.files.json_input import parse_game_file
from sheets.rules.game import score_game
from sheets.rules.reading import InvalidError
from sheets.store.database import db, writing
from sheets.store.event_rows import TABLES
from sheets.web import create_app
from tests.cli.test_commands import GAME
from tests.lists.test_roster import HEADINGS, ROWS, SAVED, workbook
from tests.support.desk import HostDesk
from tests.support.lists import read_roster

ODD_VALUES = [b"null", b"-1", b"0", b"2", b"1e400", b"9" * 25, b"true", b"[]", b"{}", b'""', b'"\\ud800"', b'"\\u0000"']
ODD_BYTES = [b"", b'"', b",", b"\n", b"\x00", b"\xff", b"x" * 300, b"[" * 300]
JSON_VALUE = re.compile(rb'(?<=:)(?:"[^"\\]*"|\w+)')

odd_pieces = st.sampled_from(ODD_VALUES + ODD_BYTES)


@st.composite
def damaged_once(draw, data):
    """The data with an odd piece in place of a JSON value or, less often, of any few bytes."""
    values = [found.span() for found in JSON_VALUE.finditer(data)]
    if values and draw(st.integers(1, 5)) < 5:
        start, end = draw(st.sampled_from(values))
    else:
        start = draw(st.integers(0, len(data)))
        end = start + draw(st.integers(0, 8))
    return data[:start] + draw(odd_pieces) + data[end:]


@st.composite
def damaged(draw, data):
    """The data, damaged in one place or two."""
    data = draw(damaged_once(data))
    return draw(damaged_once(data)) if draw(st.booleans()) else data


@st.composite
def damaged_zip(draw, data):
    """A zip with one member damaged or, less often, the zip itself."""
    if draw(st.integers(1, 5)) == 5:
        return draw(damaged(data))
    source = zipfile.ZipFile(io.BytesIO(data))
    members = {name: source.read(name) for name in source.namelist()}
    victim = draw(st.sampled_from(list(members)))
    members[victim] = draw(damaged(members[victim]))
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as target:
        for name, content in members.items():
            target.writestr(zipfile.ZipInfo(name), content)
    return file.getvalue()


def check_reads_or_refuses(read, files, examples):
    """Tries `read` on generated files. Some must be read and some refused, or the damage would prove little."""
    outcomes = set()

    @settings(max_examples=examples)
    @given(files)
    def try_file(file):
        try:
            read(file)
            outcomes.add("read")
        except InvalidError:
            outcomes.add("refused")

    try_file()
    assert outcomes == {"read", "refused"}


def test_game_files():
    files = damaged(GAME.replace(": ", ":").encode())
    check_reads_or_refuses(lambda data: score_game(parse_game_file(data)), files, examples=500)


def test_rosters_as_text():
    files = st.one_of([damaged(text.encode()) for text in SAVED.values()])
    check_reads_or_refuses(read_roster, files, examples=300)


def test_rosters_as_workbooks():
    check_reads_or_refuses(read_roster, damaged_zip(workbook([HEADINGS, *ROWS])), examples=80)


def test_archives_and_the_pages_of_those_that_get_in(weekend, tmp_path):
    cup = weekend.make("Cup", ["Ann", "Cy", "Ed"])
    cup.draw()
    weekend.rule_on(*cup.publish(1), effect="disqualify", team="NS", cause="cheating")
    archive = weekend.client.get("/host/events/1/export/event.spades").data
    app = create_app(tmp_path / "other")
    app.testing = True
    desk = HostDesk.of_new_host(app, "Lee")

    def import_and_visit(data):
        with app.app_context():
            # Emptied first, so that a failing example leaves nothing behind for the next.
            with db.engine.begin() as connection:
                for name in ("summaries", "arriving_sheets", *reversed(TABLES)):
                    connection.execute(db.metadata.tables[name].delete())
            checked = prepare_import(Archive(data))
            with writing():
                import_event(checked)
        for path in ("events/1", "tournaments/1", "games/1", "disputes/1", "events/1/conduct", "events/1/champions"):
            desk.get(f"/host/{path}")
        desk.get("/room/tournaments/1")
        desk.get("/room/1/screen")

    check_reads_or_refuses(import_and_visit, damaged_zip(archive), examples=150)


@pytest.mark.parametrize(
    "size", [MAX_UNPACKED_BYTES + 2**20, MAX_UNPACKED_BYTES // 2], ids=["too large", "one long line"]
)
def test_what_unpacks_to_a_huge_size_is_refused_in_little_memory(size):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped,
        zipped.open("manifest.json", "w") as member,
    ):
        for _ in range(size // 2**20):
            member.write(b" " * 2**20)
    data = file.getvalue()
    tracemalloc.start()
    try:
        for read in (Archive, read_roster):
            with pytest.raises(InvalidError, match="than the limit"):
                read(data)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
