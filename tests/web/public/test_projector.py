from tests.support.weekend import FOUR, NAMES

SCREEN = "/room/1/screen"


def lines_on(page):
    return [line.text for line in page.all("listitem")]


def test_every_team_is_listed_alphabetically_with_its_opponents_and_table_or_its_bye(weekend, visitor):
    cup = weekend.make("Cup", NAMES[:12:2])
    cup.draw("Kit", "Cy", "Ida", "Gus", "Ed", "Ann")
    first, second = cup.publish(1)
    weekend.table(second)
    assert lines_on(visitor.get(SCREEN)) == [
        "Ann & Bo against Ida & Jo table 1",
        "Cy & Di next game: Semifinals Bye",
        "Ed & Flo against Gus & Hal They pick",
        "Gus & Hal against Ed & Flo Pick a table",
        "Ida & Jo against Ann & Bo table 1",
        "Kit & Lou next game: Semifinals Bye",
    ]
    weekend.finish(first, "Ed")
    assert lines_on(visitor.get(SCREEN))[2:4] == [
        "Ed & Flo 71 to 50 against Gus & Hal Won",
        "Gus & Hal 50 to 71 against Ed & Flo Lost",
    ]


def test_the_team_that_sits_out_a_round_of_its_pool_has_a_bye(weekend, visitor):
    cup = weekend.make("Cup", FOUR[:3], draw="round-robin")
    cup.draw()
    cup.publish(1)
    assert [line.endswith("next game: Round 2 Bye") for line in lines_on(visitor.get(SCREEN))].count(True) == 1


def test_the_clock_shows_though_no_table_has_a_phone(weekend, cup, visitor, wait):
    weekend.post("/host/rounds/1/clock", minutes=45)
    assert "45 min Cup, Semifinals" in visitor.get(SCREEN)
    wait(46)
    assert "Time is up" in visitor.get(SCREEN)


def test_a_table_that_calls_is_shown_until_a_host_answers_but_not_why(weekend, cup, visitor, wait):
    weekend.table(1).caller.post("calls", reason="renege")
    page = visitor.get(SCREEN)
    assert "Host to table 1" in page
    assert "enege" not in page
    weekend.post("/host/disputes/1/answer")
    assert "Host to" not in visitor.get(SCREEN)


def test_winners_have_the_screen_until_there_are_new_pairings(weekend, cup, visitor, wait):
    cup.play_out()
    assert "Winners of Cup Ann & Bo Runners-up: Cy & Di" in visitor.get(SCREEN)
    wait(1)
    bowl = weekend.make("Bowl", FOUR)
    bowl.draw()
    bowl.publish(1)
    assert not any("Winners of Cup" in visitor.get(f"{SCREEN}?slide={slide}") for slide in (0, 1))


def test_winners_take_turns_for_ten_minutes_with_a_tournament_that_goes_on(weekend, cup, visitor, wait):
    bowl = weekend.make("Bowl", ["Ida", "Kit"])
    bowl.draw()
    [final] = bowl.publish(1)
    wait(1)
    weekend.finish(final, "Ida")
    assert "Winners of Bowl Ida & Jo" in visitor.get(f"{SCREEN}?slide=0")
    assert "Cup Semifinals" in visitor.get(f"{SCREEN}?slide=1")
    wait(11)
    assert "Cup Semifinals" in visitor.get(f"{SCREEN}?slide=0")
