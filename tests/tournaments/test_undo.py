"""Any decision can be undone, and what follows from a decision is worked out, so it goes with it."""

import re

import pytest

from tests.support import inside
from tests.support.desk import EVENT
from tests.support.photos import PHOTO
from tests.support.weekend import FOUR, NAMES


def conduct(weekend, player, step, **fields):
    return weekend.post(f"/host/events/1/conduct?player={player}", step=step, reason="Language.", **fields)


@pytest.mark.both_databases
def test_the_notice_offers_undo_and_then_redo(weekend, cup):
    undone = weekend.finish(1, "Ann").press("Undo", near="You accepted")
    assert "Undone: Pat accepted the sheet" in undone
    assert weekend.points() == {}
    redone = undone.press("Redo")
    assert "Redone: Pat accepted the sheet" in redone
    assert weekend.points()["Ann"] == 1
    redone.press("Undo", near="Redone")
    assert weekend.points() == {}


def test_undoing_a_draw_first_names_each_game_that_was_played_since(weekend, cup):
    weekend.finish(1, "Ann")
    weekend.agrees_to_previews = False
    preview = weekend.undo("drew Cup")
    assert "Ann & Bo against Gus & Hal (Cup, Semifinals), which was played, is withdrawn" in preview
    assert weekend.points()["Ann"] == 1
    preview.press("Yes, do that")
    assert weekend.points() == {}
    weekend.redo("drew Cup").press("Yes, do that")
    assert weekend.points()["Ann"] == 1


def test_rows_go_back_too(weekend):
    weekend.post("/host/events/1/roster", name="Zed")
    weekend.post("/host/players/1", name="Ann Other", nickname="Annie")
    weekend.undo("registered Zed")
    weekend.undo("changed the details of Ann")
    roster = weekend.get("/host/events/1/roster")
    assert ("Zed" in roster, "Annie" in roster, "Ann Private" in roster) == (False, False, True)
    weekend.redo("registered Zed")
    assert "Zed" in weekend.get("/host/events/1/roster")


def test_erasing_leaves_no_real_name_among_the_decisions(weekend):
    weekend.post("/host/players/17", name="Quin Secret", nickname="Quin")
    weekend.post("/host/players/17/erase")
    assert "Secret" not in str(inside.all_rows(weekend.app))


def test_a_mended_disqualification_gives_back_the_game_that_it_had_forfeited(weekend):
    cup = weekend.make("Cup", FOUR, draw="round-robin")
    cup.draw(*FOUR)
    for game, teams in cup.publish(1).items():
        weekend.finish(game, min(teams))
    [later] = [game for game, teams in cup.publish(2).items() if "Ann" in teams]
    weekend.rule_on(1, effect="disqualify", team="NS", cause="cheating")
    assert later not in cup.games()
    assert "Out: disqualified" in weekend.get(cup.team_path("Ann"))
    weekend.preview(1, seen=1, effect="none")
    weekend.confirm()
    assert later in cup.games()


@pytest.mark.parametrize(("removed", "is_out"), [("Bo", False), ("Quin", True)])
def test_a_removal_goes_by_who_is_in_the_team_now(weekend, removed, is_out):
    weekend.post("/host/events/1/details", **{**EVENT, "rules-hands": 5})
    cup = weekend.make("Cup", FOUR)
    cup.draw(*FOUR)
    cup.publish(1)
    weekend.post("/host/games/1/substitute", seat="S", name="Quin")
    table = weekend.table(1)
    for _hand in range(3):
        table.play((4, 3, 3, 2), 8)
    table.sync()
    assert ("are out of Cup" in conduct(weekend, removed, "removed")) == is_out
    assert (1 not in cup.games()) == is_out


def test_striking_out_a_removal_leaves_the_two_hours_and_the_substitute(weekend, cup):
    conduct(weekend, "Bo", "out")
    weekend.post("/host/games/1/substitute", seat="S", name="Quin")
    conduct(weekend, "Bo", "removed")
    weekend.strike_out("Bo")
    assert "Bo is out of the room until" in weekend.board()
    assert "Quin is sitting in" in weekend.game(1)


def test_a_paper_result_takes_its_hands_and_photo_with_it(weekend, cup):
    weekend.post("/host/games/1/result", NS=71, EW=50)
    weekend.post(
        "/host/games/1/hands/1", first_dealer="W", **{"hand-N": 4, "hand-S": 3, "hand-E": 3, "hand-W": 2, "hand-NS": 8}
    )
    weekend.post("/host/games/1/photo", photo=PHOTO)
    weekend.undo("saved the result")
    assert "The game has not begun" in weekend.game(1)
    assert weekend.client.get("/host/games/1/photo.jpg").status_code == 404
    weekend.redo("saved the result")
    assert weekend.client.get("/host/games/1/photo.jpg").status_code == 200


