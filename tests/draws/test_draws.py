"""Every size of draw, played out with any results."""

import math
import random
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheets.draws.knockout import bracket_order, double_elimination, single_elimination
from sheets.draws.lots import drawn_order, drawn_partners
from sheets.draws.plan import MAX_TEAMS, SourceKind
from sheets.draws.pools import MAX_POOL, MAX_POOLS, PoolGame, pool_table, round_robin
from sheets.draws.progress import FixtureState, Issued, Progress, Score
from sheets.draws.seeding import bracket_after_pools
from sheets.rules.reading import InvalidError
from tests.draws.playing import (
    drawn,
    fixtures_in,
    games_in,
    mixed_upsets,
    played_out,
    teams,
    upset_lists,
    winners_by,
    with_examples,
)

SIZES = range(2, MAX_TEAMS + 1)

sizes = st.sampled_from(SIZES)
on_every_size = with_examples([(size, mixed_upsets(size)) for size in SIZES])


@settings(max_examples=20)
@on_every_size
@given(sizes, upset_lists)
def test_single_elimination(size, upsets):
    draw = drawn(single_elimination(size), drawn_order(teams(size), seed=size))
    progress = played_out(draw, winners_by(upsets))
    openers = [fixture.sides for fixture in progress.fixtures.values() if fixture.pairing.round == 1]
    assert sorted(side for sides in openers for side in sides if side != "nobody") == teams(size)
    assert ("nobody", "nobody") not in openers, "byes met"
    assert all(bye.pairing.round == 1 for bye in fixtures_in(progress, FixtureState.BYE))
    losers = [game.loser for game in games_in(progress)]
    winners, runners_up = progress.top_two()
    assert sorted([*losers, winners]) == teams(size)
    assert runners_up == losers[-1]


@settings(max_examples=30)
@with_examples([(random.Random(size).choices(range(13), k=size), size) for size in SIZES])
@given(st.lists(st.integers(0, 12), min_size=2, max_size=MAX_TEAMS), st.integers(min_value=0))
def test_byes_go_to_the_most_points(points_in_order, seed):
    size = len(points_in_order)
    points = dict(zip(teams(size), points_in_order, strict=True))
    progress = Progress(drawn(single_elimination(size), drawn_order(teams(size), seed, points)))
    with_bye = {bye.winner for bye in fixtures_in(progress, FixtureState.BYE)}
    assert len(with_bye) == 2 ** (size - 1).bit_length() - size
    assert all(points[team] >= points[other] for team in with_bye for other in points.keys() - with_bye)


def test_a_seed_gives_the_draw_that_it_always_gave():
    assert drawn_order(range(1, 7), 7) == [5, 1, 6, 4, 2, 3]
    assert drawn_order(range(1, 7), 7, {1: 0, 2: 0, 3: 5, 4: 5, 5: 5, 6: 0}) == [5, 4, 6, 2, 3, 1]
    assert drawn_partners(range(1, 8), 7, ()) == ([(3, 2), (4, 1), (5, 7)], 6)


def test_a_tie_for_the_last_bye_is_drawn_by_lot_and_a_seed_repeats():
    assert {drawn_order([1, 2, 3], seed, {1: 5, 2: 5, 3: 4})[0] for seed in range(20)} == {1, 2}
    assert drawn_order(teams(8), 7) == drawn_order(teams(8), 7) != drawn_order(teams(8), 8)


def test_the_shape_of_a_bracket():
    assert bracket_order(5) == [1, 8, 4, 5, 2, 7, 3, 6]
    assert single_elimination(17).titles == ["Round 1", "Round 2", "Quarterfinals", "Semifinals", "Final"]
    plan = double_elimination(8, second_final=True)
    assert plan.titles == [
        "Round 1",
        "Winners' round 2",
        "Losers' round 1",
        "Losers' round 2",
        "Winners' round 3",
        "Losers' round 3",
        "Losers' round 4",
        "Final",
        "Second final",
    ]
    dropping = [pairing.sources[0].number for pairing in plan.pairings if pairing.round == 4]
    assert dropping == [6, 5]


