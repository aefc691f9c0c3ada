"""Lists with answers, remarks and chat in them: each is read rightly, or has a note. Readings are model-labelled."""

import io
import zipfile

import openpyxl
import pytest
import xlwt

from sheets.lists.columns import Field, UnclearColumnsError
from sheets.lists.reading import reading_of

FIRST_TEAM = [("Ace Sample", "Trey Example"), ("Trey Example", "Ace Sample")]
BOTH_TEAMS = [*FIRST_TEAM, ("Pip Specimen", "Jack Model"), ("Jack Model", "Pip Specimen")]


def read(text):
    return reading_of(text.encode())


def pairs_in(reading):
    return [(player.name, player.partner) for player in reading.players]


@pytest.mark.parametrize(
    ("line", "team"),
    [
        ("Pip Specimen x Jack Model", None),
        ("Pip Specimen 🤝 Jack Model", None),
        ("Pip Specimen (partner Jack Model)", None),
        ("Pip Specimen (w/ Jack Model)", None),
        ("Pip Specimen 555-201-1111 & Jack Model (555) 201-1112", None),
        ("Pip Specimen & Jack Model $40 cashapp", None),
        ("Pip Specimen & Jack Model pd", None),
        ("Pip Specimen & my brother Jack Model", None),
        ("Pip Specimen & Jack Model (if he can get off work)", None),
        ("Deuces (Pip Specimen & Jack Model)", "Deuces"),
        ("Bags & Nils (Pip Specimen & Jack Model)", "Bags & Nils"),
        ("Pip Specimen & Jack Model (Bags & Nils)", "Bags & Nils"),
        ('Pip Specimen & Jack Model "Deuces"', "Deuces"),
    ],
)
def test_ways_to_write_a_pair(line, team):
    reading = read(f"Ace Sample & Trey Example\n{line}")
    assert (pairs_in(reading), reading.players[-1].team, reading.notes) == (BOTH_TEAMS, team, [])


@pytest.mark.parametrize(
    "text",
    [
        "Sample, Ace / Example, Trey\nSpecimen, Pip & Model, Jack",
        "Last Name,First Name\nSample/Example,Ace/Trey\nSpecimen/Model,Pip/Jack",
        'Team,Team Members\nA,Ace Sample; Trey Example\nB,"Pip Specimen, Jack Model"\nC,TBD & TBD',
        "Item,Name\nTeam 1,Ace Sample\nTeam 1,Trey Example\nTeam 2,Pip Specimen\nTeam 2,Jack Model",
        "Player A,Player B\nAce Sample,Trey Example\nPip Specimen,Jack Model\nMoney collected,$80",
        "Deuces (Ace Sample, Trey Example)\nTreys (Pip Specimen, Jack Model)",
        "Team Bags & Nils\nAce Sample\nTrey Example\n\nTeam Deuces\nPip Specimen\nJack Model",
        "9️⃣ Ace Sample & Trey Example\n🔟 Pip Specimen & Jack Model",
    ],
)
def test_shapes_of_a_list(text):
    assert pairs_in(read(text)) == BOTH_TEAMS


@pytest.mark.parametrize(
    "text",
    [
        "Team 1\nAce Sample\nTrey Example\n\nTeam 2\nPip Specimen\nJack Model\n\nTeam 3\nKitty Mock",
        "Full Name,Player 1,Player 2\n,Ace Sample,Trey Example\n,Pip Specimen,Jack Model\nKitty Mock,,",
        "Ace Sample & Trey Example\nPip Specimen & Jack Model\nKitty Mock & ???",
        "Ace Sample & Trey Example\nPip Specimen & Jack Model\nKitty Mock +1",
    ],
)
def test_someone_alone_among_teams(text):
    assert pairs_in(read(text)) == [*BOTH_TEAMS, ("Kitty Mock", None)]


@pytest.mark.parametrize("answer", ["I don't have one yet", "Husband", "My cousin", "Pending", "Same", "Will find one"])
def test_an_answer_that_is_no_partner(answer):
    reading = read(f"Name,Partner\nAce Sample,Trey Example\nKitty Mock,{answer}")
    assert pairs_in(reading) == [*FIRST_TEAM, ("Kitty Mock", None)]


def test_such_a_word_can_still_be_a_last_name():
    reading = read("First name,Last name,Partner first name,Partner last name\nAce,Husband,Trey,Friend")
    assert [player.name for player in reading.players] == ["Ace Husband", "Trey Friend"]


@pytest.mark.parametrize(
    "row",
    [
        *(f"Kitty Mock,{mark}" for mark in ('"Sorry, can\'t make it"', "OUT", "Denied", "Failed", "Invited")),
        "Kitty Mock ❌,",
        "Info Requested,a@b.example",
    ],
)
def test_someone_who_is_not_coming(row):
    reading = read(f"Name,Status\nAce Sample,Going\n{row}")
    assert (pairs_in(reading), len(reading.left_out)) == ([("Ace Sample", None)], 1)


