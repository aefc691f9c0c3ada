import re


def test_conduct_proposes_the_next_step(desk):
    for player, step in (("Bo", "Warning"), ("bo ", "Two hours out"), ("BO", "Removal")):
        record = desk.get(f"/host/events/1/conduct?player={player}").button("Record it")
        [proposed] = [option.name for option in record.fields if option.value is True]
        assert proposed.startswith(step)
        record.press({"What happened": "Swore."})
    assert re.search(r"bo is out of the room until \d+:\d\d [ap]m", desk.board().text)
    assert "next step: warning" in desk.get("/host/events/1/conduct?player=Di")


def test_a_player_who_is_removed_or_barred_has_no_next_step(desk):
    for player, step in (("Ann", "removed"), ("Ed", "barred")):
        assert "next step: warning" in desk.get(f"/host/events/1/conduct?player={player}")
        assert "no further step" in desk.post(f"/host/events/1/conduct?player={player}", step=step, reason="Language.")
