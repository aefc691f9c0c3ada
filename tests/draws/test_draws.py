"""Every size of draw, played out with seeded results."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from sheets.draws.knockout import bracket_order, double_elimination, single_elimination
from sheets.draws.lots import drawn_order, drawn_partners
from sheets.draws.pools import PoolGame, pool_table, round_robin
from sheets.draws.progress import Draw, Issued, Progress, Score
from sheets.rules.reading import InvalidError

SIZES = range(2, 129)


def drawn(plan, order):
    return Draw(plan.pairings, dict(enumerate(order, 1)))


def played_out(draw, pick):
    while not (progress := Progress(draw)).finished:
        ready = [each for each in progress.fixtures.values() if each.state == "ready"]
        sides = [side for each in ready for side in each.sides]
        assert ready
        assert len(set(sides)) == len(sides), "a team is in two games at once"
        results = {each.pairing.number: Issued(each.sides, Score(pick(each.sides), (0, 0))) for each in ready}
        draw = replace(draw, issued={**draw.issued, **results})
    assert progress.stale == []
    return progress


def games_in(progress):
    return [each for each in progress.fixtures.values() if each.state == "played"]


def teams(count):
    return list(range(1001, 1001 + count))


def test_single_elimination():
    for size in SIZES:
        progress = played_out(
            drawn(single_elimination(size), drawn_order(teams(size), size)), random.Random(size).choice
        )
        first_round = [each for each in progress.fixtures.values() if each.pairing.round == 1]
        assert sorted(side for each in first_round for side in each.sides if side != "nobody") == teams(size)
        assert all(each.sides != ("nobody", "nobody") for each in first_round), "byes met"
        assert all(each.pairing.round == 1 for each in progress.fixtures.values() if each.state == "bye")
        losers = [each.loser for each in games_in(progress)]
        winners, runners_up = progress.top_two()
        assert sorted([*losers, winners]) == teams(size)
        assert runners_up == losers[-1]


def test_byes_go_to_the_most_points():
    for size in SIZES:
        chance = random.Random(size)
        points = {team: chance.randint(0, 12) for team in teams(size)}
        progress = Progress(drawn(single_elimination(size), drawn_order(teams(size), size, points)))
        byes = {each.winner for each in progress.fixtures.values() if each.state == "bye"}
        assert len(byes) == 2 ** (size - 1).bit_length() - size
        assert all(points[team] >= points[other] for team in byes for other in points.keys() - byes)


def test_a_tie_for_the_last_bye_is_drawn_by_lot_and_a_seed_repeats():
    assert {drawn_order([1, 2, 3], seed, {1: 5, 2: 5, 3: 4})[0] for seed in range(20)} == {1, 2}
    assert drawn_order(teams(8), 7) == drawn_order(teams(8), 7) != drawn_order(teams(8), 8)


def test_the_shape_of_a_bracket():
    assert bracket_order(5) == [1, 8, 4, 5, 2, 7, 3, 6]
    assert single_elimination(17).titles == ["Round 1", "Round 2", "Quarterfinals", "Semifinals", "Final"]
    plan = double_elimination(8, second_final=True)
    assert [title.replace("inners' round", "").replace("osers' round", "") for title in plan.titles] == [
        *("Round 1", "W 2", "L 1", "L 2", "W 3", "L 3", "L 4", "Final", "Second final")
    ]
    dropping = [each.sources[0].number for each in plan.pairings if each.round == 4]
    assert dropping == [6, 5]


@pytest.mark.parametrize("second_final", [True, False])
def test_double_elimination(second_final):
    second_finals = 0
    for size in SIZES:
        progress = played_out(drawn(double_elimination(size, second_final), teams(size)), random.Random(size).choice)
        losses, (winners, runners_up) = Counter(each.loser for each in games_in(progress)), progress.top_two()
        assert all(losses[team] == 2 for team in teams(size) if team not in (winners, runners_up))
        finalists = (losses[winners], losses[runners_up])
        assert finalists in ([(0, 2), (1, 2)] if second_final else [(0, 2), (1, 1)])
        second_finals += finalists == (1, 2)
    assert (second_finals > 20) == second_final


def test_round_robin():
    chance = random.Random(1)
    for size in [*range(2, 34), 64, 127, 128]:
        pools = chance.randint(-(-size // 16), min(26, size // 2))
        going_on = chance.randint(pools > 1, min(4, size // pools))
        progress = played_out(drawn(round_robin(size, pools, going_on), teams(size)), chance.choice)
        tables = [[line.team for line in progress.pool_table(pool)] for pool in range(1, pools + 1)]
        assert sorted(team for table in tables for team in table) == teams(size)
        assert max(map(len, tables)) - min(map(len, tables)) <= 1
        met = sorted(tuple(sorted(each.sides)) for each in games_in(progress) if each.pairing.pool)
        assert met == sorted(pair for table in tables for pair in combinations(sorted(table), 2))
        knockout = [each for each in games_in(progress) if not each.pairing.pool]
        if pools * going_on > 1:
            assert {side for each in knockout for side in each.sides} == {t for each in tables for t in each[:going_on]}
            assert progress.top_two() == (knockout[-1].winner, knockout[-1].loser)
        else:
            assert (knockout, list(progress.top_two())) == ([], tables[0][:2])


def test_pool_mates_do_not_meet_again_at_once_and_table_choice_is_shared():
    for pools, going_on in [(2, 2), (3, 2), (4, 2), (5, 2), (2, 4), (3, 4)]:
        openers = [each.sources for each in round_robin(4 * pools, pools, going_on).pairings]
        assert all(a.number != b.number for a, b in openers if a.kind == b.kind == "pool")
    for size in (4, 6, 8, 16):
        first = Counter(each.sources[0].number for each in round_robin(size, 1, 0).pairings)
        assert set(first.values()) == {size // 2 - 1, size // 2}


@pytest.mark.parametrize(
    ("shape", "cause"),
    [((5, 3, 1), "need at least 6 teams"), ((17, 1, 0), "at most 16 teams"), ((7, 2, 4), "from a pool of 3")],
)
def test_pools_that_cannot_be(shape, cause):
    with pytest.raises(InvalidError, match=cause):
        round_robin(*shape)


@pytest.mark.parametrize(
    ("games", "order"),
    [
        ([(1, 2, 0, 1), (1, 3, 900, 0), (2, 4, 0, 1), (3, 4, 0, 1)], [4, 2, 1, 3]),  # Between the tied, not by points.
        ([(1, 2, 100, 90), (2, 3, 300, 100), (3, 1, 100, 90)], [2, 1, 3, 4]),  # A circle: by the difference.
        ([(1, 2, 110, 100), (2, 3, 310, 300), (3, 1, 210, 200)], [3, 2, 1, 4]),  # Then by points won.
        ([], [1, 2, 3, 4]),
    ],
)
def test_tiebreaks(games, order):
    played = [PoolGame((a, b), a if x > y else b, (x, y)) for a, b, x, y in games]
    assert [line.team for line in pool_table([1, 2, 3, 4], played, ())] == order


def test_a_team_that_leaves_a_pool_gives_walkovers_and_comes_last():
    draw = drawn(round_robin(4, 1, 0), [1, 2, 3, 4])
    draw = replace(draw, issued={1: Issued((1, 4), Score(1, (300, 100)))}, out=frozenset([1]))
    table = played_out(draw, min).pool_table(1)
    assert [(line.team, line.played, line.won) for line in table] == [(2, 3, 3), (3, 3, 2), (4, 3, 0), (1, 3, 1)]
    assert [(line.points, line.against) for line in table] == [(0, 0), (0, 0), (100, 300), (300, 100)]


def test_a_changed_result_makes_stale_all_that_followed_from_it_and_no_more():
    draw = played_out(drawn(single_elimination(8), range(1, 9)), min).draw
    changed = Progress(replace(draw, issued={**draw.issued, 1: Issued((1, 8), Score(8, (0, 0)))}))
    assert changed.stale == [5, 7]
    assert (changed.fixtures[5].sides, changed.fixtures[5].state, changed.top_two()) == ((8, 4), "ready", (None, None))
    assert Progress(draw).without(3).stale == [4, 6, 7]


def test_when_both_forfeit_or_a_team_is_out_its_next_opponents_have_a_bye():
    draw = drawn(single_elimination(4), [1, 2, 3, 4])
    issued = {1: Issued((1, 4), Score(None, (0, 0))), 2: Issued((2, 3), Score(3, (0, 0)))}
    assert Progress(replace(draw, issued=issued)).top_two() == (3, None)
    issued[1] = Issued((1, 4), Score(4, (0, 0)))
    assert Progress(replace(draw, issued=issued, out=frozenset([3]))).top_two() == (4, None)
    issued[3] = Issued((4, 3), Score(3, (0, 0)))
    assert Progress(replace(draw, issued=issued, out=frozenset([3]))).top_two() == (None, 4)


def test_random_partners_differ_from_earlier_ones():
    earlier = set()
    for seed in range(4):
        pairs, odd = drawn_partners(range(1, 14), seed, earlier)
        assert sorted([*(player for pair in pairs for player in pair), odd]) == list(range(1, 14))
        fresh = {*map(frozenset, pairs), frozenset([odd])}
        assert not fresh & earlier
        earlier |= fresh
    assert drawn_partners([1, 2, 3, 4], 1, ())[1] is None


def test_the_same_seed_draws_the_same_partners():
    assert drawn_partners(range(40), 7, ()) == drawn_partners(range(40), 7, ()) != drawn_partners(range(40), 8, ())


def test_pools_rounds_and_who_meets_whom_after_them():
    plan = round_robin(7, 2, 3)
    assert plan.titles == ["Round 1", "Round 2", "Round 3", "Quarterfinals", "Semifinals", "Final"]
    assert {each.pool for each in plan.pairings} == {1, 2, None}
    openers = [[(source.number, source.rank) for source in each.sources] for each in plan.pairings if each.round == 4]
    assert [pair for pair in openers if pair[1][0]] == [[(2, 2), (1, 3)], [(1, 2), (2, 3)]]
    assert [pair[0] for pair in openers if not pair[1][0]] == [(1, 1), (2, 1)]


def test_a_pool_counts_only_finished_games_and_nobody_wins_one_that_both_forfeit():
    issued = {1: Issued((1, 4), Score(None, (0, 0))), 2: Issued((3, 2))}
    table = Progress(replace(drawn(round_robin(4, 1, 0), [1, 2, 3, 4]), issued=issued)).pool_table(1)
    assert [(line.team, line.played, line.won) for line in table] == [(1, 1, 0), (2, 0, 0), (3, 0, 0), (4, 1, 0)]
