from urllib.parse import quote


def test_find_my_game_takes_a_nickname_or_a_whole_name(weekend, visitor):
    cup = weekend.make("Cup", ["Ann", "Cy"])
    cup.draw("Cy")
    cup.publish(1)
    search = visitor.get("/room/1").button("Find my game")
    [box] = search.fields
    for name in ("an", "ANN PRIVATE"):
        assert "Cy & Di picks the table Ann & Bo" in search.press({box: name})
    assert "Nobody is called that" in search.press({box: "Private"})
    weekend.table(1)
    assert "Ann & Bo against Cy & Di table 1 Cy & Di against Ann & Bo table 1" in visitor.get("/room")


def test_find_my_game_ignores_accents_and_takes_a_tags_number(weekend):
    for name in ("Ánn", "#1", "1"):
        assert "Ann No tournament game" in weekend.get(f"/room/1?name={quote(name)}")


def test_finished_games_link_to_their_sheets_and_games_in_play_do_not(weekend, cup, visitor):
    weekend.finish(1, "Ann")
    weekend.table(2)
    bracket = visitor.get(cup.public)
    assert [name for name in bracket.names("link") if "Sheet" in name] == ["Sheet of game 1"]
    sheet = bracket.follow("Sheet of game 1")
    assert "Ann & Bo win, 71 to 50" in sheet
    for player, row in ((1, "Won 71 to 50 against Gus & Hal"), (7, "Lost 50 to 71 against Ann & Bo")):
        assert visitor.get(f"/room/players/{player}").follow(f"{row} Cup, Semifinals").path == sheet.path
    weekend.post("/host/games/1/reopen")
    assert "Sheet of game 1" not in visitor.get(cup.public).names("link")


def test_a_disqualification_is_not_linked_to(weekend, cup, visitor):
    weekend.rule_on(1, effect="disqualify", team="NS", cause="cheating")
    assert "ruled out" in visitor.get(cup.public)
    for path in (cup.public, "/room/players/1", "/room/players/7"):
        assert "/sheet/" not in visitor.get(path).response.text


def test_a_bracket_leaves_byes_out_and_names_where_teams_really_come_from(weekend, visitor):
    cup = weekend.make("Cup", ["Ann", "Cy", "Ed", "Gus", "Ida"], draw="double")
    cup.draw("Ann", "Cy", "Ed", "Gus", "Ida")
    cup.publish(1)
    page = visitor.get(cup.public)
    assert "Bye" not in page
    assert page.text.count("Game ") == 8
    assert page.names("region") == ["Winners' side", "Losers' side"]
    assert "Losers of game 3 Losers of game 1" in page.one("region", "Losers' side")
    assert visitor.get("/room/1/brackets").follow("Cup Under way").path == cup.public
