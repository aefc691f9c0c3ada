"""Sign-up lists of teams, as forms, ticket sites and messages give them. The readings are model-labelled."""

import io
import zipfile

import pytest
import xlwt

from sheets.lists.columns import UnclearColumnsError
from sheets.lists.reading import reading_of
from sheets.rules.reading import InvalidError
from sheets.rules.registration import Registration
from tests.support.lists import read_roster

TEAMS = [("Deuces", "Ace Sample", "Trey Example"), ("Bags & Nils", "Pip Specimen", "Jack Model")]
TEAMS.append(("Set Happens", "Kitty Mock", "Rook Dummy"))
EVERYONE = [name for _team, *names in TEAMS for name in names]


def lines(heading, pattern, between="\n"):
    """`pattern` is filled for each team: its number n, its name t, and its players a and b, whole or as a1 and a2."""
    rows = []
    for number, (team, one, other) in enumerate(TEAMS, 1):
        halves = dict(zip(("a1", "a2", "b1", "b2"), f"{one} {other}".split(), strict=True))
        rows.append(pattern.format(n=number, t=team, a=one, b=other, **halves))
    return (heading + "\n" if heading else "") + between.join(rows) + "\n"


NAMED_TEAMS = [
    lines("Team Name,Player 1,Player 2", "{t},{a},{b}"),
    lines("Timestamp,Team,Player #1,Player #1 Email,Player #2,Player #2 Phone", "1/2/26,{t},{a},a@b.example,{b},555"),
    lines("Team #,Team name,Partner 1,Partner 2", "{n},{t},{a},{b}"),
    lines("What is your team name?,Team Captain,Partner's Name,Paid", "{t},{a},{b},yes"),
    lines("Team,Captain's Full Name,Teammate", "{t},{a},{b}"),
    lines("Team,Team Member 1,Team Member 2", "{t},{a},{b}"),
    lines("team_name;player1_first;player1_last;player2_first;player2_last", "{t};{a1};{a2};{b1};{b2}"),
    lines("Team,First Name 1,Last Name 1,First Name 2,Last Name 2", "{t},{a1},{a2},{b1},{b2}"),
    lines("Team,First Name,Last Name,Partner First Name,Partner Last Name", "{t},{a1},{a2},{b1},{b2}"),
    lines("Team,First Player,Second Player", '{t},"{a2}, {a1}","{b2}, {b1}"'),
    lines("Team,Players", "{t},{a} / {b}"),
    lines("Team Name,Team Members", '{t},"{a}, {b}"'),
    lines("Team Name,Names", '{t},"{a}\n{b}"'),
    lines("Name,Team", "{a},{t}\n{b},{t}"),
    lines("Team,Player", "{t},{a}\n,{b}"),
    lines("", "{a},{t}\n{b},{t}"),
    lines("", "{t}\t{a} & {b}"),
    lines("", "{t}: {a} & {b}"),
    lines("Here are the teams, so far:", "{n}. {t} - {a} and {b}"),
    lines("", "• {a} & {b} ({t})"),
    lines("", "{t}:\n- {a}\n- {b}", between="\n\n"),
]
PAIRS = [
    lines("Player 1,Player 2", "{a},{b}"),
    lines("Your name,Who is your partner?", "{a},{b}"),
    lines("Captain,Partner", "{a},{b}"),
    lines("P1\tP2", "{a}\t{b}"),
    lines("Name,Team #", "{a},{n}\n{b},{n}"),
    lines("Team", "{a} & {b}"),
    lines("Name", '"{a2}, {a1} & {b2}, {b1}"'),
    lines("Name,Partner", "{a},{b}") + "Trey Example,Ace Sample\n",
    *(
        lines("", f"{{a}}{between}{{b}}")
        for between in (" & ", " and ", " AND ", " / ", "/", " + ", " w/ ", " n ", "&")
    ),
    lines("Spades sign-up, Saturday at 7!", "{n}) {a} & {b} (paid)")
    + "4) ____ & ____\n5)\n6) open\nSee you all there!",
    lines("*Teams*", "Team {n}: {a} & {b} ✅"),
    lines("", "Team {n}\n{a}\n{b}", between="\n\n"),
]
PEOPLE = [
    "".join(f"{marker.format(number)}{name}\n" for number, name in enumerate(EVERYONE, 1))
    for marker in (
        "{}. ",
        "{}.",
        "{}) ",
        "#{} ",
        "{} - ",
        "{} ",
        "({}) ",
        "- ",
        "* ",
        "•\t",
        "{}.\t",
        "{}\ufe0f\u20e3 ",
    )
]
PEOPLE += [
    "Hey all, here is who we have:\n\nPaid\n1. Ace Sample\n2. Trey Example\n3. Pip Specimen\n4.\n\nNot paid yet\n"
    "1. Jack Model - owes $10\n2. Kitty Mock (needs partner)\n3. TBD\nRook Dummy\n\n"
    "Cancelled:\n1. Lefty Gone\n6 players",
    "FRIDAY\nAce Sample\nTrey Example\nPip Specimen\n\nSaturday night:\nJack Model\nKitty Mock\nRook Dummy\nThanks!",
    "Name\n" + "".join("{1}, {0}\n".format(*name.split()) for name in EVERYONE),
    "Name,Team\n" + "".join(f"{name},Red\n" for name in EVERYONE),
]
CANCELLED = [
    ("Name,Status", "Attending", "Not Attending"),
    ("Name,Payment", "Partially refunded", "Refunded"),
    ("Name,Notes", "may cancel", "CANCELLED 3/2 - sick"),
    ("Name,Cancelled?", "", "x"),
    ("Name,Will you be attending?", "Yes", "No, sorry"),
    ("Name,RSVP", "Going", "Can't go"),
    ("Name,Role", "Player", "Withdrew"),
    ("", "paid", "cancelled"),
]


