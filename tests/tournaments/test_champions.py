import pytest

from tests.support.pdf import pages_of
from tests.support.weekend import Cup


@pytest.fixture
def champions(weekend):
    """Ann, Ed and Ida have each won a tournament of two."""
    for teams in (["Ann", "Cy"], ["Ed", "Gus"], ["Ida", "Kit"]):
        cup = weekend.make(f"{teams[0]}'s", teams)
        cup.draw(*teams)
        cup.play_out()
    weekend.post("/host/events/1/champions/draw", seed=1)
    return Cup(weekend, 4)


@pytest.mark.both_databases
def test_the_boards_ban_takes_away_a_place_already_won(weekend, champions):
    weekend.post("/host/tournaments/1/teams/1/out", why="barred", reason="Signals.")
    assert "Ann & Bo lost it by being barred" in weekend.get("/host/events/1/champions")
    assert "2 teams" in weekend.get(champions.path)
    assert "barred from further play" in weekend.make("More").post("teams/pair", one="Ann", two="Quin")
    assert "More has no winners yet" in weekend.post("/host/events/1/champions/draw")
    weekend.go_on()
    assert [set(teams) for teams in champions.publish(1).values()] == [{"Ed", "Ida"}]


def draw_again(weekend, champions):
    """Returns the champions' teams."""
    weekend.post("/host/events/1/champions/draw")
    page = weekend.get(champions.path)
    return [team for team in ("Ann & Bo", "Ann & Quin", "Ed & Flo", "Ida & Jo") if page.tag.find("a", string=team)]


def test_a_player_removed_from_the_champions_is_not_drawn_again_until_that_is_struck_out(weekend, champions):
    weekend.post("/host/events/1/conduct?player=Bo", step="removed", reason="Language.")
    assert "Ann & Bo lost it by being barred or removed" in weekend.get("/host/events/1/champions")
    assert draw_again(weekend, champions) == ["Ed & Flo", "Ida & Jo"]
    weekend.strike_out("Bo")
    assert draw_again(weekend, champions) == ["Ann & Bo", "Ed & Flo", "Ida & Jo"]


@pytest.mark.parametrize("why", ["withdrew", "removed", "disqualified"])
def test_a_team_that_leaves_the_champions_is_not_drawn_again(weekend, champions, why):
    weekend.post(f"{champions.team_path('Ann')}/out", why=why, reason="They have gone home.")
    assert draw_again(weekend, champions) == ["Ed & Flo", "Ida & Jo"]
    weekend.get("/host/events/1/champions").press("Keep the winners, Ann & Bo")
    assert draw_again(weekend, champions) == ["Ann & Bo", "Ed & Flo", "Ida & Jo"]


@pytest.mark.parametrize("step", [None, "removed", "barred"])
def test_a_substitute_among_the_champions_keeps_the_place_through_a_new_draw(weekend, champions, step):
    if step:
        weekend.post("/host/events/1/conduct?player=Bo", step=step, reason="Language.", substitute="Quin")
    else:
        weekend.post(f"{champions.team_path('Ann')}/replace", player=2, substitute="Quin")
    page = weekend.get("/host/events/1/champions")
    assert "With their substitute, they play as Ann & Quin" in page
    assert "changed since this draw" not in page
    assert draw_again(weekend, champions) == ["Ann & Quin", "Ed & Flo", "Ida & Jo"]
    assert champions.publish(1)


def test_a_draw_of_champions_that_is_out_of_date_is_not_published(weekend, champions):
    weekend.rule_on(1, effect="adjust", team="EW", points=30)
    assert "qualifiers have changed" in champions.post("publish", value=1)


@pytest.mark.both_databases
def test_overturning_a_final_once_the_champions_have_begun(weekend, champions):
    [(game, (first, second))] = champions.publish(1).items()
    source = ["Ann", "Ed", "Ida"].index(first) + 1
    weekend.rule_on(source, effect="adjust", team="EW", points=30)
    assert "have this tournament's place" in weekend.get(f"/host/tournaments/{source}/overturned/1")
    weekend.post(f"/host/tournaments/{source}/overturned/1/pair-again", again=game, reason="A late ruling.")
    weekend.post(f"/host/games/{game}/told")
    assert list(champions.publish(1).values()) == [(["Cy", "Gus", "Kit"][source - 1], second)]


def test_the_board_leads_to_the_champions_and_their_page_names_who_could_be_called_up(weekend):
    for name, teams in (("Cup", ["Ann", "Cy"]), ("Plate", ["Cy", "Ed"])):
        assert "Gather the champions" not in weekend.board()
        cup = weekend.make(name, teams)
        cup.draw()
        cup.play_out()
    assert "Gather the champions" in weekend.board()
    page = weekend.get("/host/events/1/champions")
    assert "Call up the runners-up, Cy & Di One or both of them already have a place" in page
    assert "Call up the runners-up, Ed & Flo Leave" in page


