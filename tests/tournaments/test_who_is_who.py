"""People are known by id: a swap, a new spelling or a substitute never puts the wrong person in a game."""

import pytest

from sheets.ledger.absences import seated
from tests.support.desk import EVENT
from tests.support.weekend import FOUR, NAMES

CONDUCT = "/host/events/1/conduct"


def sitting(table):
    players = seated(table.sync()).players
    return [players[seat] for seat in "NSEW"]


def swap(table):
    """As any phone does it: the sheet's own names, with no word of a substitute."""
    players = table.sync().play.game.setup.players
    swapped = {**players, "E": players["W"], "W": players["E"]}
    return table.write("setup", first_dealer="W", rules=table.entries[0]["rules"], players=swapped)


def rename(weekend, game, names):
    return weekend.post(f"/host/games/{game}/names", **dict(zip("NSEW", names.split(), strict=True)))


def type_game(weekend, line):
    return weekend.post("/host/events/1/games", round="Friendly", games=line)


def test_an_absence_follows_its_player_through_a_swap(weekend, cup):
    table = weekend.table(1)
    weekend.post("/host/games/1/substitute", seat="E", name="Quin")
    swap(table)
    assert sitting(table) == ["Ann", "Bo", "Hal", "Quin"]
    weekend.finish(1, "Hal", table)
    points = weekend.points()
    assert (points["Quin"], points["Hal"], "Gus" in points) == (1, 1, False)


def test_undoing_a_swap_takes_a_later_absence_back_with_it(weekend, cup):
    table = weekend.table(1)
    swapped = swap(table)
    table.write("away", seat="E")
    table.write("undo", target=swapped["id"])
    table.sync()
    assert "Hal has been away" in weekend.game(1)


def test_a_host_swaps_seats_and_the_substitute_follows(weekend, cup):
    table = weekend.table(1)
    weekend.post("/host/games/1/substitute", seat="E", name="Quin")
    rename(weekend, 1, "Ann Bo Hal Gus")
    assert sitting(table) == ["Ann", "Bo", "Hal", "Quin"]


def test_seats_stay_once_a_substitute_has_played(desk, table):
    desk.post("/host/games/1/substitute", seat="E", name="Sam")
    table.sync()
    table.play((3, 3, 3, 3), 7)
    swap(table)
    assert sitting(table) == ["Ann", "Cy", "Sam", "Di"]
    assert "Sam has played as a substitute" in rename(desk, 1, "Ann Cy Di Bo")


def test_a_released_game_keeps_its_substitute(weekend, cup):
    weekend.table(1)
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Quin")
    weekend.game(1).press("Wrong game: release it")
    assert sitting(weekend.table(1))[:2] == ["Ann", "Quin"]


@pytest.mark.parametrize("by_ruling", [True, False])
def test_a_disqualification_names_those_who_were_playing(weekend, cup, visitor, by_ruling):
    table = weekend.table(1)
    weekend.post("/host/games/1/substitute", seat="S", name="Quin")
    if by_ruling:
        weekend.rule(1, effect="disqualify", team="NS", cause="cheating")
    else:
        weekend.post(f"{cup.team_path('Ann')}/out", why="disqualified", reason="Signals.")
    public = visitor.get(f"/sheet/{table.caller.sheet_id}")
    assert "Ann & Quin are ruled out" in public
    assert "Ann & Bo" not in public
    records = weekend.get(CONDUCT)
    assert "Quin: Disqualified" in records
    assert "Bo: Disqualified" not in records


def test_a_new_spelling_is_the_same_person_in_conduct(weekend):
    type_game(weekend, "Ann & Bo v Cy & Di")
    rename(weekend, 1, "Annie Bo Cy Di")
    weekend.rule(1, effect="disqualify", team="NS", cause="cheating")
    weekend.post("/host/players/1", name="Ann Private", nickname="Ace")
    assert "Ace: Disqualified" in weekend.get(f"{CONDUCT}?player=Ace")


