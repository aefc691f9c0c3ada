import random

from hypothesis import given
from hypothesis import strategies as st

from sheets.rules.gamefile import read_game, write_game
from tests.rules.test_cases import in_python
from tests.support.games import scored
from tests.support.generated import random_game, spoiled, swapped

games = st.integers(0, 2**32).map(lambda seed: random_game(random.Random(seed)))


@given(games)
def test_totals_are_the_start_and_the_hands_added_up(raw):
    result, setup = scored(raw), read_game(raw).setup
    for team, began in setup.start.items():
        assert result["score"][team] == began.score + sum(line["points"][team] for line in result["hands"])
        assert result["total_bags"][team] == began.bags + sum(line["bags"][team] for line in result["hands"])
        if setup.rules.bag_limit and result["hands"]:
            assert result["bags"][team] == result["total_bags"][team] % setup.rules.bag_limit


@given(games)
def test_no_seat_is_favoured(raw):
    assert scored(swapped(raw)) == swapped(scored(raw))


@given(games)
def test_hands_after_the_end_change_nothing(raw):
    result = scored(raw)
    assert scored({**raw, "hands": raw["hands"][: len(result["hands"])]}) == {**result, "uncounted": 0}


@given(games)
def test_the_winner_is_never_behind_unless_a_host_or_a_house_rule_says_so(raw):
    result = scored(raw)
    outcome = result["outcome"]
    if outcome and outcome["decided_by"] not in ("host", "rule"):
        assert result["score"][outcome["winner"]] == max(result["score"].values())


@given(games)
def test_a_written_game_reads_back_the_same(raw):
    assert read_game(write_game(read_game(raw))) == read_game(raw)


def test_a_refusal_names_its_place():
    chance = random.Random(6)
    refusals = {in_python(spoiled(chance, random_game(chance))).get("refusal") for _ in range(1500)} - {None}
    assert len(refusals) > 300
    assert [each for each in refusals if "None" in each] == []
