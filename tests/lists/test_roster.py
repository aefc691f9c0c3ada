import io
import zipfile

import pytest
from openpyxl import Workbook

from sheets.lists.columns import UnclearColumnsError
from sheets.rules.reading import InvalidError
from sheets.rules.registration import Registration
from tests.support.lists import read_roster

PEOPLE = [
    Registration("Zoë Sample", "007", "René Example"),
    Registration("René Example", "Señor Nil", "Zoë Sample"),
    Registration("Pat O'Specimen", None, None),
    Registration("Lee Placeholder", "Watcher", None, guest=True),
]
HEADINGS = ["Name", "Nickname", "Partner", "Guest"]
ROWS = [
    [person.name, person.nickname or "", person.partner or "", "yes" if person.guest else "no"] for person in PEOPLE
]


def text(rows, delimiter=",", newline="\n"):
    return "".join(delimiter.join(row) + newline for row in rows)


def workbook(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append([7 if cell == "007" else cell or None for cell in row])
        for cell in (cell for row in sheet.iter_rows() for cell in row if cell.value == 7):
            cell.number_format = "000"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


CLEAN = text([HEADINGS, *ROWS])
SAVED = {
    "clean": CLEAN,
    "no heading": text(ROWS),
    "tabs, pasted": text(ROWS, "\t", "\r\n"),
    "semicolons": text([HEADINGS, *ROWS], ";"),
    "sep line": "sep=;\r\n" + text([HEADINGS, *ROWS], ";"),
    "a title": "Sample Weekend sign-ups,,,\n,,,\n" + CLEAN,
    "a title and no heading": "Sample Weekend 2026\n\n" + text(ROWS),
    "empty rows and columns": text([["", row[0], "", *row[1:], ""] for row in (HEADINGS, *ROWS)], newline="\n,,\n"),
    "other words": text([["PLAYER", "screen name", "Usual Partner", "Guest?"], *ROWS]),
    "another order": text([row[::-1] for row in (HEADINGS, *ROWS)]),
    "a total": CLEAN + "Total: 4,,,\n",
    "in a fence": f"```csv\n{CLEAN}```\n",
    "guarded as text": CLEAN.replace("007", '="007"'),
    "last name first": text([HEADINGS, *(['"{1}, {0}"'.format(*row[0].split()), *row[1:]] for row in ROWS)]),
    "a form": text(
        [
            ["Timestamp", "Email Address", "What is your name?", "Nickname (if any)", "Who is your partner?", "I am a"],
            *(["1/2/2026 9:00", "a@b.example", *row[:3], "Guest" if row[3] == "yes" else "Player"] for row in ROWS),
        ]
    ),
    "a ticket site": text(
        [
            ["Order #", "Buyer Name", "First Name", "Last Name", "Ticket Type", "Badge Name", "Partner Name", "Paid"],
            *(
                ["17", "Sam Buyer", *row[0].split(), "Guest pass" if row[3] == "yes" else "Weekend", *row[1:3], "40"]
                for row in ROWS
            ),
        ]
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_lists_as_people_save_them(way):
    assert read_roster(SAVED[way].encode()) == PEOPLE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_the_usual_encodings_are_detected(encoding):
    assert read_roster(CLEAN.encode(encoding)) == PEOPLE


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850"])
def test_excels_older_encodings_are_read_when_named(encoding):
    assert read_roster(CLEAN.encode(encoding), encoding) == PEOPLE


def test_a_windows_file_keeps_its_curly_quotes_and_accents():
    saved = b"Name,Nickname\r\nRen\xe9 \x93Ace\x94 O\x92Sample,\x93Trey\x94\r\n"
    assert read_roster(saved) == [Registration("René “Ace” O’Sample", "“Trey”")]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_into_a_file_is_read(encoding):
    saved = "Name,Notes\n" + f"Ace Sample,{'plain words ' * 10}\n" * 2000 + "René Example,\n"
    assert read_roster(saved.encode(encoding))[-1].name == "René Example"


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [
        ("klingon", 'there is no encoding called "klingon". Try utf-8'),
        ("hex", 'there is no encoding called "hex"'),
        ("utf-8", "it is not text in utf-8"),
    ],
)
def test_a_named_encoding_that_cannot_be_used(encoding, cause):
    with pytest.raises(InvalidError, match=cause):
        read_roster(CLEAN.encode("cp1252"), encoding)


@pytest.mark.parametrize("sheets", [[[HEADINGS, *ROWS]], [ROWS], [[["Notes"], ["Bring cards"]], [[], HEADINGS, *ROWS]]])
def test_workbooks(sheets):
    assert read_roster(workbook(*sheets)) == PEOPLE


def test_names_alone():
    assert read_roster(b"Ann Sample\nBo Sample\nCy\n") == [*map(Registration, ("Ann Sample", "Bo Sample", "Cy"))]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            "Ann,Sample\nBo,Example\n",
            'row 1: with no headings, "Sample" may be a last name, a first name or a nickname',
        ),
        ("Name,Name\nAnn,Bo\n", "row 1: .* could each be the name"),
        ("Name,Guest\nAnn,no\nBo,perhaps\n", 'row 3: "perhaps" does not say if this is a guest'),
        ("Name,Nickname\nAnn,A\nBo, Brown,B\n", "row 3 has more cells than there are headings"),
        ("Name,Nickname\n,Ace\n,Bags\n", "row 2: the column of names is empty"),
        ("Name,Partner,Email\nAnn,Bo,a@example.org\n,,c@example.org\n", "row 3 has no name"),
    ],
)
def test_what_is_really_ambiguous_is_put_to_a_person(content, cause):
    with pytest.raises(UnclearColumnsError, match=cause):
        read_roster(content.encode())


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/sharedStrings.xml", bytes(10_000_001))
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "nothing in it"),
        (b"Name,Nickname\n", "no players"),
        (b"%PDF-1.7", "not CSV, TSV or xlsx"),
        (b"Name\n" + b"x" * 81, "row 2: the name is longer than 80"),
        (b"Ann Sample\n" * 3001, "limit of 3,000 rows"),
        (workbook(ROWS)[:-100], "damaged"),
        (bomb(), "unpacks to more than"),
    ],
    ids=range(7),
)
def test_what_is_refused(content, cause):
    with pytest.raises(InvalidError, match=cause):
        read_roster(content)