@pytest.mark.parametrize(
    "text",
    [
        'Name,Will you be playing?\nAce Sample,Yes\nKitty Mock,"No, just watching"',
        "Name,Ticket Type\nAce Sample,Team Entry\nKitty Mock,Vendor Table",
    ],
)
def test_someone_who_comes_but_does_not_play(text):
    assert [player.guest for player in read(text).players] == [False, True]


def test_a_couple_share_a_last_name_but_nicknames_do_not():
    couple = read("Pip Specimen & Jack Model\nAce and Trey Sample")
    assert couple.players[2].name == "Ace Sample"
    assert couple.notes == ["These are taken to share a partner's last name: Ace Sample."]
    assert read("Pip & Jack\nAce & Big Trey").players[2].name == "Ace"


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Name,Comment\nAce Sample,Partner: Trey Example", 'Row 2 says "Partner: Trey Example"'),
        ("Ace Sample & Trey Example (Trey cancelled)", 'Row 1 says "Trey cancelled"'),
        ("Players,Waiting list\nAce Sample,Kitty Mock", 'The column "Waiting list" has names'),
        ("Name,Partner\nAce Sample,Pip or Jack", '"Pip or Jack" is read as one person'),
        ("Name,Type\nAce Sample,Payment\nAce Sample,Payment Refund", "is also in row 3, which is left out"),
        ("Name,Partner\nAce,Trey\nTrey,Ace\nPip,Jack", 'the partner "Jack" has no row'),
        ("Name,Note\n" + "Ace Sample,refund requested\n" * 9, "There are 5 more like it."),
    ],
)
def test_what_is_not_acted_on_has_a_note(text, note):
    assert note in " ".join(read(text).notes)


@pytest.mark.parametrize(
    "text",
    [
        "1. Ace Sample - Trey Example\n2. Pip Specimen - Jack Model",
        "1. Ace Sample, Trey Example\n2. Pip Specimen & Jack Model\n3. open\n4. open",
        "First Name,Last Name,First Name,Last Name\nAce,Sample,Trey,Example",
    ],
)
def test_what_can_be_read_two_ways_is_asked_with_the_likelier_way_ready(text):
    with pytest.raises(UnclearColumnsError) as asked:
        read(text)
    assert Field.SECOND in asked.value.likeliest.columns


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ace Sample, Jr.\nTrey Example", ["Ace Sample, Jr.", "Trey Example"]),
        ('Name\n"Sample, Ace Jr."\n"Example, Trey"', ["Ace Sample Jr.", "Trey Example"]),
        ("A. Ace Sample\nB. Trey Example\nC. Pip Specimen", ["Ace Sample", "Trey Example", "Pip Specimen"]),
        ("A. Sample\nT. Example\nP. Specimen", ["A. Sample", "T. Example", "P. Specimen"]),
    ],
)
def test_suffixes_and_letters(text, names):
    assert [(player.name, player.nickname) for player in read(text).players] == [(name, None) for name in names]


def test_one_long_name_does_not_turn_first_names_into_nicknames():
    with pytest.raises(UnclearColumnsError, match="may be a last name"):
        read("Sample, Ace Jr.\nvan der Example, Trey\nSpecimen Jr., Pip")


def xlsx_with_a_line_through(*other_sheets):
    book = openpyxl.Workbook()
    for name in ("Name", "Ace Sample", "Kitty Mock"):
        book.active.append([name])
    book.active["A3"].font = openpyxl.styles.Font(strike=True)
    for title in other_sheets:
        book.create_sheet(title).append(["Rook Dummy"])
    book.save(file := io.BytesIO())
    return file.getvalue()


def xls_with_a_line_through():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Players")
    sheet.write(0, 0, "Name")
    sheet.write(1, 0, "Ace Sample")
    sheet.write(2, 0, "Kitty Mock", xlwt.easyxf("font: struck_out on"))
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods_with_a_line_through():
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("table", "text", "style")
    )
    style = '<style:style style:name="ce1"><style:text-properties style:text-line-through-style="solid"/></style:style>'
    rows = "".join(
        f"<table:table-row><table:table-cell {look}><text:p>{name}</text:p></table:table-cell></table:table-row>"
        for name, look in (("Name", ""), ("Ace Sample", ""), ("Kitty Mock", 'table:style-name="ce1"'))
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", f"<document {spaces}>{style}<table:table>{rows}</table:table></document>")
    return file.getvalue()


@pytest.mark.parametrize("workbook", [xlsx_with_a_line_through, xls_with_a_line_through, ods_with_a_line_through])
def test_a_row_with_a_line_through_it_is_left_out(workbook):
    reading = reading_of(workbook())
    assert pairs_in(reading) == [("Ace Sample", None)]
    assert [passed.may_be_kept for passed in reading.left_out] == [True]


def test_a_workbooks_other_sheets_are_mentioned():
    assert "other sheets" in reading_of(xlsx_with_a_line_through("Singles")).notes[0]