def test_another_players_name_is_not_taken_for_a_spelling(weekend, cup):
    assert "Quin is another player on the roster" in rename(weekend, 1, "Quin Bo Gus Hal")
    type_game(weekend, "Ida & Jo v Kit & Lou")
    assert "Go on if Ida was never in this game" in rename(weekend, 3, "Quin Jo Kit Lou")
    weekend.go_on()
    assert "Quin has a game" in type_game(weekend, "Quin & Max v Nan & Oz")
    assert "1 set up" in type_game(weekend, "Ida & Max v Nan & Oz")


@pytest.mark.parametrize("names", ["Ann Bo Gus Ann", "Ann Bo Gus ANN", "Zed Bo Zed Hal"])
def test_no_correction_gives_one_name_two_seats(weekend, cup, names):
    assert "would have two seats" in rename(weekend, 1, names)
    assert "Gus & Hal" in weekend.game(1)


def test_a_substitute_whose_name_the_sheet_already_uses_is_told_apart(weekend, cup):
    rename(weekend, 1, "Trey Bo Gus Hal")
    weekend.post("/host/events/1/roster", name="Trey")
    weekend.post("/host/games/1/substitute", seat="E", name="Trey")
    weekend.finish(1, "Hal")
    points = weekend.points()
    assert (points["Trey"], points["Ann"]) == (1, 0)


def test_earlier_games_keep_the_names_of_those_who_played_them(weekend, cup):
    weekend.finish(1, "Ann")
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Quin")
    bracket = weekend.get(cup.public)
    assert "Ann & Bo ✓ 71" in bracket
    assert "Ann & Quin ✓ 71" not in bracket
    assert "Ann & Quin" in bracket


def test_a_lasting_substitute_goes_when_that_is_undone(weekend):
    weekend.post("/host/events/1/details", **{**EVENT, "rules-hands": 3})
    cup = weekend.make("Friday", FOUR)
    cup.draw(*FOUR)
    cup.publish(1)
    team = f"{cup.team_path('Ann')}"
    weekend.post("/host/games/1/substitute", seat="S", name="Quin")
    weekend.finish(1, "Ann")
    assert "Ann & Quin" in weekend.get(team)
    weekend.undo("seated Quin")
    assert "Ann & Bo" in weekend.get(team)


def test_a_lasting_substitute_goes_when_their_game_is_withdrawn(weekend, cup):
    team = f"{cup.team_path('Ann')}"
    weekend.finish(1, "Ann")
    weekend.finish(2, "Cy")
    cup.publish(2)
    weekend.post("/host/games/3/substitute", seat="S", name="Quin")
    weekend.finish(3, "Ann")
    assert "Ann & Quin" in weekend.get(team)
    weekend.rule_on(2, effect="forfeit", team="NS")
    weekend.get("/host/tournaments/1/overturned/2").press("Pair again", {"Your reason": "The sheet was wrong."})
    assert "Ann & Bo" in weekend.get(team)


def test_a_removed_player_cannot_have_the_seat_back(weekend, cup):
    table = weekend.table(1)
    weekend.post(f"{CONDUCT}?player=Bo", step="removed", reason="Language.", substitute="Quin")
    table.sync()
    assert table.news["room"]["kept_out"] == ["Bo"]
    table.write("back", seat="S")
    assert sitting(table)[:2] == ["Ann", "Quin"]
    assert "The player is back" not in weekend.game(1)
    assert "cannot have the seat back" in weekend.post("/host/games/1/back", value="S")
    assert "Bo was removed from" in weekend.post("/host/games/2/substitute", seat="S", name="Bo")


def test_a_replacement_can_be_replaced_in_the_same_game(weekend, cup):
    table = weekend.table(1)
    for player, substitute in ((2, "Quin"), (17, "Ida"), (9, "Bo")):
        weekend.post(f"{cup.team_path('Ann')}/replace", player=player, substitute=substitute)
        assert sitting(table)[:2] == ["Ann", substitute]


