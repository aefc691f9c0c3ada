"""What a frozen sample should hold and `demo` lacks: house rules, pools, a substitute, an undone time call.

It also has qualifying, with a named team, a result from paper, and a ruling that moves tricks.
"""

from tests.support.desk import EVENT
from tests.support.weekend import Weekend

# None of these is on the roster that `demo` makes.
HANDLES = ["Spadille", "Basto", "Manille", "Pam", "Punto", "King", "Matador", "Stock", "Talon", "Trump", "Skat", "Vole"]
SUBSTITUTE = "Kibitz"
HOUSE_RULES = {"rules-hands": 2, "rules-board": 4, "rules-ten_for": 200, "rules-renege_tricks": 3}


def add_hard_cases(app, host):
    """Adds a tournament of two pools to the first event, plays its pools, and leaves its final in play."""
    desk = Weekend(app).sign_in(**host)
    desk.code = desk.card(1)
    cup = make_pools(desk)
    play_qualifying(desk)

    with_substitute, with_undone_time = cup.publish(1)
    desk.post(f"/host/games/{with_substitute}/substitute", seat="E", name=SUBSTITUTE)
    finish(desk, cup, with_substitute)
    table = desk.table(with_undone_time)
    table.bid(3).write("time", after=1)
    table.undo()
    table.undo()
    finish(desk, cup, with_undone_time, table)

    no_show, played = cup.publish(2)
    desk.post(f"/host/games/{no_show}/no-show", value="EW")
    finish(desk, cup, played)
    for game in cup.publish(3):
        finish(desk, cup, game)

    [final] = cup.publish(4)
    desk.board().press("Start the clock", {"Length in minutes": 40}, near="Sample Pools, Final")
    desk.post(f"/host/games/{final}/more-time", minutes=5)
    desk.post(f"/host/events/1/conduct?player={HANDLES[0]}", step="warning", reason="A sample warning.")


def make_pools(desk):
    for handle in (*HANDLES, SUBSTITUTE):
        desk.post("/host/events/1/roster", name=handle)
    rules = {name: value for name, value in EVENT.items() if name.startswith("rules-")}
    desk.post("/host/events/1/rule-sets/event", name="Sample club", **{**rules, **HOUSE_RULES})
    cup = desk.make("Sample Pools", draw="round-robin", pools=2, going_on=1, rule_set=1)
    for one, two in zip(HANDLES[::2], HANDLES[1::2], strict=True):
        cup.post("teams/pair", one=one, two=two)
    cup.draw()
    return cup


def play_qualifying(desk):
    cup = desk.make("Sample Qualifier", draw="qualifying", qualifying_rounds=1, playoff_teams=2, rule_set=1)
    for one, two in zip(HANDLES[:10:2], HANDLES[1:10:2], strict=True):
        cup.post("teams/pair", one=one, two=two)
    desk.post(f"/host/teams/{cup.team(HANDLES[0])}/name", title="Sample Sharps")
    desk.post("/host/events/1/club-words", deck="Both jokers are trumps.")
    cup.draw()
    on_paper, ruled_on = cup.publish(1)
    desk.post(f"/host/games/{on_paper}/result", NS=142, EW=100)
    table = desk.table(ruled_on).play((4, 3, 3, 2), 8)
    table.sync()
    desk.rule(ruled_on, hand=1, effect="move-tricks", team="NS", tricks=1)
    finish(desk, cup, ruled_on, table)
    assert "Winners:" in cup.play_out()


def finish(desk, cup, game, table=None):
    """The team that is listed first wins."""
    assert "Accepted" in desk.finish(game, cup.games()[game][0], table)
