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


def test_a_table_that_undoes_a_hand_from_before_a_removal_keeps_its_substitute(desk, table, wait):
    table.play((4, 3, 3, 2), 8)
    tricks = table.entries[-1]["id"]
    wait(1)
    desk.post("/host/events/1/conduct?player=Ann", step="removed", reason="Language.", substitute="Quin")
    table.sync()
    table.write("undo", target=tricks)
    assert table.sync().play.game.hands == ()
    desk.post("/host/rounds/1/clock", minutes=30)
    assert table.sync().play.result.outcome is None
