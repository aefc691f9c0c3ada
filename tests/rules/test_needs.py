"""The phone's answer to "What do we need?", read as a player would read it, against Python's score of every result."""

import itertools
import random
import re
from collections import defaultdict
from dataclasses import replace

from sheets.rules.game import add_hand, rules_in_hand, score_game
from sheets.rules.gamefile import read_game, read_hand
from sheets.rules.hand import is_nil
from tests.support.generated import random_hand, seeded_game
from tests.support.node import ask_twin

PLAYERS = {"N": "Ace", "E": "Queenie", "S": "Trey", "W": "Jack"}
TEAMS = {"Ace & Trey": "NS", "Queenie & Jack": "EW"}
BIDS = {"N": 3, "E": 3, "S": 4, "W": 2}
NIL = {**BIDS, "N": "nil"}


def game_at(ours, theirs, bags=0, played=3, **rules):
    start = {"NS": {"score": ours, "bags": bags}, "EW": {"score": theirs, "bags": 0}}
    return {"rules": rules, "players": PLAYERS, "first_dealer": "W", "hands": [], "start": start, "paper_hands": played}


CASES = [
    (game_at(100, 120), {}, ""),
    (game_at(100, 120), BIDS, ""),
    (game_at(-70, 50, played=1), {}, ""),
    (game_at(0, 0, played=0), NIL, ""),
    (game_at(410, 120), {}, ""),
    (game_at(420, 120), {}, "This hand could end the game. 300 points apart."),
    (game_at(-120, 50), {}, "This hand could end the game. 170 points apart."),
    (game_at(320, 320), {"N": "nil"}, "This hand could end the game. Scores are level."),
    (game_at(312, 347, played=7), {"E": 3}, "This is the last hand. 35 points apart."),
    (game_at(312, 347, played=7), BIDS, "Ace & Trey win with 9 tricks or more; Queenie & Jack with 5 or more."),
    (game_at(400, 100, played=7), BIDS, "Ace & Trey win on any count."),
    (game_at(440, 100), BIDS, "Ace & Trey win with 7 tricks or more; otherwise play goes on."),
    (game_at(440, 100, bags=8), BIDS, "Ace & Trey win with 7 or 8 tricks; otherwise play goes on."),
    (
        game_at(380, 100),
        NIL,
        "If Ace makes nil, Ace & Trey win with 4 tricks or more; otherwise play goes on. If not, play goes on.",
    ),
    (
        game_at(300, 300, played=7),
        {"N": "nil", "E": 5, "S": 5, "W": "nil"},
        "If every nil is made, Ace & Trey win with 7 tricks or more; Queenie & Jack with 7 or more. "
        "If not, it depends on what the nils take.",
    ),
    (
        game_at(300, 100, bags=8, played=7),
        NIL,
        "If Ace makes nil, Ace & Trey win on any count. If not, Ace & Trey win with 1 trick, or 9 to 11; "
        "Queenie & Jack with 5 to 7; otherwise it depends on how many the nil takes.",
    ),
    (
        game_at(300, 290, played=7),
        {**BIDS, "N": 1, "S": 1},
        "Ace & Trey win with 9 to 11 tricks; Queenie & Jack with 1 or fewer, or 5 or more.",
    ),
    (
        game_at(300, 319, bags=1, played=7),
        BIDS,
        "Ace & Trey win with 8 tricks or more; Queenie & Jack with 7 or more; otherwise it is a tie.",
    ),
]


def test_the_line_for_known_scores():
    lines = ask_twin("needs", [[game, {"bids": bids}] for game, bids, _ in CASES])
    assert lines == [line for *_, line in CASES]