def test_a_removal_reaches_an_unpublished_draw_and_a_typed_game(weekend):
    cup = weekend.make("Friday", FOUR)
    cup.draw()
    type_game(weekend, "Ann & Bo v Cy & Di")
    answer = weekend.post(f"{CONDUCT}?player=Bo", step="removed", reason="Language.")
    assert "must be made again. Ann & Bo are no longer in Friday." in answer
    assert "Ann & Bo forfeit" in weekend.game(1)
    assert "Bo was removed from Friday" in cup.post("teams/pair", one="Bo", two="Quin")
    assert "Bo was removed from a tournament" in weekend.make("Saturday").post("teams/pair", one="Bo", two="Quin")
    assert "Bo was removed from a tournament" in type_game(weekend, "Bo Private & Ida v Jo & Kit")


def test_a_ban_takes_a_substitute_out_of_the_seat_and_refuses_another(weekend, cup):
    weekend.post("/host/games/1/substitute", seat="S", name="Quin")
    assert "needs a substitute" in weekend.post(f"{CONDUCT}?player=Quin", step="barred", reason="Cheating.")
    assert "Bo has been away" in weekend.game(1)
    assert "Quin is barred" in type_game(weekend, "Quin & Ida v Jo & Kit")


def test_a_removal_that_changes_nothing_says_so(weekend):
    assert "no team or seat has changed" in weekend.post(f"{CONDUCT}?player=Bo", step="removed", reason="Language.")


def test_two_hours_out_marks_the_player_away_until_they_are_due_back(weekend, cup):
    table = weekend.table(1)
    assert "Bo is marked as away" in weekend.post(f"{CONDUCT}?player=Bo", step="out", reason="Language.")
    table.write("back", seat="S")
    table.sync()
    assert "Bo has been away" in weekend.game(1)
    assert "their partner already is" in weekend.post(f"{CONDUCT}?player=Ann", step="out", reason="Language.")
    assert "not due back yet" in weekend.post("/host/games/1/back", value="S")
    assert "Bo has been away" not in weekend.go_on()


def test_a_replaced_player_who_had_a_bye_stays_on_the_roster(weekend):
    cup = weekend.make("Friday", FOUR[:3])
    cup.draw(*FOUR[:3])
    cup.publish(1)
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Quin")
    assert "stays on the roster" in weekend.post("/host/players/2/remove")


@pytest.mark.both_databases
def test_a_table_is_told_its_teams_own_names_as_they_change(weekend, cup):
    table = weekend.table(1)
    for title, told in (("Sandbaggers", [None, "Sandbaggers"]), ("", None)):
        weekend.post(f"{cup.team_path('Gus')}/name", title=title)
        table.sync()
        assert table.news["room"].get("titles") == told


def test_a_substitute_takes_a_bye_that_is_still_to_come_and_not_one_that_is_past(weekend):
    pool = weekend.make("Pool", ["Ann", "Cy", "Ed"], draw="round-robin")
    pool.draw()
    weekend.post("/host/events/1/champions/points", win_points=0, loss_points=0, bye_points=1)
    [(game, (playing, opponent))] = pool.publish(1).items()
    [resting] = {"Ann", "Cy", "Ed"} - {playing, opponent}
    weekend.finish(game, playing)
    for old, new in ((playing, "Ida"), (resting, "Jo")):
        weekend.post(f"{pool.team_path(old)}/replace", player=NAMES.index(old) + 1, substitute=new)
    points = weekend.points()
    assert [points.get(name, 0) for name in (playing, "Ida", resting, "Jo")] == [0, 1, 1, 0]


def test_a_tag_number_is_never_given_twice(weekend):
    type_game(weekend, "Rex & Bo v Cy & Di")
    weekend.post(f"{CONDUCT}?player=Rex", step="warning", reason="Language.")
    assert "off the roster" in weekend.post("/host/players/18/remove")
    assert "as number 19" in weekend.post("/host/events/1/roster", name="Trey")
