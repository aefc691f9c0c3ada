"""The Python and JavaScript cores give the same answers, words and refusals."""

import dataclasses
import importlib
import inspect
import json
import random
import re
from collections import Counter

from sheets.ledger.absences import seated, substitutions
from sheets.ledger.conflicts import describe_conflict
from sheets.ledger.entries import FIELDS
from sheets.ledger.history import remarks_on, struck_in
from sheets.ledger.orders import hand_in_question
from sheets.ledger.replay import take
from sheets.ledger.signing import statement_of
from sheets.rules.formats import doubt_about
from sheets.rules.game import score_game
from sheets.rules.gamefile import read_game, read_hand, write_game
from sheets.rules.house import house_rules
from sheets.rules.settings import SETTINGS, read_rules
from tests.rules.test_cases import in_python
from tests.support.games import game
from tests.support.generated import random_bid, random_entries, random_game, random_rules, spoiled
from tests.support.node import ask_twin
from tests.support.server import ROOT

BY_HOUSE_RULE = ("sets", "sets-in-a-row", "reneges", "boston", "both-lost")


def plain(value):
    return json.loads(json.dumps(value, default=vars))


def test_generated_games():
    chance = random.Random(1)
    games = [random_game(chance) for _ in range(4000)]
    outcomes = Counter()
    for raw, twin in zip(games, ask_twin("games", games), strict=True):
        read = read_game(raw)
        assert twin == plain({**in_python(raw), "result": score_game(read), "file": write_game(read)}), raw
        outcomes.update((twin["json"]["outcome"] or {}).values())
    for word in ("target", "floor", "lead", "hands", "time", "forfeit", "score", "bags", "extra-hand", *BY_HOUSE_RULE):
        assert outcomes[word] >= 10, f"the generator hardly reaches {word}"


def test_spoiled_games():
    chance = random.Random(2)
    games = [spoiled(chance, random_game(chance)) for _ in range(3000)]
    refusals = [in_python(raw).get("refusal") for raw in games]
    assert [twin.get("refusal") for twin in ask_twin("games", games)] == refusals
    assert len(set(refusals)) > 500


def test_house_rules_and_their_contradictions():
    chance = random.Random(5)
    asked = [random_rules(chance, sound=index % 2) for index in range(1500)]
    ours = [in_python(game(rules=each)).get("refusal") or house_rules(read_rules(each)) for each in asked]
    assert ask_twin("house", asked) == ours
    assert len({each for each in ours if isinstance(each, str)}) == 9


def test_doubts_about_bids():
    chance = random.Random(3)
    asked = []
    for _ in range(3000):
        rules = {"alt": chance.choice(list(SETTINGS["alt"].choices)), "suicide_least": chance.choice([None, 4])}
        seats = chance.sample("NESW", chance.randint(1, 4))
        asked.append((rules, {"bids": {seat: random_bid(chance, read_rules(rules)) for seat in seats}}, seats[-1]))
    doubts = [doubt_about(read_hand(raw, ""), seat, read_rules(rules)) for rules, raw, seat in asked]
    assert ask_twin("doubts", asked) == doubts


def test_generated_sheets():
    chance = random.Random(4)
    lists = [random_entries(chance, chance.randint(2, 60)) for _ in range(1000)]
    counted = set()
    for entries, twin in zip(lists, ask_twin("sheets", lists), strict=True):
        sheet, held = None, []
        for entry in entries:
            sheet, reason = take(sheet, entry)
            held.append(reason)
            counted.add(None if reason else entry["kind"])
        ours = {
            "held": held,
            "sheet": dataclasses.replace(sheet, steps=[step.entry.id for step in sheet.steps]),
            "statement": statement_of(sheet.play),
            "people": [seated(sheet), seated(sheet, 2), substitutions(sheet), hand_in_question(sheet)],
            "conflicts": [describe_conflict(sheet, conflict) for conflict in sheet.conflicts],
            "hands": [[remarks_on(sheet.play, number), struck_in(sheet, number)] for number in (1, 2, 3)],
        }
        assert twin == plain(ours), entries
    assert counted == {None, *FIELDS}


def test_they_mirror_each_other_name_for_name():
    paths = [path for folder in ("rules", "ledger") for path in (ROOT / "sheets" / folder).glob("[a-z]*.py")]
    paths = [path for path in paths if path.stem not in ("fingerprint", "registration")]
    twins = ask_twin("exports", [f"{path.parent.name}/{path.stem}.js" for path in paths])
    for path, twin in zip(paths, twins, strict=True):
        module = importlib.import_module(f"sheets.{path.parent.name}.{path.stem}")
        source = inspect.getsource(module)
        for name in re.findall(r"^def ([a-z]\w*)", source, re.MULTILINE):
            assert re.sub(r"_(.)", lambda found: found[1].upper(), name) in twin
        for name in re.findall(r"^([A-Z][A-Z_]+)\b", source, re.MULTILINE):
            value = plain(getattr(module, name))
            if name.endswith("SETTINGS"):
                value = {key: {k: v for k, v in each.items() if v is not None} for key, each in value.items()}
            assert twin[name] == value
