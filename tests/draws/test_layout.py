import random
from itertools import combinations

import pytest

from sheets.draws.formats import FORMATS, Shape
from sheets.draws.layout import knockout_sides, lay_out_games, split_games
from sheets.draws.progress import Draw, FixtureState, Issued, Progress, Score


def fixtures_of(form, teams, **happened):
    plan = FORMATS[form].plan(teams, Shape())
    return Progress(
        Draw(pairings=plan.pairings, places={team: team for team in range(1, teams + 1)}, **happened)
    ).fixtures


def ready_in(fixtures):
    return [fixture for fixture in fixtures.values() if fixture.state is FixtureState.READY]


def test_five_teams():
    fixtures = fixtures_of("single", 5)
    main, of_beaten = knockout_sides(fixtures)
    spots = lay_out_games(fixtures, main).spots
    assert of_beaten == []
    assert {game: (spot.column, spot.row, spot.feeders) for game, spot in spots.items()} == {
        2: (0, 0, []),
        5: (1, 0, [2]),
        6: (1, 1, []),
        7: (2, 0.5, [5, 6]),
    }


def test_a_line_runs_past_the_bye_that_a_withdrawal_leaves():
    won = {1: Issued(teams=(1, 8), score=Score(winner=1, points=(71, 50)))}
    fixtures = fixtures_of("single", 8, issued=won, out=frozenset({1}))
    spots = lay_out_games(fixtures, knockout_sides(fixtures)[0]).spots
    assert sorted(spots) == [1, 2, 3, 4, 6, 7]
    assert spots[7].feeders == [2, 6]
    assert [spots[game].row for game in (1, 2, 3, 4)] == [0, 1, 2, 3]


@pytest.mark.parametrize("form", ["single", "double", "double-twice"])
def test_every_game_is_drawn_once_with_room_for_it_and_a_line_to_the_next(form):
    for teams in (*range(2, 35), 63, 64, 65, 128):
        fixtures = fixtures_of(form, teams)
        sides = [games for games in knockout_sides(fixtures) if games]
        expected = {"single": teams - 1, "double": 2 * teams - 2, "double-twice": 2 * teams - 1}[form]
        assert sum(len(games) for games in sides) == expected
        for games in sides:
            spots = lay_out_games(fixtures, games).spots
            assert sorted(spots) == games
            for one, other in combinations(spots.values(), 2):
                assert one.column != other.column or abs(one.row - other.row) >= 1
            assert sorted(feeder for spot in spots.values() for feeder in spot.feeders) == games[:-1]
            for rows in (16, 2):
                parts = split_games(fixtures, games, rows, 5)
                layouts = [lay_out_games(fixtures, part) for part in parts]
                assert {game for part in parts for game in part} == set(games)
                assert all(layout.rows <= rows and len(layout.rounds) <= 5 for layout in layouts)


@pytest.mark.parametrize("form", ["single", "double"])
def test_a_draw_that_teams_have_left_is_still_split_into_parts_that_fit(form):
    chance = random.Random(1)
    for teams in range(5, 40):
        issued, out = {}, set()
        while ready := ready_in(fixtures_of(form, teams, issued=issued, out=out)):
            winner = chance.choice(ready[0].sides)
            issued[ready[0].pairing.number] = Issued(teams=ready[0].sides, score=Score(winner=winner, points=(71, 50)))
            out |= {winner} if chance.random() < 0.3 else set()
        fixtures = fixtures_of(form, teams, issued=issued, out=out)
        for games in filter(None, knockout_sides(fixtures)):
            parts = split_games(fixtures, games, 2, 5)
            assert {game for part in parts for game in part} == set(games)
            assert all(lay_out_games(fixtures, part).rows <= 2 for part in parts)
