import re

import pytest

from tests.support.weekend import FOUR, NAMES, Cup


def test_those_left_without_a_team_are_named_and_can_be_paired(weekend):
    cup = weekend.make("Cup", ["Ann", "Cy", "Ed", "Gus", "Ida", "Kit", "Max"])
    assert "3 players with no team here: Oz, Pam, Quin" in weekend.get(cup.path)
    page = cup.post("pair-the-rest")
    assert "1 player with no team here" in page
    assert "Draw the 8 teams" in page


@pytest.mark.both_databases
def test_random_partners_name_the_odd_player(weekend):
    page = weekend.make("Mixer", random_partners="y").post("teams/random", ticked=[1, 2, 3, 4, 5])
    odd = re.search(r"(\w+) is the odd player out", page.text)[1]
    paired = [name for team in page.all("link", re.compile(" & ")) for name in team.name.split(" & ")]
    assert sorted([odd, *paired]) == ["Ann", "Bo", "Cy", "Di", "Ed"]
    assert "not registered as a player" in Cup(weekend, 1).post("teams/pair", one=odd, two="Rex")


def test_a_late_entry_fills_a_bye_until_its_team_has_a_game(weekend):
    cup = weekend.make("Cup", [*FOUR, "Ida"])
    cup.draw(*FOUR, "Ida")
    assert list(cup.publish(1).values()) == [("Gus", "Ida")]
    assert list(cup.publish(2).values())[1:] == [("Cy", "Ed")]
    cup.post("teams/pair", one="Kit", two="Lou")
    assert "Quarterfinals: 1 game to publish" in weekend.board()
    assert ("Ann", "Kit") in cup.publish(1).values()
    assert "no bye left for Max & Nan" in cup.post("teams/pair", one="Max", two="Nan")


def test_two_who_came_alone_and_were_paired_by_lot_are_offered_together_next_time(weekend):
    weekend.post("/host/events/1/roster", name="Solo")
    cup = weekend.make("Cup", NAMES[::2])
    weekend.get(cup.path).press("Pair them at random")
    assert "Quin & Solo" in weekend.get(f"{weekend.make('Bowl').path}/teams")


def test_a_list_that_comes_again_does_not_bring_back_a_team_that_was_taken_out(weekend):
    cup = weekend.make("Cup")

    def enter(*lines):
        data = "\n".join(lines).encode()
        return weekend.post(f"/host/events/1/roster/import?tournament={cup.id}", file=data).press(re.compile("^Import"))

    assert "2 teams entered" in enter("Ace & Trey", "Deuce & Jack")
    cup.post("remove-team", value=cup.team("Deuce"))
    page = enter("Ace & Trey", "Deuce & Jack", "Queenie & King")
    assert "1 team entered" in page
    assert "On the list, but not entered: Deuce, Jack." in page
