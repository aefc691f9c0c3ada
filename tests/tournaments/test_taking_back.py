"""A team taken out, or a record of conduct, that was a mistake."""

import pytest

from tests.support.weekend import FOUR


def record(weekend, player, step, **fields):
    return weekend.post(f"/host/events/1/conduct?player={player}", step=step, reason="Language.", **fields)


def take_out(weekend, cup, team, why):
    return weekend.post(f"{cup.team_path(team)}/out", why=why, reason="Gone home.")


def bring_back(weekend, cup, team):
    return weekend.get(f"{cup.team_path(team)}").press("Undo")


def test_only_a_disqualification_takes_a_title_and_it_can_be_given_back(weekend, cup):
    cup.play_out()
    assert "keep their place" in take_out(weekend, cup, "Ann", "withdrew")
    weekend.agrees_to_previews = False
    preview = take_out(weekend, cup, "Ann", "disqualified")
    assert "Ann & Bo are no longer the winners of" in preview
    assert "Winners: Ann & Bo" in weekend.get(cup.public)
    preview.press("Yes, do that")
    assert "Winners: Ann & Bo" not in weekend.get(cup.public)
    bring_back(weekend, cup, "Ann")
    assert "Winners: Ann & Bo" in weekend.get(cup.public)
    assert "Nothing is on record." in weekend.get("/host/events/1/conduct?player=Bo")


def test_a_team_comes_back_and_plays_the_game_that_it_forfeited(weekend, cup):
    take_out(weekend, cup, "Ann", "withdrew")
    assert "(Cup, Semifinals) goes on" in bring_back(weekend, cup, "Ann")
    assert "Winners: Ann & Bo" in cup.play_out()
    assert weekend.points()["Ann"] == 2


def test_a_game_published_since_an_exit_is_never_dropped_in_silence(weekend, cup):
    record(weekend, "Bo", "removed")
    weekend.finish(2, "Cy")
    cup.publish(2)
    assert "the draw keeps the first result" in weekend.strike_out("Bo")
    assert list(cup.games().values()) == [("Gus", "Cy")]
    weekend.finish(1, "Ann")
    assert "a result changed after teams moved on" in weekend.board()


def test_a_struck_record_stays_to_be_read_and_is_off_the_ladder(weekend, cup):
    record(weekend, "Bo", "out")
    page = weekend.strike_out("Bo", "The wrong person.")
    assert "Struck out: The wrong person." in page
    assert "next step: warning" in page
    assert "out of the room" not in weekend.board()
    assert "Bo has been away" not in weekend.game(1)


@pytest.mark.both_databases
@pytest.mark.parametrize("step", ["removed", "barred"])
@pytest.mark.parametrize("substitute", ["", "Quin"])
def test_striking_out_an_exclusion_gives_back_the_team_and_the_seat(weekend, cup, step, substitute):
    record(weekend, "Bo", step, substitute=substitute)
    weekend.strike_out("Bo", "The wrong person.")
    assert "Winners: Ann & Bo" in cup.play_out()
    assert weekend.points()["Bo"] == 2


def test_striking_out_a_removal_undoes_it_before_the_draw_and_in_a_typed_game(weekend):
    weekend.make("Friday", FOUR)
    weekend.post("/host/events/1/games", round="Friendly", games="Ann & Bo v Cy & Di")
    record(weekend, "Bo", "removed")
    weekend.strike_out("Bo")
    assert "Ann & Bo" in weekend.get("/host/tournaments/1")
    assert "Ann & Bo win" in weekend.finish(1, "Ann")


def test_a_player_stays_out_while_another_record_excludes_them(weekend, cup):
    record(weekend, "Bo", "removed")
    record(weekend, "Bo", "barred")
    assert "back in" not in weekend.undo("removal")
    assert "Ann & Bo are back in Cup" in weekend.strike_out("Bo")


def test_a_rulings_record_is_not_struck_out(weekend, cup):
    weekend.rule(1, effect="disqualify", team="NS", cause="cheating")
    assert "Strike out" not in weekend.get("/host/events/1/conduct?player=Bo")
    assert "ruled on" not in weekend.get("/host/log").tag.select_one(".row:has(button)").get_text()


def test_reopening_a_forfeit_does_not_seat_a_removed_player(weekend, cup):
    weekend.post("/host/events/1/games", round="Friendly", games="Ida & Jo v Kit & Lou")
    record(weekend, "Bo", "removed")
    record(weekend, "Jo", "removed")
    assert "cannot go on while a team is out" in weekend.post("/host/games/1/reopen")
    assert "cannot go on while a team is out" in weekend.post("/host/games/3/reopen")


@pytest.mark.parametrize(("step", "stays_over"), [("warning", False), ("removed", True), ("barred", True)])
def test_undo_does_not_resume_a_game_with_a_player_who_is_now_out(weekend, cup, step, stays_over):
    table = weekend.table(1).play((4, 3, 3, 2), 8)
    table.sync()
    record(weekend, "Bo", step)
    table.undo()
    assert bool(table.sync().play.result.outcome) == stays_over
    assert ("Bo is out of play" in table.entries[-1].get("held", "")) == stays_over