def test_a_draw_of_champions_is_made_again_when_their_points_change(weekend, champions):
    weekend.post("/host/events/1/champions/points", win_points=2, loss_points=0, bye_points=0)
    changed = "The points have changed since this draw: Ann & Bo had 2, and now have 4."
    assert changed in weekend.page
    assert changed in weekend.get(champions.path)
    assert champions.publish(1) == {}
    weekend.get("/host/events/1/champions").press("Draw again")
    assert champions.publish(1)


def test_winners_who_finish_after_the_champions_have_begun(weekend, champions):
    champions.publish(1)
    for teams in (["Max", "Oz"], ["Cy", "Gus"]):
        late = weekend.make(f"{teams[0]}'s", teams)
        late.draw()
        late.play_out()
    page = weekend.get("/host/events/1/champions")
    assert page.text.count("Not in the draw") == 2
    page = page.press("Enter them in place of a bye", near="Max & Nan")
    assert "You entered Max & Nan" in page
    assert page.text.count("Not in the draw, which was published without them. No bye is left") == 1
    assert "no bye left for Cy & Di" in late.post("qualifiers/enter")
    assert any("Max" in teams for teams in champions.publish(1).values())


def test_late_winners_who_have_a_seat_can_give_way_to_their_runners_up(weekend, champions):
    published = champions.publish(1)
    late = weekend.make("Late", ["Ann", "Max"])
    late.draw()
    late.publish(1)
    weekend.go_on()
    late.play_out()
    assert "already has a team" in late.post("qualifiers/enter")
    late.post("qualifiers", value="runners-up")
    assert "You entered Max & Nan" in late.post("qualifiers/enter")
    assert champions.games() == published


def test_only_the_champions_rule_sheet_has_a_final_without_limits(weekend, champions):
    def rules_of(path):
        return " ".join(pages_of(weekend.client.get(f"{path}/rules.pdf").data))

    assert "no limit on time or hands" in rules_of(champions.path)
    assert "no limit on time or hands" not in rules_of("/host/tournaments/1")


def test_removing_a_champions_substitute_does_not_bring_back_the_player_who_left(weekend, champions):
    weekend.post(f"{champions.team_path('Ann')}/replace", player=2, substitute="Quin")
    weekend.post("/host/events/1/conduct?player=Quin", step="removed", reason="Language.")
    assert draw_again(weekend, champions) == ["Ed & Flo", "Ida & Jo"]


def test_a_name_given_among_the_champions_outlasts_a_new_draw(weekend, champions):
    weekend.post(f"{champions.team_path('Ann')}/name", title="Geese")
    weekend.post("/host/events/1/champions/draw")
    assert "Geese (Ann & Bo)" in weekend.get(champions.path)


@pytest.mark.parametrize("is_over", [False, True])
def test_the_desk_asks_before_it_uses_up_the_last_bye_that_winners_could_fill(weekend, champions, is_over):
    [(game, teams)] = champions.publish(1).items()
    weekend.finish(game, teams[0])
    late = weekend.make("Late Cup", ["Max", "Oz"])
    late.draw()
    late.publish(1)
    if is_over:
        late.play_out()
    assert "no bye is left for the winners of Late Cup" in champions.post("publish", value=2)
    assert champions.games() == {}
    weekend.go_on()
    assert champions.games()


def test_winners_disqualified_by_mistake_have_their_title_back_though_the_champions_have_begun(weekend, champions):
    champions.publish(1)
    weekend.post("/host/tournaments/1/teams/1/out", why="disqualified", reason="A mistake.")
    assert "Winners: Ann & Bo" not in weekend.get("/room/tournaments/1")
    weekend.get("/host/tournaments/1/teams/1").press("Undo")
    assert "Winners: Ann & Bo" in weekend.get("/room/tournaments/1")


def test_a_finalist_who_comes_back_does_not_unseat_champions_who_have_begun(weekend, champions):
    late = weekend.make("Late Cup", ["Max", "Oz"])
    late.draw()
    late.publish(1)
    weekend.post(f"{late.team_path('Oz')}/out", why="withdrew", reason="Tired.")
    weekend.post("/host/events/1/champions/draw")
    assert champions.publish(1)
    assert "the draw keeps the first result" in weekend.undo("out of Late Cup")
    assert "Winners: Max & Nan" in weekend.get(late.public)
