"""What a table's phone is told once its game is accepted, and starting the next game from there."""

from tests.support.api import Caller
from tests.support.weekend import FOUR


def told(client, table):
    return client.get("/api/v1/next", headers={"Authorization": f"Bearer {table.caller.key}"}).json["teams"]


def standings(client, table):
    return [(team["team"], team["standing"]) for team in told(client, table)]


def test_from_a_semifinal_to_the_title(weekend, client):
    cup = weekend.make("Cup", FOUR)
    cup.draw(*FOUR)
    (ours, our_teams), (theirs, their_teams) = cup.publish(1).items()
    assert (sorted(our_teams), sorted(their_teams)) == (["Ann", "Gus"], ["Cy", "Ed"])
    table = weekend.table(ours)
    assert told(client, table) == []

    weekend.finish(ours, "Gus", table)
    assert standings(client, table) == [("Gus & Hal", "playing"), ("Ann & Bo", "out")]
    final = told(client, table)[0]["next"]
    assert (final["round"], final["opponents"], final["code"]) == ("Final", "Winners of game 2", None)

    weekend.finish(theirs, "Cy")
    final = told(client, table)[0]["next"]
    assert (final["opponents"], final["picks_table"], final["code"]) == ("Cy & Di", None, None)

    [game] = cup.publish(2)
    final = told(client, table)[0]["next"]
    claim = {"code": final["code"], "game": final["game"], "phone": "phone-one"}
    assert (final["game"], final["picks_table"]) == (game, "Gus & Hal")
    assert Caller(client).post("claims", **claim, table=99).json["message"] == "This event has no table 99."
    keeper = Caller(client)
    assert keeper.post("claims", **claim, table=2).status_code == 200
    final = told(client, table)[0]["next"]
    assert (final["table"], final["claimed"], final["picks_table"], final["code"]) == (2, True, None, None)

    keeper.post("release")
    weekend.finish(game, "Gus")
    assert standings(client, table) == [("Gus & Hal", "winners"), ("Ann & Bo", "out")]


def test_the_losers_of_a_double_elimination_game_play_on(weekend, client):
    cup = weekend.make("Cup", FOUR, draw="double")
    cup.draw(*FOUR)
    game = next(iter(cup.publish(1)))
    table = weekend.table(game)
    weekend.finish(game, "Ann", table)
    assert [team["next"]["opponents"] for team in told(client, table)] == ["Winners of game 2", "Losers of game 2"]


def test_a_game_in_no_draw_has_nothing_next(table, client):
    assert told(client, table) == []
