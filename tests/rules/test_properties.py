import random
import re

from hypothesis import given

from sheets.rules.gamefile import read_game, write_game
from sheets.rules.reading import InvalidError
from sheets.rules.settings import CONTRADICTIONS
from tests.support.games import scored
from tests.support.generated import seeded_game, spoiled_with_path, swapped
from tests.support.strategies import games, spoiled_games


@given(games)
def test_totals_are_the_start_and_the_hands_added_up(raw):
    result = scored({**raw, "signed_totals": None})
    setup = read_game(raw).setup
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


def refusal_of(raw):
    try:
        read_game(raw)
    except InvalidError as error:
        return str(error)
    return None


def place_of(path):
    """A path as messages write it: ["hands", 0, "bids", "N"] is "hand 1: bids.N"."""
    if not path:
        return "the game"
    if path[0] != "hands" or len(path) == 1:
        return ".".join(path)
    hand = f"hand {path[1] + 1}"
    return f"{hand}: {'.'.join(path[2:])}" if path[2:] else hand


def names_the_place(refusal, path):
    if path[-1] == "extra":
        return refusal.startswith(f'{place_of(path[:-1])} has an unknown key "extra"')
    if path == ["hands"] and refusal.startswith("hand 1 "):
        return True  # The list of hands was replaced by a list of something else.
    return re.match(rf"{re.escape(place_of(path))}[ .:]", refusal) is not None


def is_a_clash_with(refusal, path):
    """Whether values that are each well formed were refused together, and the damaged one can be among them."""
    is_about_a_whole_hand = re.match(r"hand \d+: ", refusal) and not re.search("must be|unknown key", refusal)
    if path[0] == "hands":
        return is_about_a_whole_hand and refusal.startswith(f"{place_of(path[:2])}: ")
    if path == ["paper_hands"]:
        # They decide whether hand 1 is the one that bids itself.
        return is_about_a_whole_hand and refusal.startswith("hand 1: ")
    if path[0] == "signed_totals":
        return refusal.startswith("signed_totals: ")
    if path[0] != "rules":
        return False
    for contradiction in CONTRADICTIONS:
        if refusal == contradiction.message:
            return path[-1] in ("preset", contradiction.setting, contradiction.other)
    return is_about_a_whole_hand


def checked_refusal(raw, path):
    refusal = refusal_of(raw)
    if refusal is not None:
        assert "None" not in refusal
        assert names_the_place(refusal, path) or is_a_clash_with(refusal, path), (refusal, path)
    return refusal


@given(spoiled_games)
def test_a_refusal_names_its_place(case):
    checked_refusal(*case)


def test_hundreds_of_different_refusals_name_their_places():
    chance = random.Random(6)
    cases = [spoiled_with_path(chance, seeded_game(chance)) for _ in range(1200)]
    assert len({checked_refusal(raw, path) for raw, path in cases}) > 300
