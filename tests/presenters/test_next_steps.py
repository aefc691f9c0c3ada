from tests.support.desk import EVENT
from tests.support.weekend import FOUR, ROSTER, Weekend


def next_step(desk):
    """The board's one main button."""
    [main] = desk.board().tag.select("main .main")
    return main.text.strip()


def test_the_board_offers_the_next_step_from_an_empty_event_to_the_champions(app):
    desk = Weekend.of_new_host(app, "Pat")
    desk.post("/host/events", **{**EVENT, "rules-hands": 1})
    assert next_step(desk) == "Register the players"
    desk.upload_roster(ROSTER.encode()).press("Import these")
    assert next_step(desk) == "Make a tournament"
    assert "Print the table cards" in desk.board()
    desk.code = desk.card(1)
    assert "Print the table cards" not in desk.board()

    cup = desk.make("Sample Cup")
    assert next_step(desk) == "Enter the teams"
    cup.post("teams/usual", ticked=[1, 3])
    assert next_step(desk) == "Make the draw"
    cup.draw()
    assert next_step(desk) == "Check the draw, and publish it"
    cup.play_out()
    assert "Ann & Bo win Sample Cup" in desk.board()
    assert next_step(desk) == "Make another tournament"

    plate = desk.make("Sample Plate", FOUR[2:])
    plate.draw()
    plate.play_out()
    assert "Ed & Flo win Sample Plate" in desk.board()
    champions = desk.board().follow("Gather the champions The winners so far play each other.")
    assert champions.button("Draw the champions")
