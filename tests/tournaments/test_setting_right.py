"""A mistake that is put right after the tournament has gone on leads to the same end as if it had never been made."""

import re

import pytest

from sheets.desk.events.weekends import get_tournament, weekend_of
from tests.support import inside
from tests.support.weekend import NAMES

TEAMS = NAMES[:10:2]
FORMATS = {
    "single": {"draw": "single"},
    "double": {"draw": "double"},
    "pool": {"draw": "round-robin", "pools": 1, "going_on": 2},
    "qualifying": {"draw": "qualifying", "qualifying_rounds": 1, "playoff_teams": 4},
}


def press_on(weekend):
    while weekend.page.all("button", "Go on all the same"):
        weekend.go_on()


def save(weekend, game, first_wins):
    weekend.post(f"/host/games/{game}/result", NS=71 if first_wins else 40, EW=50)
    if weekend.page.all("button", "The paper says so: save"):
        weekend.page.press("The paper says so: save")


def withdraw(weekend, cup, game, side):
    weekend.post(f"{cup.team_path('Ann')}/out", why="withdrew", reason="Tired.")
    return lambda: weekend.undo("Tired.")


def disqualify(weekend, cup, game, side):
    weekend.rule(game, hand=1, effect="disqualify", team=side, cause="cheating")
    weekend.certify(game, "They have left.")
    return lambda: weekend.preview(1, seen=1, effect="none") and weekend.confirm()


def no_show(weekend, cup, game, side):
    weekend.post(f"/host/games/{game}/no-show", value=side)
    return lambda: weekend.undo("did not come")


def wrong_result(weekend, cup, game, side):
    save(weekend, game, first_wins=side != "NS")
    return lambda: save(weekend, game, first_wins=side == "NS")


def published_too_soon(weekend, cup, game, side):
    save(weekend, game, first_wins=side != "NS")
    with weekend.app.app_context():
        now = weekend_of(1)
        [position] = [one.position for one in now.games.values() if one.id == game]
        publishing = now.inputs.decisions[position]
    return lambda: weekend.undo(publishing.did)


def unfinished(weekend, cup):
    """The teams of each game that awaits its result, and the numbers of the matches that await a choice."""
    with weekend.app.app_context():
        matches = [match for match in get_tournament(cup.id).matches.values() if match.game]
        open_games = {match.game.id: match.game.summary.began for match in matches if not match.game.own_result}
        return open_games, [match.number for match in matches if match.overturned]


def play(weekend, cup, until_anns_game=None):
    """The team that is first in the alphabet wins. Returns the game at which it stopped, and Ann's side in it."""
    anns_games = 0
    for _move in range(60):
        games, overturned = unfinished(weekend, cup)
        if overturned:
            weekend.get(f"{cup.path}/overturned/{overturned[0]}").press("Pair again", {"Your reason": "A slip."})
        elif games:
            game, players = min(games.items())
            anns_games += "Ann" in players.values()
            if anns_games == until_anns_game:
                return game, "NS" if players["N"] == "Ann" else "EW"
            save(weekend, game, first_wins=players["N"] < players["E"])
        elif rounds := inside.rounds_to_publish(weekend.app, cup.id):
            cup.post("publish", value=rounds[0])
            press_on(weekend)
            assert "counts again" not in weekend.page
            assert unfinished(weekend, cup)[0], weekend.page
        else:
            return None
    raise AssertionError(f"It cannot be finished: {weekend.page}")


def places(weekend, cup):
    with weekend.app.app_context():
        teams = get_tournament(cup.id).teams.values()
        return {team.finish.name: team.players[0].shown_as for team in teams if team.finish}


@pytest.mark.parametrize("mistake", [withdraw, disqualify, no_show, wrong_result, published_too_soon])
@pytest.mark.parametrize(("form", "anns_game"), [("single", 1), ("double", 2), ("pool", 4), ("qualifying", 1)])
def test_the_best_team_still_wins(weekend, form, mistake, anns_game):
    cup = weekend.make("Cup", TEAMS, **FORMATS[form])
    cup.draw(*TEAMS)
    put_right = mistake(weekend, cup, *play(weekend, cup, anns_game))
    play(weekend, cup)
    put_right()
    press_on(weekend)
    assert not weekend.page.alerts, weekend.page
    play(weekend, cup)
    assert places(weekend, cup).get("WINNERS") == "Ann"
    if form in ("pool", "double"):
        assert places(weekend, cup)["RUNNERS_UP"] == "Cy"


def test_undoing_pair_again_brings_back_the_games_after_the_one_that_was_replaced(weekend):
    cup = weekend.make("Cup", NAMES[::2])
    cup.draw(*NAMES[::2])
    play(weekend, cup)
    save(weekend, 1, first_wins=False)
    weekend.get(f"{cup.path}/overturned/1").press("Pair again", {"Your reason": "A slip."})
    cup.post("publish", value=2)
    assert re.search(r"\(Cup, Final\) counts again", weekend.undo("paired again").text)
    cup.post("overturned/1/stand", reason="Too late.")
    assert places(weekend, cup)["WINNERS"] == "Ann"


@pytest.mark.parametrize("has_a_result", [False, True])
def test_a_team_brought_back_into_qualifying_takes_on_the_bye_or_the_host_is_told(weekend, has_a_result):
    cup = weekend.make("Cup", NAMES[:12:2], draw="qualifying", qualifying_rounds=2, playoff_teams=2)
    cup.draw()
    for game, teams in cup.publish(1).items():
        weekend.finish(game, min(teams))
    put_right = withdraw(weekend, cup, None, None)
    games = cup.publish(2)
    if has_a_result:
        weekend.finish(min(games), games[min(games)][0])
        weekend.agrees_to_previews = False
        assert "Ann & Bo have no game in Qualifying round 2, which counts as a loss." in put_right()
    else:
        assert "now play Ann & Bo in Qualifying round 2, in place of a bye." in put_right()
        assert len(cup.publish(2)) == 3
        weekend.redo("Tired.")
        weekend.undo("Tired.")
        play(weekend, cup)
        assert places(weekend, cup)["WINNERS"] == "Ann"