def position(chance):
    """A game that is not over, and a hand whose bids are in. Some of its nils' tricks may be written."""
    while True:
        raw = {**seeded_game(chance), "players": PLAYERS}
        raw.pop("ended", None)
        raw.pop("teams", None)
        if score_game(read_game(raw)).outcome:
            raw["hands"] = raw["hands"][: len(score_game(read_game(raw)).lines) - 1]
        game = read_game(raw)
        if not score_game(game).outcome:
            break
    hand = random_hand(chance, rules_in_hand(game.setup, len(game.hands) + 1))
    written = {seat: took for seat, took in hand.get("nil_tricks", {}).items() if chance.random() < 0.3}
    return raw, {"bids": hand["bids"], "nil_tricks": written, "reneges": hand.get("reneges", {})}


def every_result(raw, raw_hand, most_for_a_nil=13):
    """What can come of each count of NS's tricks, with the open nils all made (True) and not (False)."""
    game = read_game(raw)
    before = score_game(game)
    hand = read_hand(raw_hand, "")
    open_nils = [seat for seat, bid in hand.bids.items() if is_nil(bid) and seat not in hand.nil_tricks]
    results = {True: defaultdict(set), False: defaultdict(set)}
    for counts in itertools.product(range(most_for_a_nil + 1), repeat=len(open_nils)):
        if sum(counts) > 13:
            continue
        nil_tricks = {**hand.nil_tricks, **dict(zip(open_nils, counts, strict=True))}
        for took in range(14):
            tricks = {"NS": took, "EW": 13 - took}
            if all(_fits(tricks[team], [nil_tricks.get(seat) for seat in team]) for team in tricks):
                after = add_hand(before, replace(hand, nil_tricks=nil_tricks, tricks=tricks), game)
                unfinished = "tie" if after.tied_at else "on"
                results[not any(counts)][took].add(after.outcome.winner if after.outcome else unfinished)
    return results


def _fits(tricks, partners):
    known = sum(took or 0 for took in partners)
    return known <= tricks if None in partners else known == tricks


def counts_in(words):
    counts = set()
    for run in words.split(", or "):
        numbers = [int(number) for number in re.findall(r"\d+", run)]
        least = 0 if run.endswith(("or fewer", "any count")) else numbers[0]
        most = 13 if run.endswith(("or more", "any count")) else numbers[-1]
        counts.update(range(least, most + 1))
    return counts


def check_sentence(sentence, results):
    """It names every count that is sure to win and no other, and is right about the rest."""
    if sentence.lower() == "it depends on what the nils take.":
        assert any(len(fates) > 1 for fates in results.values())
        return
    promised = {}
    for names, team in TEAMS.items():
        if claim := re.search(f"{names} (?:win )?(?:with|on) ([^;.]+)", sentence):
            for count in counts_in(claim[1]):
                promised.setdefault(count if team == "NS" else 13 - count, set()).add(team)
    sure = {took: fates for took, fates in results.items() if fates in ({"NS"}, {"EW"})}
    assert {took: teams for took, teams in promised.items() if took in results} == sure
    rest = [fates for took, fates in results.items() if took not in sure]
    depends = any(len(fates) > 1 for fates in rest)
    assert ("how many the nil takes" in sentence) == depends
    assert ("play goes on" in sentence.lower()) == ({"on"} in rest and not depends)
    assert ("is a tie" in sentence) == ({"tie"} in rest and {"on"} not in rest and not depends)


def test_the_line_agrees_with_scoring_every_possible_result():
    chance = random.Random(15)
    # The known cases have every form of words, so that no seed has to be lucky.
    positions = [(game, {"bids": bids}) for game, bids, _line in CASES if len(bids) == len(PLAYERS)]
    positions += [position(chance) for _ in range(250)]
    lines = ask_twin("needs", positions)
    for (raw, hand), line in zip(positions, lines, strict=True):
        results = every_result(raw, hand)
        could_end = any(fates != {"on"} for case in every_result(raw, hand, 4).values() for fates in case.values())
        assert bool(line) == could_end, (raw, hand)
        if_made, _, if_failed = line.partition(" If not, ")
        for sentence, case in ((if_made, results[True]), (if_failed or if_made, results[False])):
            if line and case:
                check_sentence(sentence, case)