def losses_of_finalists(progress):
    """How often the winners and the runners-up lost. Checks that everyone else lost twice."""
    losses = Counter(game.loser for game in games_in(progress))
    finalists = progress.top_two()
    assert all(losses[team] == 2 for team in progress.draw.places.values() if team not in finalists)
    return tuple(losses[team] for team in finalists)


@settings(max_examples=20)
@on_every_size
@given(sizes, upset_lists)
def test_double_elimination(size, upsets):
    pick_winner = winners_by(upsets)
    one_final = played_out(drawn(double_elimination(size, second_final=False), teams(size)), pick_winner)
    # The two plans are the same up to the final, so the other goes on from there.
    pairings = double_elimination(size, second_final=True).pairings
    two_finals = played_out(replace(one_final.draw, pairings=pairings), pick_winner)
    final = games_in(one_final)[-1]
    unbeaten_team_won = final.winner == final.sides[0]
    assert losses_of_finalists(one_final) == ((0, 2) if unbeaten_team_won else (1, 1))
    assert losses_of_finalists(two_finals) == ((0, 2) if unbeaten_team_won else (1, 2))


@st.composite
def pool_shapes(draw):
    """A number of teams, of pools, and of teams that go on from each, that can be drawn."""
    size = draw(st.integers(2, 33))
    pools = draw(st.integers(math.ceil(size / MAX_POOL), min(MAX_POOLS, size // 2)))
    going_on = draw(st.integers(0 if pools == 1 else 1, min(4, size // pools)))
    return size, pools, going_on


@settings(max_examples=40)
@with_examples([(shape, mixed_upsets(shape[0])) for shape in [(5, 1, 0), (64, 5, 3), (127, 26, 1), (128, 8, 4)]])
@given(pool_shapes(), upset_lists)
def test_round_robin(shape, upsets):
    size, pools, going_on = shape
    progress = played_out(drawn(round_robin(size, pools, going_on), teams(size)), winners_by(upsets))
    tables = [[line.team for line in progress.pool_table(pool)] for pool in range(1, pools + 1)]
    assert sorted(team for table in tables for team in table) == teams(size)
    assert max(map(len, tables)) - min(map(len, tables)) <= 1
    met = sorted(tuple(sorted(game.sides)) for game in games_in(progress) if game.pairing.pool)
    assert met == sorted(pair for table in tables for pair in combinations(sorted(table), 2))
    knockout = [game for game in games_in(progress) if not game.pairing.pool]
    if pools * going_on > 1:
        best = {team for table in tables for team in table[:going_on]}
        assert {side for game in knockout for side in game.sides} == best
        assert progress.top_two() == (knockout[-1].winner, knockout[-1].loser)
    else:
        assert knockout == []
        assert list(progress.top_two()) == tables[0][:2]


def test_pool_mates_do_not_meet_again_at_once_and_table_choice_is_shared():
    for pools, going_on in [(2, 2), (3, 2), (4, 2), (5, 2), (2, 4), (3, 4)]:
        openers = [pairing.sources for pairing in round_robin(4 * pools, pools, going_on).pairings]
        assert all(a.number != b.number for a, b in openers if a.kind == b.kind == SourceKind.POOL)
    for size in (4, 6, 8, 16):
        first = Counter(pairing.sources[0].number for pairing in round_robin(size, 1, 0).pairings)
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
    assert {pairing.pool for pairing in plan.pairings} == {1, 2, None}
    openers = [
        [(source.number, source.rank) for source in pairing.sources] for pairing in plan.pairings if pairing.round == 4
    ]
    assert [pair for pair in openers if pair[1][0]] == [[(2, 2), (1, 3)], [(1, 2), (2, 3)]]
    assert [pair[0] for pair in openers if not pair[1][0]] == [(1, 1), (2, 1)]


def test_a_pool_counts_only_finished_games_and_nobody_wins_one_that_both_forfeit():
    issued = {1: Issued((1, 4), Score(None, (0, 0))), 2: Issued((3, 2))}
    table = Progress(replace(drawn(round_robin(4, 1, 0), [1, 2, 3, 4]), issued=issued)).pool_table(1)
    assert [(line.team, line.played, line.won) for line in table] == [(1, 1, 0), (2, 0, 0), (3, 0, 0), (4, 1, 0)]


def rematches_in(progress):
    """The rounds in which two teams met who had met before."""
    met = set()
    rounds = set()
    for game in games_in(progress):
        if frozenset(game.sides) in met:
            rounds.add(game.pairing.round)
        met.add(frozenset(game.sides))
    return rounds


@settings(max_examples=25)
@given(st.sampled_from([(12, 3), (17, 4), (24, 4), (32, 4), (48, 6), (64, 6)]), upset_lists)
def test_nobody_meets_again_in_the_early_losers_rounds(size_and_rounds, upsets):
    size, clear_rounds = size_and_rounds
    plan = double_elimination(size, second_final=False)
    progress = played_out(drawn(plan, teams(size)), winners_by(upsets))
    with_rematch = {plan.titles[number - 1] for number in rematches_in(progress)}
    assert with_rematch.isdisjoint(f"Losers' round {number}" for number in range(1, clear_rounds + 1))


@settings(max_examples=15)
@with_examples([*[(pools, 2) for pools in range(2, MAX_POOLS + 1)], (5, 4), (8, 4), (3, 10)])
@given(st.integers(2, 12), st.integers(2, 6))
def test_a_pools_teams_go_on_into_different_halves(pools, going_on):
    bracket = bracket_after_pools(pools, going_on)
    top_half = bracket[: len(bracket) // 2]
    for pool in range(1, pools + 1):
        ranks_on_top = {source.rank for source in top_half if source.number == pool}
        assert len(ranks_on_top & {1, 2}) == 1
        assert len(ranks_on_top) in (going_on // 2, math.ceil(going_on / 2))
    assert all(one.number != other.number for one, other in zip(bracket[::2], bracket[1::2], strict=True))
    by_place = [source for _, source in sorted(zip(bracket_order(len(bracket)), bracket, strict=True))]
    ranks = [source.rank for source in by_place[: pools * going_on]]
    assert ranks == sorted(ranks), "a bye went to a lower rank"


@settings(max_examples=60)
@given(st.integers(2, 20), st.booleans(), st.randoms(use_true_random=False))
def test_a_double_forfeit_is_one_loss_each_in_whatever_order_games_end(size, second_final, chance):
    draw = drawn(double_elimination(size, second_final), teams(size))
    losses = Counter()
    while not (progress := Progress(draw)).finished:
        assert progress.stale == []
        to_come = [fixture for fixture in progress.fixtures.values() if not fixture.is_decided]
        still_in = {side for fixture in to_come for side in fixture.sides} | progress.awaiting_a_place
        assert still_in & set(teams(size)) == {team for team in teams(size) if losses[team] < 2}
        game = chance.choice(fixtures_in(progress, FixtureState.READY))
        winner = chance.choice([None, *game.sides])
        losses.update(team for team in game.sides if team != winner)
        score = Score(winner, (0, 0), forfeited=winner is None)
        draw = replace(draw, issued={**draw.issued, game.pairing.number: Issued(game.sides, score)})
    assert progress.stale == []
    assert all(losses[team] == 2 for team in teams(size) if team not in {*game.sides, *progress.top_two()})


@pytest.mark.parametrize(("winner", "placed"), [(2, (2, None)), (None, (None, None))])
def test_a_team_that_forfeits_a_final_has_no_place(winner, placed):
    issued = {1: Issued((1, 2), Score(winner, (0, 0), forfeited=True))}
    assert Progress(replace(drawn(single_elimination(2), [1, 2]), issued=issued)).top_two() == placed
