import pytest

from tests.support.weekend import FOUR


def test_a_draw_records_its_seed_and_the_seed_repeats_it(weekend):
    cup = weekend.make("Cup", [*FOUR, "Ida", "Kit"])
    first = cup.post("draw")
    seed = first.word_after("Drawn with seed")
    drawn = first.tag.find(id="rounds").get_text()
    assert cup.post("draw", seed=int(seed) % 1000 + 1).tag.find(id="rounds").get_text() != drawn
    assert cup.post("draw", seed=seed).tag.find(id="rounds").get_text() == drawn
    assert "then changed by a host" in cup.post("swap", one=1, other=2)


@pytest.mark.both_databases
def test_pairing_by_hand(weekend, client):
    cup = weekend.make("Cup", FOUR, draw="by-hand")
    cup.post("pair", one=1, other=2)
    cup.post("unpair", value=1)
    cup.post("pair", one=3, other=1)
    cup.post("pair", one=2, other=4)
    assert cup.publish(1) == {1: ("Ed", "Ann"), 2: ("Cy", "Gus")}
    assert "Every game must be played" in cup.post("winners", one=1, other=2)
    cup.play_out()
    cup.post("pair", one=1, other=2)
    assert "Round 2" not in client.get("/room/1").text + client.get(cup.public).text
    cup.play_out()
    assert "Winners: Ann & Bo. Runners-up: Cy & Di." in cup.post("winners", one=1, other=2)


def test_swapping_teams_in_a_later_round(weekend):
    cup = weekend.make("Cup", [*FOUR, "Ida"])
    cup.draw(*FOUR, "Ida")
    weekend.finish(*cup.publish(1), "Ida")
    cup.post("swap", one=cup.team("Ida"), other=cup.team("Cy"))
    assert list(cup.publish(2).values()) == [("Ann", "Cy"), ("Ida", "Ed")]


def test_pools_and_a_knockout(weekend, visitor):
    cup = weekend.make("Cup", [*FOUR, "Ida"], draw="round-robin", pools=2, going_on=1)
    cup.draw(*FOUR, "Ida")
    cup.publish(1)
    assert "Number 1 in Pool A" in weekend.get(cup.public)
    assert "Cup Round 1" in visitor.get("/room/1/screen?slide=0")
    page = cup.play_out()
    assert "Winners: Ann & Bo. Runners-up: Cy & Di." in page
    assert page.row("1. Ann & Bo").cells == ["2", "2", "142", "100"]
    assert page.row("2. Ed & Flo").cells == ["2", "1", "121", "121"]
    assert page.row("3. Ida & Jo").cells == ["2", "0", "100", "142"]


def test_a_large_field_is_offered_the_pools_that_its_length_was_told_for(weekend):
    weekend.upload_roster("\n".join(f"Ace {number} & Trey {number}" for number in range(12)).encode()).press(
        "Import these"
    )
    assert int(weekend.get("/host/events/1/tournaments").field("Pools").value) > 1


def test_teams_can_be_swapped_in_the_knockout_after_pools(weekend):
    cup = weekend.make("Pools", ["Ann", "Cy", "Ed", "Gus"], draw="round-robin", pools=2, going_on=2)
    cup.draw("Ann", "Cy", "Ed", "Gus")
    in_pools = cup.publish(1)
    assert "Swap them" not in weekend.page
    assert "or of a playoff" in cup.post("swap", one=cup.team("Ann"), other=cup.team("Cy"))
    for game, teams in in_pools.items():
        weekend.finish(game, min(teams))
    weekend.get(cup.path).press("Swap them", {"This team": "Ed & Flo", "Changes places with": "Gus & Hal"})
    assert list(cup.publish(2).values()) == [("Ann", "Ed"), ("Cy", "Gus")]
    assert "Winners: Ann & Bo. Runners-up: Cy & Di." in cup.play_out()