def test_a_no_show_hides_neither_the_clock_nor_the_release(weekend, cup):
    weekend.table(1)
    weekend.post("/host/games/1/no-show", value="NS")
    assert weekend.board().all("button", re.compile("Start the clock"))
    weekend.undo("did not come")
    assert "You released" in weekend.game(1).press("Wrong game: release it")


def test_a_title_does_not_wait_for_a_side_game(weekend):
    cup = weekend.make("Cup", FOUR, third_place="y")
    cup.draw(*FOUR)
    for game, teams in cup.publish(1).items():
        weekend.finish(game, min(teams))
    [final] = cup.publish(3)
    weekend.finish(final, "Ann")
    assert "Ann & Bo: 4 points" in weekend.get("/host/events/1/champions")


def test_an_import_says_first_that_it_would_cost_a_draw(weekend):
    cup = weekend.make("Cup", FOUR)
    cup.draw()
    weekend.agrees_to_previews = False
    listed = weekend.post(f"/host/events/1/roster/import?tournament={cup.id}", file=b"Yan & Zed")
    assert "The draw of Cup is thrown away" in listed.press("Import these, and enter the teams")


def test_qualifying_cannot_change_once_the_playoff_has_begun(weekend):
    settings = {"draw": "qualifying", "qualifying_rounds": 1, "playoff_teams": 2}
    cup = weekend.make("Cup", FOUR, **settings)
    cup.draw()
    cup.play_out()
    assert "cannot change" in cup.post("details", name="Cup", break_minutes=10, **{**settings, "qualifying_rounds": 3})


def test_two_records_of_one_person_are_joined_and_parted(weekend, cup):
    weekend.finish(1, "Ann")
    weekend.post("/host/players/1/same", other=17)
    assert ("Ann" in weekend.points(), weekend.points()["Quin"]) == (False, 1)
    weekend.undo("is the same person")
    assert weekend.points()["Ann"] == 1


def test_decisions_about_different_games_give_the_same_weekend_in_either_order(weekend):
    cup = weekend.make("Cup", NAMES[::2])
    cup.draw()
    cup.publish(1)
    actions = [
        ("result", "/host/games/1/result", {"NS": 71, "EW": 50}),
        ("did not come", "/host/games/2/no-show", {"value": "both"}),
        ("seated", "/host/games/3/substitute", {"seat": "N", "name": "Quin"}),
        ("out of", f"{cup.team_path(cup.games()[4][0])}/out", {"why": "withdrew", "reason": "Tired."}),
    ]
    seen = set()
    for order in (actions, actions[::-1], actions[1::2] + actions[::2]):
        for _words, path, fields in order:
            weekend.post(path, **fields)
        exports = [weekend.client.get(f"/host/events/1/export/{name}.csv").text for name in ("results", "standings")]
        seen.add((weekend.get(cup.public).text, *exports))
        for words, _path, _fields in order:
            weekend.undo(words)
    assert len(seen) == 1


def test_a_registration_is_not_undone_from_under_a_team(weekend, cup):
    weekend.agrees_to_previews = False
    assert "and 7 others, will stay on the roster" in weekend.undo("imported")
    weekend.page.press("Yes, do that")
    assert ("Ann" in weekend.get("/host/events/1/roster"), "Quin" in weekend.page) == (True, False)
    assert cup.games() == {1: ("Ann", "Gus"), 2: ("Cy", "Ed")}


def test_seating_a_walk_in_is_undone_after_they_have_played_on(weekend):
    cup = weekend.make("Cup", FOUR, rule_set="convention-8")
    cup.draw(*FOUR)
    cup.publish(1)
    weekend.post("/host/games/1/substitute", seat="S", name="Wren").press("Register them, and go on")
    for game in (1, 2):
        weekend.post(f"/host/games/{game}/result", NS=200, EW=100)
    cup.publish(2)
    weekend.agrees_to_previews = False
    assert "Wren will stay on the roster" in weekend.undo("seated Wren")
    assert "counts for Bo, not Wren. Later games keep their players." in weekend.page
    weekend.page.press("Yes, do that")
    assert "Ann & Bo win" in weekend.game(1)
    assert "Ann & Wren" in weekend.game(3)
    assert "4 teams" in weekend.get(cup.path)


