import re

import pytest

from tests.support.pdf import pages_of
from tests.support.weekend import ROSTER

IMPORT = "/host/events/1/roster/import"


def store(desk, pasted):
    preview = desk.post(IMPORT, pasted=pasted)
    preview.press("Import these")
    return preview


def test_a_preview_stores_nothing_and_importing_twice_makes_no_duplicates(weekend):
    assert "1 new, and 0 already here" in weekend.post(IMPORT, pasted="Sue Sample")
    assert "0 new, and 18 already here" in store(weekend, ROSTER.upper())
    assert "0 new, and 1 already here" in store(weekend, "Ann Private\nann  private")
    assert "17 players and 1 guest" in weekend.get("/host/events/1/roster")


@pytest.mark.both_databases
def test_two_people_with_one_name(weekend):
    twins = "Name,Nickname,Partner\nSue Sample,,Ann Private\nSue Sample,,Bo Private\nAnn Private,Other Ann,"
    twins += "\nAnn Private,Ann,"
    assert store(weekend, twins).text.count("another person with this name") == 3
    assert "0 new, and 5 already here" in store(weekend, twins)
    assert "already number 3" in weekend.post("/host/events/1/roster", name="Cy Private", nickname="Cy")
    page = weekend.go_on()
    assert "No. 20 · Sue Sample #20" in page
    assert "No. 22 · Cy #22" in page
    cup = weekend.make("Cup")
    assert "could be Cy or Cy #22" in cup.post("teams/pair", one="Cy Private", two="Quin")
    assert "Entered: Cy #22 & Quin" in cup.post("teams/pair", one="cy #22", two="Quin")


def test_the_host_picks_the_columns_of_an_ambiguous_list(weekend):
    page = weekend.post(IMPORT, pasted="Sue,Sample\nTom,Example")
    assert 'row 1: with no headings, "Sample" may be a last name' in page
    preview = page.press("Read it this way", {"Column 1": "First name", "Column 2": "Last name"})
    assert "Tom Example New" in preview
    assert "2 registered" in preview.press("Import these")


def test_a_large_upload_is_taken_and_a_larger_one_refused(weekend):
    wide = "Name,Notes\n" + "".join(f"Sample Person{number},{'x' * 5000}\n" for number in range(250))
    assert "250 new" in weekend.upload_roster(wide.encode())
    assert "250 registered" in weekend.page.press("Import these")
    assert "limit of 2,000,000 bytes" in weekend.upload_roster(wide.encode() * 2)


@pytest.mark.both_databases
def test_check_in_decides_who_is_ticked_and_a_player_in_a_team_stays(weekend):
    for player in (1, 2, 3):
        page = weekend.post(f"/host/players/{player}/check-in", value="yes")
    assert "3 checked in" in page
    weekend.make("Cup")
    enter = weekend.page.button("Enter the ticked teams")
    assert [tick.name for tick in enter.fields if tick.value] == ["Ann & Bo"]
    enter.press()
    assert "stays on the roster" in weekend.post("/host/players/1/remove")
    assert "16 players" in weekend.post("/host/players/3/remove")


def test_a_row_can_be_left_out_or_brought_back_and_the_encoding_changed(weekend):
    file = "Name,Status\nRené Sample,ok\nLefty Gone,Refunded\nPip Specimen,ok\n".encode("mac_roman")
    page = weekend.upload_roster(file)
    assert "Row 3: Lefty Gone, Refunded Marked “Refunded”." in page
    assert [page.field(f"Column {number}").value for number in (1, 2)] == ["Name, or both names", "Cancelled?"]
    said = {"The text's encoding": "Old Macintosh", "Leave out row 4": True, "Import row 3 after all": True}
    page = page.press("Import these", said)
    assert page.alerts == ["You changed how the list is read. Look at the people again, then import them."]
    roster = page.press("Import these")
    assert ["René Sample" in roster, "Lefty Gone" in roster, "Pip Specimen" in roster] == [True, True, False]


def test_a_doubt_comes_with_the_likeliest_reading_ready(weekend):
    page = weekend.post(IMPORT, pasted="Book Club,Ace Sample,Trey Example\nNo Bags,Pip Specimen,Jack Model")
    assert "may be a second player or a nickname" in page.alerts[0]
    assert "4 new, and 0 already here: 2 teams" in page.press("Read it this way")
    page = weekend.post(IMPORT, pasted="Ace & Trey & Pip\nJack & Kitty")
    assert "2 new" in page.press("Read it this way", {"Leave out row 1": True})