def teams_with(named):
    return [
        Registration(name, partner=partner, team=team if named else None)
        for team, one, other in TEAMS
        for name, partner in ((one, other), (other, one))
    ]


@pytest.mark.parametrize("text", NAMED_TEAMS)
def test_teams_with_names(text):
    assert read_roster(text.encode()) == teams_with(named=True)


@pytest.mark.parametrize("text", PAIRS)
def test_pairs(text):
    assert sorted(read_roster(text.encode()), key=str) == sorted(teams_with(named=False), key=str)


@pytest.mark.parametrize("text", PEOPLE)
def test_people_in_a_message(text):
    assert read_roster(text.encode()) == [Registration(name) for name in EVERYONE]


@pytest.mark.parametrize(("heading", "coming", "gone"), CANCELLED)
def test_who_has_cancelled_is_left_out_with_the_reason(heading, coming, gone):
    reading = reading_of(f'{heading}\nAce Sample,{coming}\nLefty Gone,"{gone}"\nPip Specimen,{coming}\n'.encode())
    assert reading.players == [Registration("Ace Sample"), Registration("Pip Specimen")]
    [passed] = reading.left_out
    assert (passed.row.number, gone in passed.reason) == (3, True)


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Name,Nickname\nAce Sample,Void\nPip Specimen,R&B", [("Ace Sample", "Void"), ("Pip Specimen", "R&B")]),
        ("AC/DC\n2 Kings Wild\nPip", [("AC/DC",), ("2 Kings Wild",), ("Pip",)]),
        ("Name,I accept the cancellation policy\nAce,Yes", [("Ace",)]),
        ("Name,Partner\nAce,need one\nPip,Not sure yet\nJack,Please assign me one", [("Ace",), ("Pip",), ("Jack",)]),
        ("Ace N Sample\n~~Lefty Gone~~\nPip Sample", [("Ace N Sample",), ("Pip Sample",)]),
        ("Mr. & Mrs. Sample", [("Mr. Sample", None, "Mrs. Sample"), ("Mrs. Sample", None, "Mr. Sample")]),
        ("First,Last\nAce & Trey,Sample", [("Ace Sample", None, "Trey Sample"), ("Trey Sample", None, "Ace Sample")]),
        ("Player 1,Player 2\nAce,TBD\n,Pip\nJack,needs a partner", [("Ace",), ("Pip",), ("Jack",)]),
        (
            "Player 1,Player 1 Nickname,Player 2,Player 2 Nickname,Alternate\nAce,A,Trey,T,Pip",
            [("Ace", "A", "Trey"), ("Trey", "T", "Ace"), ("Pip",)],
        ),
    ],
)
def test_what_only_looks_like_a_pair_or_a_mark(text, people):
    assert read_roster(text.encode()) == [Registration(*person) for person in people]


@pytest.mark.parametrize(
    ("text", "question"),
    [
        (lines("", "{t},{a},{b}"), "may be a second player or a nickname"),
        (lines("", "{n}. {a}, {b}"), "may be a second player or a nickname"),
        (lines("", "{t},{a2}, {a1} & {b2}, {b1}"), "not clear where each name ends"),
        ("Ace Sample & Trey Example & Pip Specimen\nJack Model & Kitty Mock", "row 1 names 3 people"),
    ],
)
def test_what_can_be_read_two_ways_is_asked(text, question):
    with pytest.raises(UnclearColumnsError, match=question):
        read_roster(text.encode())


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def xls():
    book = xlwt.Workbook()
    book.add_sheet("Old").visibility = 1
    sheet = book.add_sheet("Sign-ups")
    for row, cells in enumerate([("Name", "Nickname"), ("Zoë Sample", 7)]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell, xlwt.easyxf(num_format_str="000"))
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def ods():
    def row(*cells):
        written = "".join(f"<t:table-cell><x:p>{cell}</x:p></t:table-cell>" for cell in cells)
        return f'<t:table-row>{written}<t:table-cell t:number-columns-repeated="16000"/></t:table-row>'

    spaces = 'xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0" '
    spaces += 'xmlns:x="urn:oasis:names:tc:opendocument:xmlns:text:1.0"'
    rest = '<t:table-row t:number-rows-repeated="1048000"><t:table-cell/></t:table-row>'
    rows = row("Name", "Nickname") + row("<x:span>Zoë</x:span> Sample", "007") + rest
    return zipped({"content.xml": f"<document {spaces}><t:table>{rows}</t:table></document>"})


@pytest.mark.parametrize("workbook", [xls, ods])
def test_older_and_open_workbooks(workbook):
    assert read_roster(workbook()) == [Registration("Zoë Sample", "007")]
    with pytest.raises(InvalidError, match="damaged"):
        read_roster(workbook()[:300])


def test_a_numbers_file_is_named():
    with pytest.raises(InvalidError, match="Apple Numbers file"):
        read_roster(zipped({"Index/Document.iwa": b""}))
