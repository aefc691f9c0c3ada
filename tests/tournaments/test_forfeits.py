"""Teams that do not come, or leave: what the draw makes of it, and taking it back."""

import pytest

from tests.support.weekend import FOUR


def no_show(weekend, game, team):
    return weekend.post(f"/host/games/{game}/no-show", value=team)


def test_a_no_show_says_what_it_does_and_can_be_taken_back(weekend, cup):
    assert "A forfeit is a loss. It ends the game" in weekend.game(1)
    weekend.page.press("Ann & Bo forfeit, and Gus & Hal win")
    assert "Ann & Bo forfeit Gus & Hal ✓" in weekend.get(cup.public)
    assert "Pat undid what a host had written." in weekend.game(1).press("Undo")
    assert "forfeit" not in weekend.get(cup.public)
    assert weekend.points() == {}
    assert "Ann & Bo win, 71 to 50" in weekend.finish(1, "Ann")


def test_reopening_takes_back_a_no_show_though_teams_have_moved_on(weekend, cup):
    no_show(weekend, 1, "NS")
    weekend.finish(2, "Cy")
    cup.publish(2)
    assert "the draw keeps the first result" in weekend.game(1).press("Reopen, and let the game be played")
    assert "Ann & Bo win, 71 to 50" in weekend.finish(1, "Ann")
    weekend.get("/host/tournaments/1/overturned/1").press("Pair again", {"Your reason": "They were here."})
    assert "forfeit" not in weekend.get(cup.public)


@pytest.mark.parametrize(("why", "mark"), [("withdrew", "forfeit"), ("disqualified", "ruled out")])
def test_reopening_the_sheet_of_a_team_that_was_taken_out(weekend, cup, why, mark):
    weekend.post(f"{cup.team_path('Ann')}/out", why=why, reason="A slip.")
    assert f"Ann & Bo {mark}" in weekend.get(cup.public)
    page = weekend.post("/host/games/1/reopen")
    assert "This game cannot go on while a team is out" in page


def test_reopening_leaves_a_forfeit_that_was_ruled_in_a_dispute(weekend, cup):
    weekend.rule_on(1, effect="forfeit", team="NS")
    assert "A host recorded a forfeit" in weekend.post("/host/games/1/reopen")


def double_elimination(weekend):
    cup = weekend.make("Cup", FOUR, draw="double-twice")
    cup.draw(*FOUR)
    cup.publish(1)
    return cup


def test_two_unbeaten_teams_that_forfeit_both_play_on(weekend):
    cup = double_elimination(weekend)
    no_show(weekend, 1, "both")
    assert "Gus & Hal Out" not in weekend.get(cup.path)
    weekend.finish(2, "Cy")
    assert "Winners: Gus & Hal. Runners-up: Cy & Di." in cup.play_out(max)


@pytest.mark.parametrize(("absent", "placed"), [("NS", 1), ("both", 0)])
def test_a_team_that_does_not_come_to_the_final_is_not_placed(weekend, absent, placed):
    cup = weekend.make("Cup", FOUR[:2])
    cup.draw()
    no_show(weekend, *cup.publish(1), absent)
    page = weekend.get(cup.public)
    assert (page.text.count("Winners:"), page.text.count("Runners-up:")) == (placed, 0)


def pool_of_four(weekend, rounds):
    """Gus loses every game that he plays, and the others beat each other in a circle. Ann meets Gus last."""
    cup = weekend.make("Pool", FOUR, draw="round-robin", pools=1, going_on=2)
    cup.draw("Ann", "Ed", "Gus", "Cy")
    for number in range(1, rounds + 1):
        play_pool_round(weekend, cup, number)
    return cup


def play_pool_round(weekend, cup, number):
    for game, teams in cup.publish(number).items():
        weekend.finish(game, "Ed" if set(teams) == {"Ann", "Ed"} else min(teams))


def withdraw(weekend, cup, name):
    weekend.post(f"{cup.team_path(name)}/out", why="withdrew", reason="Unwell.")


def table_of(weekend, cup):
    _headings, *rows = weekend.get(cup.public).one("region", "Table").all("row")
    return [row.text for row in rows]


LEVEL_WITHOUT_GUS = [
    "1. Ann & Bo 2 1 121 121",
    "2. Ed & Flo 2 1 121 121",
    "3. Cy & Di 2 1 121 121",
    "4. Gus & Hal 0 0 0 0",
]


def test_the_games_of_a_team_that_leaves_a_pool_break_no_tie(weekend):
    cup = pool_of_four(weekend, rounds=1)
    withdraw(weekend, cup, "Gus")
    play_pool_round(weekend, cup, 2)
    play_pool_round(weekend, cup, 3)
    assert table_of(weekend, cup) == LEVEL_WITHOUT_GUS
    assert "Gus & Hal left before meeting everyone" in weekend.page


def test_a_team_that_leaves_with_its_last_game_published_has_not_met_everyone(weekend):
    cup = pool_of_four(weekend, rounds=2)
    cup.publish(3)
    withdraw(weekend, cup, "Gus")
    [game] = cup.games()
    weekend.finish(game, "Cy")
    assert table_of(weekend, cup) == LEVEL_WITHOUT_GUS


def test_the_games_of_a_team_that_had_met_everyone_still_count(weekend):
    cup = pool_of_four(weekend, rounds=3)
    before = table_of(weekend, cup)
    withdraw(weekend, cup, "Gus")
    assert table_of(weekend, cup) == before


def test_leaving_after_a_forfeit_does_not_undo_a_published_knockout(weekend):
    cup = pool_of_four(weekend, rounds=2)
    for game, teams in cup.publish(3).items():
        if "Gus" in teams:
            no_show(weekend, game, "NS" if teams[0] == "Gus" else "EW")
        else:
            weekend.finish(game, "Cy")
    final = cup.publish(4)
    before = table_of(weekend, cup)
    withdraw(weekend, cup, "Gus")
    assert (cup.games(), table_of(weekend, cup)) == (final, before)


def test_a_game_that_goes_on_again_after_its_winners_were_disqualified_in_the_next_is_forfeited_once(weekend, cup):
    table = weekend.table(1)
    weekend.finish(1, "Ann", table)
    weekend.finish(2, "Cy")
    cup.publish(2)
    weekend.rule(3, effect="disqualify", team="NS", cause="cheating")
    weekend.certify(3, "They have left.")
    weekend.post("/host/games/1/reopen")
    table.sync()
    table.write("undo", target=next(entry["id"] for entry in table.entries if entry["kind"] == "tricks"))
    assert table.sync().play.result.outcome is None
    answer = weekend.post("/host/events/1/conduct?player=Quin", step="warning", reason="Language.")
    assert "Ann & Bo forfeit their game" in answer
    assert "the draw keeps the first result until you choose" in answer
