"""Staying away, or coming late, never improves a team's rank."""

import random
from dataclasses import replace
from itertools import combinations

import pytest

from sheets.draws.pools import PoolGame, pool_table
from sheets.draws.qualifying import History, next_round, qualifying_table

TABLES = {
    "pool": lambda teams, games: pool_table(teams, games, ()),
    "qualifying": lambda teams, games: qualifying_table(teams, games, (), ()),
}


def rank(table, team):
    return [line.team for line in table].index(team)


def all_meeting(chance):
    teams = list(range(1, chance.randint(3, 6) + 1))
    games = []
    for pair in combinations(teams, 2):
        points = tuple(chance.sample(range(-100, 500), 2))
        games.append(PoolGame(pair, pair[points[1] > points[0]], points, forfeited=chance.random() < 0.15))
    return teams, games


@pytest.mark.parametrize("kind", TABLES)
def test_a_forfeit_in_place_of_a_loss(kind):
    chance = random.Random(1)
    for _ in range(300):
        teams, games = all_meeting(chance)
        lost = chance.choice(games)
        loser = sum(lost.teams) - lost.winner
        stayed_away = [replace(game, points=(0, 0), forfeited=True) if game is lost else game for game in games]
        assert rank(TABLES[kind](teams, stayed_away), loser) >= rank(TABLES[kind](teams, games), loser)


def test_a_missed_round_in_place_of_a_game():
    chance = random.Random(2)
    for _ in range(300):
        teams, games = all_meeting(chance)
        first = chance.choice([game for game in games if not game.forfeited] or games)
        late, opponent = first.teams
        others = [game for game in games if game is not first]
        without_it = qualifying_table(teams, others, [opponent], (), missed=[late])
        assert first.forfeited or rank(without_it, late) >= rank(qualifying_table(teams, games, (), ()), late)


def test_the_bye_goes_to_a_team_that_has_played():
    games = [PoolGame((1, 2), 1, (300, 200)), PoolGame((3, 4), 3, (300, 200))]
    assert next_round([1, 2, 3, 4, 5], History(games))[1] != 5
