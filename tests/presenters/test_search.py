import pytest

from tests.support.weekend import FOUR, Weekend


@pytest.fixture
def room(app):
    """Four teams in their first round. Game 2 is at table 1."""
    room = Weekend.of_new_host(app, "Pat").begin()
    cup = room.make("Sample Cup", FOUR)
    cup.draw(*FOUR)
    cup.publish(1)
    room.table(2)
    return room


def found(room, wanted):
    """The first words of each link that the search lists."""
    page = room.get(f"/host/events/1/search?q={wanted}")
    return [" ".join(link.text.split()[:2]) for link in page.tag.select(".rows a:not(.button, .icon)")]


def test_a_number_finds_a_table_a_game_and_a_name_tag_and_a_word_narrows_it(room):
    assert found(room, "1") == ["Ann Private", "Game 2", "Game 1"]
    assert found(room, "table 1") == found(room, "T1") == ["Game 2"]
    assert found(room, "game %231") == ["Game 1"]
    assert "Table 3 has no game now." in room.get("/host/events/1/search?q=table+3")


def test_a_name_finds_its_player_game_and_team_however_it_is_typed(room):
    assert found(room, "ANN") == found(room, " ann  private") == ["Ann Private", "Game 1", "Ann &"]
    assert found(room, "bo and ann") == found(room, "Ann %26 Bo") == ["Game 1", "Ann &"]


def test_a_search_that_finds_nothing_says_so_as_text(room):
    assert "No player, team, table, game, dispute or rule matches “<b>%”." in room.get("/host/events/1/search?q=<b>%25")
