"""Lists as chat apps, survey sites and other spreadsheet programs give them out. Readings are model-labelled."""

import io
import zipfile

import openpyxl
import pytest

from sheets.files.zipped import zipped
from sheets.lists.columns import UnclearColumnsError
from sheets.lists.reading import reading_of
from sheets.rules.reading import InvalidError

NAMES = ["Ace Sample", "Trey Example", "Pip Specimen"]
LINES = "\n".join(NAMES)


def names_in(data):
    return [player.name for player in reading_of(data if isinstance(data, bytes) else data.encode()).players]


@pytest.mark.parametrize("line", ["{n}.\u2060 \u2060{name}", "{n}) @\u2068{name}\u2069", "\u200d{name}\u00ad"])
def test_invisible_characters_are_no_part_of_a_name(line):
    assert names_in("\n".join(line.format(n=n, name=name) for n, name in enumerate(NAMES, 1))) == NAMES


def test_a_joiner_that_spells_a_name_stays():
    name = "علی\u200cنقی Sample"
    assert names_in(f"Name\n{name}") == [name]


@pytest.mark.parametrize(
    "top",
    [
        "🗓 Friday, March 5\n📍 Sample Hall\n\n👍 Going (3)",
        "Friday 5th March\n7pm\nSample Hall\n",
        "When: tonight\nWhere: Sample Hall",
        "Spades night\nSat Jan 9, 6:30 pm\nPlayers:",
    ],
)
def test_when_and_where_and_those_who_dropped_out_are_not_players(top):
    assert names_in(f"{top}\n{LINES}\n\n🚫 Dropped out (1)\nJack Model") == NAMES


def test_a_time_beside_a_name_drops_nobody():
    assert len(names_in("Ace Sample (from 7pm)\nTrey Example\n\nPip Specimen")) == 3


def test_a_second_row_of_headings_is_not_a_player():
    rows = "".join(f"{n},{name}\n" for n, name in enumerate(NAMES))
    assert names_in(f"ID,Your name\n,Open-Ended Response\n{rows}") == NAMES


def test_a_form_with_name_twice_is_asked_about():
    with pytest.raises(UnclearColumnsError, match="could each be"):
        names_in("ID,Name,Name2\n1,Ace Sample,Ace\n2,Trey Example,Trey")


def test_a_line_break_and_a_plus_one():
    assert names_in('Name\n"Ace Sample\nthe Elder"\nPip\'s +1') == ["Ace Sample the Elder", "Pip's +1"]
    assert "+1" in reading_of(b"Ace Sample +1\nTrey Example").notes[0]


def test_a_partner_by_first_name_is_the_one_with_a_row():
    text = "Player 1,Player 2\nAce Sample,Trey\nTrey Example,Ace\nPip Specimen,Please assign"
    players = reading_of(text.encode()).players
    assert [(player.name, player.partner) for player in players] == [
        ("Ace Sample", "Trey Example"),
        ("Trey Example", "Ace Sample"),
        ("Pip Specimen", None),
    ]


def parts_of_a_workbook(names):
    book = openpyxl.Workbook()
    for name in names:
        book.active.append([name])
    book.save(output := io.BytesIO())
    archive = zipfile.ZipFile(output)
    return [(name, archive.read(name)) for name in archive.namelist()]


def test_strict_open_xml_with_a_part_in_another_case_and_an_escaped_return():
    usual, strict = b"schemas.openxmlformats.org/spreadsheetml/2006/", b"purl.oclc.org/ooxml/spreadsheetml/"
    parts = parts_of_a_workbook([f"{name}_x000D_" for name in NAMES])
    odd = [(name.replace("sharedS", "SharedS"), content.replace(usual, strict)) for name, content in parts]
    assert names_in(zipped(odd)) == NAMES


def test_a_binary_workbook_is_named_as_one():
    with pytest.raises(InvalidError, match="xlsb"):
        names_in(zipped([("xl/workbook.bin", b"")]))


def test_handles_added_after_a_numbered_list_are_people_too():
    assert names_in("1. Ace\n2. Trey\n3. Pip\nBig Joker\nQueen of Clubs\nDeuce") == [
        *("Ace", "Trey", "Pip", "Big Joker", "Queen of Clubs", "Deuce")
    ]