def test_an_undo_that_puts_a_player_in_two_teams_says_so_first(weekend, cup):
    weekend.post(f"{cup.team_path('Ann')}/replace", player=2, substitute="Quin")
    weekend.post(f"{cup.team_path('Cy')}/replace", player=4, substitute="Bo")
    weekend.agrees_to_previews = False
    assert "Bo would be in two teams of Cup." in weekend.undo("replaced Bo")
    assert "Undone" in weekend.page.press("Yes, do that")


def test_a_tournament_whose_every_entry_is_undone_can_be_begun_again(weekend):
    cup = weekend.make("Cup")
    weekend.page.press("Enter the ticked teams")
    cup.draw()
    cup.publish(1)
    weekend.undo("entered 8 teams")
    for one, two in (("Ann", "Bo"), ("Cy", "Di")):
        cup.post("teams/pair", one=one, two=two)
    cup.draw("Ann", "Cy")
    assert "Ann has a game that was withdrawn" in cup.post("publish", value=1)
    weekend.go_on()
    assert list(cup.games().values()) == [("Ann", "Cy")]


def test_a_redo_is_refused_while_a_later_decision_has_its_place(weekend, cup):
    weekend.post("/host/games/1/result", NS=71, EW=50)
    weekend.undo("saved the result")
    weekend.post("/host/games/1/result", NS=40, EW=90)
    assert "must be undone first: Pat saved the result" in weekend.redo("Ann & Bo 71")
    weekend.undo("Ann & Bo 40")
    assert "Redone" in weekend.redo("Ann & Bo 71")

    other = weekend.make("Plate", NAMES[8::2])
    other.post("draw", seed=7)
    weekend.undo("seed 7")
    other.post("draw", seed=8)
    assert "must be undone first: Pat drew Plate, with seed 8" in weekend.redo("seed 7")
    other.publish(1)
    weekend.undo("published 2 games")
    games = other.publish(1)
    first_publishing = weekend.get("/host/log").all("button", "Redo")[0]
    assert "must be undone first: Pat published" in weekend.send(first_publishing.submission())
    assert other.games() == games


def test_undoing_an_entry_says_who_gets_a_bye_by_it(weekend):
    cup = weekend.make("Cup", NAMES[:10:2], draw="qualifying", qualifying_rounds=3, playoff_teams=2)
    cup.post("teams/pair", one="Kit", two="Lou")
    cup.draw()
    cup.publish(1)
    weekend.agrees_to_previews = False
    assert "instead, which counts as a win." in weekend.undo("Kit & Lou")
    weekend.page.press("Yes, do that")
    assert "Game 0" not in weekend.get(cup.public)


def test_what_came_with_an_archive_is_undone_and_redone(weekend, cup, elsewhere):
    weekend.post("/host/games/1/result", NS=71, EW=50)
    elsewhere.import_archive(weekend.client.get("/host/events/1/export/event.spades").data)
    elsewhere.game(1).press("Undo")
    elsewhere.board()
    assert "The game has not begun" in elsewhere.game(1)
    elsewhere.get("/host/log").press("Redo")
    assert "Ann & Bo win, 71 to 50" in elsewhere.game(1)
    assert "which was played, is withdrawn" in elsewhere.undo("published 2 games")


def test_a_disqualification_is_mended_after_the_next_round_is_published(weekend, cup):
    weekend.rule_on(1, effect="disqualify", team="NS", cause="cheating")
    weekend.finish(2, "Cy")
    assert cup.publish(2) == {3: ("Gus", "Cy")}
    weekend.preview(1, seen=1, effect="none")
    assert "the draw keeps the first result" in weekend.confirm()
    assert cup.games() == {3: ("Gus", "Cy")}
    weekend.finish(1, "Ann")
    assert "a result changed after teams moved on" in weekend.board()


def test_undoing_a_second_correction_leaves_the_result_that_was_first_held(weekend, cup):
    def save(first, second):
        page = weekend.post("/host/games/1/result", NS=first, EW=second)
        return page.press("The paper says so: save") if "The paper says so" in page else page

    save(71, 50)
    weekend.finish(2, "Cy")
    cup.publish(2)
    save(50, 71)
    held = weekend.get(cup.public).text
    save(92, 40)
    assert weekend.get(cup.public).text != held
    weekend.undo("92")
    assert weekend.get(cup.public).text == held
