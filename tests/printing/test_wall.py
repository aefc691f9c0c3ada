import pytest

from tests.support.pdf import pages_of
from tests.support.weekend import FOUR


def crowded_cup(weekend, teams, draw):
    roster = "Name,Partner\n" + "".join(f"Pip {number},Pip {number ^ 1}\n" for number in range(2 * teams))
    weekend.upload_roster(roster.encode()).press("Import these")
    cup = weekend.make("Cup", draw=draw)
    cup.post("teams/usual", ticked=list(range(19, 19 + 2 * teams, 2)))
    cup.draw()
    cup.publish(1)
    return cup


@pytest.mark.parametrize(
    ("teams", "draw", "paper", "pages"), [(17, "single", "letter", 1), (32, "double-twice", "a4", 2)]
)
def test_a_bracket_has_every_team_and_no_byes_on_few_pages(weekend, client, teams, draw, paper, pages):
    cup = crowded_cup(weekend, teams, draw)
    printed = pages_of(client.get(f"{cup.public}.pdf?paper={paper}").data)
    assert len(printed) == pages
    assert all(page.startswith("Cup Sample Open, ") for page in printed)
    whole = " ".join(printed)
    assert all(f"Pip {number} & Pip {number + 1}" in whole for number in range(0, 2 * teams, 2))
    assert "Bye" not in whole
    assert draw == "single" or whole.index("Winners' side") < whole.index("Losers' side")


def test_a_finished_bracket_names_the_winners_and_keeps_a_name_as_text(weekend, cup, client):
    cup.play_out()
    weekend.post("/host/players/1", name="Ann Private", nickname="#panic() *x*")
    [page] = pages_of(client.get(f"{cup.public}.pdf").data)
    assert "Winners: #panic() *x* & Bo" in page
    assert "Private" not in page


def test_pairings_for_a_wall_are_alphabetical_with_tables_and_byes(weekend, client):
    cup = weekend.make("Cup", FOUR[:3])
    cup.draw("Cy", "Ed", "Ann")
    weekend.table(*cup.publish(1))
    [page] = pages_of(client.get("/room/1/pairings.pdf").data)
    assert "Ann & Bo against Ed & Flo table 1 Cy & Di next game: Final Bye Ed & Flo against Ann & Bo table 1" in page


def test_with_nothing_to_draw_the_page_says_why(weekend, visitor):
    cup = weekend.make("Cup", FOUR, draw="round-robin")
    cup.draw()
    assert "not published yet" in visitor.get(f"{cup.public}.pdf")
    assert "no pairings to print" in visitor.get("/room/1/pairings.pdf")
    cup.publish(1)
    assert visitor.get(f"{cup.public}.pdf").path == cup.public
