"""A sheet's seats follow from who has been replaced or removed, whatever order that was decided and undone in."""

from sheets.ledger.absences import seated
from sheets.web import create_app
from tests.support.desk import PASSWORD, HostDesk

CONDUCT = "/host/events/1/conduct"


def partner_of_ann(table):
    return seated(table.sync()).players["S"]


def test_a_game_that_goes_on_again_seats_whoever_has_replaced_its_player_since(weekend, cup):
    table = weekend.table(1)
    weekend.post("/host/games/1/no-show", value="EW")
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Quin")
    assert partner_of_ann(table) == "Bo"
    weekend.agrees_to_previews = False
    preview = weekend.post("/host/games/1/reopen")
    assert "Quin takes the seat of Bo in Ann & Bo against Gus & Hal" in preview
    assert partner_of_ann(table) == "Bo"
    preview.press("Yes, do that")
    assert partner_of_ann(table) == "Quin"


def test_a_replacement_outlasts_the_undoing_of_the_substitute_before_it(weekend, cup):
    table = weekend.table(1)
    weekend.post("/host/games/1/substitute", seat="S", name="Quin")
    assert "Ida takes the seat of Quin" in weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Ida")
    weekend.undo("seated Quin")
    assert partner_of_ann(table) == "Ida"


def test_undoing_a_replacement_says_who_has_the_seat_again(weekend, cup):
    table = weekend.table(1)
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Quin")
    assert "Bo takes the seat of Quin" in weekend.undo("replaced Bo with Quin")
    assert partner_of_ann(table) == "Bo"


def test_a_player_may_come_back_in_place_of_their_removed_substitute(weekend, cup):
    table = weekend.table(1)
    weekend.post("/host/games/1/substitute", seat="S", name="Quin")
    weekend.post(f"{CONDUCT}?player=Quin", step="removed", reason="Language.", substitute="Bo")
    assert partner_of_ann(table) == "Bo"
    assert "Bo has been away" not in weekend.game(1)


def test_a_barred_substitute_leaves_a_seat_whose_own_player_was_replaced(weekend, cup):
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Ida")
    weekend.post(f"{CONDUCT}?player=Ida", step="out", reason="Language.")
    weekend.post("/host/games/1/substitute", seat="S", name="Quin")
    assert "Quin leaves" in weekend.post(f"{CONDUCT}?player=Quin", step="barred", reason="Cheating.")


def test_a_host_who_lets_a_player_back_early_is_not_overruled_by_the_next_decision(weekend, cup):
    weekend.post(f"{CONDUCT}?player=Bo", step="out", reason="Language.")
    weekend.post("/host/games/1/back", value="S")
    weekend.go_on()
    weekend.post(f"{CONDUCT}?player=Cy", step="warning", reason="Language.")
    assert "Bo has been away" not in weekend.game(1)


def test_undoing_a_replacement_says_when_a_later_game_keeps_it(weekend, cup):
    weekend.finish(1, "Ann")
    weekend.finish(2, "Cy")
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Quin")
    cup.publish(2)
    weekend.agrees_to_previews = False
    assert "Quin stays in Ann & Quin, being in a game of theirs." in weekend.undo("replaced Bo with Quin")


def test_a_ban_that_is_redone_reaches_the_games_that_were_set_up_meanwhile(weekend):
    weekend.post(f"{CONDUCT}?player=Quin", step="barred", reason="Cheating.")
    weekend.undo("recorded for Quin")
    weekend.post("/host/events/1/games", round="Friendly", games="Ann & Bo v Cy & Di\nEd & Flo v Gus & Quin")
    weekend.post("/host/games/1/substitute", seat="S", name="Quin")
    weekend.go_on()
    answer = weekend.redo("recorded for Quin")
    assert "Quin leaves Ann & Quin against Cy & Di" in answer
    assert "Gus & Quin forfeit their game" in answer


def test_undoing_a_replacement_also_gives_back_a_seat_that_followed_from_it_later(weekend, cup):
    table = weekend.table(1)
    weekend.post("/host/games/1/no-show", value="EW")
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Quin")
    weekend.post("/host/games/1/reopen")
    assert "Bo takes the seat of Quin" in weekend.undo("replaced")
    assert partner_of_ann(table) == "Bo"
    weekend.redo("replaced")
    assert partner_of_ann(table) == "Quin"


def test_a_game_cannot_go_on_with_a_barred_player_until_the_ban_is_lifted(weekend, cup):
    weekend.post("/host/games/1/no-show", value="EW")
    weekend.post(f"{CONDUCT}?player=Hal", step="barred", reason="Cheating.")
    assert "cannot go on, because Hal was barred. Undo that first" in weekend.post("/host/games/1/reopen")
    weekend.post(f"{CONDUCT}?player=Hal", step="reinstated", reason="The board relented.")
    weekend.post("/host/games/1/reopen")
    assert weekend.table(1).sheet.play.result.outcome is None


def test_a_typed_game_that_a_ban_ended_stays_forfeited_when_it_is_lifted(weekend):
    weekend.post("/host/events/1/games", round="Friendly", games="Ann & Bo v Cy & Di")
    weekend.post(f"{CONDUCT}?player=Bo", step="barred", reason="Cheating.")
    weekend.post(f"{CONDUCT}?player=Bo", step="reinstated", reason="The board relented.")
    assert "Ann & Bo forfeit" in weekend.game(1)


def test_a_player_is_replaced_while_their_partner_has_a_substitute_and_both_survive_a_release(weekend, cup):
    weekend.table(1)
    weekend.post("/host/games/1/substitute", seat="N", name="Ida")
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Quin")
    weekend.post("/host/games/1/release")
    players = seated(weekend.table(1).sheet).players
    assert (players["N"], players["S"]) == ("Ida", "Quin")


def test_the_undoing_of_a_replacement_comes_back_after_a_restore(weekend, cup, run, tmp_path):
    table = weekend.table(1)
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Quin")
    run("backup", tmp_path / "file", "--data", tmp_path / "data")
    weekend.undo("replaced")
    table.sync()
    run("restore", tmp_path / "file", "--data", tmp_path / "again")
    table.caller.client = create_app(tmp_path / "again").test_client()
    table.sync()
    assert partner_of_ann(table) == "Bo"
    assert "Quin" not in table.caller.client.get(cup.public).text


def test_a_replacement_is_not_redone_while_its_substitute_is_off_the_roster(weekend, cup):
    table = weekend.table(1)
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Quin")
    weekend.undo("replaced")
    weekend.post("/host/players/17/remove")
    assert "a player in it has been taken off the roster" in weekend.redo("replaced")
    assert partner_of_ann(table) == "Bo"


def test_a_substitute_who_comes_back_after_a_restore_stays_on_the_roster(weekend, cup, run, tmp_path):
    table = weekend.table(1)
    run("backup", tmp_path / "file", "--data", tmp_path / "data")
    weekend.post("/host/games/1/substitute", seat="S", name="Quin")
    table.sync()
    run("restore", tmp_path / "file", "--data", tmp_path / "again")
    restored = create_app(tmp_path / "again")
    table.caller.client = restored.test_client()
    assert partner_of_ann(table) == "Quin"
    assert "stays on the roster" in HostDesk(restored).sign_in("Pat", PASSWORD).post("/host/players/17/remove")