@pytest.mark.both_databases
def test_work_done_at_the_desk_outlives_importing_again_unless_the_host_says_otherwise(weekend):
    weekend.get("/host/players/1").press("Save", {"Name": "Anne Respelt", "Nickname": "Annie"})
    weekend.get("/host/players/3").press("Save", {"Usual partner": "Quin"})
    weekend.get("/host/players/18").press("Save", {"A guest, who does not play": False})
    weekend.post("/host/players/16/remove")
    before = weekend.get("/host/events/1/roster").text.partition("players and")[2]
    assert "Bo · with Anne Respelt" in before

    preview = store(weekend, ROSTER.replace("Quin,,no", "Quin,Cy,no"))
    assert "0 new, and 17 already here" in preview
    assert weekend.page.text.partition("players and")[2] == before.replace("No. 17 · Quin", "No. 17 · Quin · with Cy")

    page = weekend.post(IMPORT, pasted=ROSTER)
    roster = page.press("Import these", {"Use the list's details instead of those changed at the desk": True})
    assert "17 players and 1 guest" in roster
    assert "Ann Private No. 1 · Ann · with Bo Private" in roster


def test_the_host_says_who_is_the_same_person(weekend):
    pasted = "Anne Private\nMister Q"
    page = weekend.post(IMPORT, pasted=pasted)
    said = {"Who is Anne Private?": "Ann Private (Ann), number 1", "In the list": "Mister Q"}
    page = page.press("Say so, and read it again", {**said, "Is the same person as": "Quin Private, number 17"})
    assert "0 registered, and 2 already here" in page.press("Import these")
    assert "0 new, and 2 already here" in weekend.post(IMPORT, pasted=pasted)


def test_a_tournament_is_entered_from_a_list_and_those_alone_are_paired_at_check_in(desk):
    entries = desk.post("/host/events/1/tournaments", name="Cup", draw="single", rule_set="event")
    page = entries.follow("Upload or paste a list of teams")
    pasted = "Deuces: Ace & Trey\nPip & Jack\nKitty\nRook"
    page = page.press("Show how it reads", {re.compile("^Or paste it"): pasted})
    assert "2 teams entered" in page.press("Import these, and enter the teams")
    for player in (5, 6):
        page = desk.post(f"/host/players/{player}/check-in", value="yes")
    assert "made Kitty and Rook partners" in page.press("Make them partners")
    desk.get("/host/tournaments/1/teams").press("Enter the ticked teams")
    desk.get("/host/tournaments/1/teams/3").press("Save the name", {"The team's own name": "Strays"})
    desk.post("/host/tournaments/1/draw", seed=1)
    desk.post("/host/tournaments/1/publish", value=1)
    bracket = desk.get("/room/tournaments/1")
    assert "Deuces (Ace & Trey)" in bracket
    assert "Strays (Kitty & Rook)" in bracket
    assert re.search(r"(Deuces|Strays) \(", desk.board().text)
    [offer] = desk.client.post("/api/v1/cards", json={"code": desk.card(1)}).json["waiting"][2:]
    assert {"Deuces", "Strays"} & set(offer["titles"])
    for path in ("/host/games/3.pdf", "/host/games/3/blank.pdf"):
        assert re.search("Deuces|Strays", pages_of(desk.client.get(path).data)[0])


def test_a_new_partner_in_a_list_parts_the_old_team_and_says_so(desk):
    def paste(text):
        page = desk.get("/host/events/1/roster/import")
        return page.press("Show how it reads", {re.compile("^Or paste it"): text})

    paste("Deuces: Ace Sample & Trey Example").press("Import these")
    preview = paste("Ace Sample & Pip Specimen\nTrey")
    assert "no longer with Trey Example" in preview
    assert "Trey Example, number 2" in preview.field("Who is Trey?").tag.get_text()
    preview.press("Import these")
    ace, trey = (desk.get(f"/host/players/{player}") for player in (1, 2))
    assert [page.field("Usual partner").value for page in (ace, trey)] == ["Pip Specimen", ""]
    assert [page.field("Their team's name").value for page in (ace, trey)] == ["", ""]
