"""The Python and JavaScript cores give the same answers, words and refusals."""

import dataclasses
import importlib
import inspect
import json
import random
import re
import subprocess
from collections import Counter
from contextlib import contextmanager
from typing import get_args

import pytest
from hypothesis import given, settings

from scripts.twin_tables import camel_case, generated_files
from sheets.ledger.absences import seated, substitutions
from sheets.ledger.conflicts import describe_conflict
from sheets.ledger.history import remarks_on, struck_in
from sheets.ledger.kinds import KINDS
from sheets.ledger.missed_hand import describe_insertion, whole_hand_in
from sheets.ledger.replay import take
from sheets.ledger.signing import statement_of
from sheets.presenters.sheet.paper import lay_out
from sheets.rules.formats import doubt_about
from sheets.rules.game import Decider, Ending, score_game
from sheets.rules.gamefile import read_game, read_hand, write_game
from sheets.rules.house import house_rules
from sheets.rules.settings import CONTRADICTIONS, SETTINGS, read_rules
from tests.rules.test_cases import in_python
from tests.support.games import game
from tests.support.generated import random_bid, random_entries, random_rules, seeded_game, spoiled
from tests.support.node import NODE, ask_twin
from tests.support.server import ROOT
from tests.support.strategies import any_rules, entry_lists, games, spoiled_games, tapes

# What only the server needs: whole modules, and names in the others.
MODULES_WITHOUT_TWINS = ("clause", "rule_book", "fingerprint", "paper_totals", "registration", "versions")
NAMES_WITHOUT_TWINS = (
    "PRINTED_UNDER_BIDDING",
    "PRINTED_UNDER_OFFENCES",
    "PRINTED_UNDER_THE_END",
    "NO_EFFECT",
    "permanent_substitutes",
    "hand_in_question",
)
WHOLLY_GENERATED = ("kinds", "vocabulary")


def plain(value):
    return json.loads(
        json.dumps(
            value, default=lambda part: {field.name: getattr(part, field.name) for field in dataclasses.fields(part)}
        )
    )


@contextmanager
def running_twin(job):
    """Gives a function that asks the twin one question. Node stays up, so that shrinking a failure is quick."""
    command = [NODE, ROOT / "tests/twins/twin.js", job]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:

        def ask(question):
            print(json.dumps([question]), file=node.stdin, flush=True)
            [answer] = json.loads(node.stdout.readline())
            return answer

        yield ask


def compare_twins(job, answer, strategy, sweep):
    """Holds the twin's `job` to our `answer`, and gives our answers to the sweep.

    The strategy's cases come first, because a failure among them shrinks. But Hypothesis tries many near copies of
    each case, so it takes the seeded sweep to reach every rare ending and refusal.
    """

    @settings(max_examples=100)
    @given(strategy)
    def compare(question):
        assert ask(question) == plain(answer(question))

    with running_twin(job) as ask:
        compare()
    answers = [plain(answer(question)) for question in sweep]
    for question, ours, theirs in zip(sweep, answers, ask_twin(job, sweep), strict=True):
        assert theirs == ours, question
    return answers


def game_answer(raw):
    answer = in_python(raw)
    if "refusal" in answer:
        return answer
    read = read_game(raw)
    return {**answer, "result": score_game(read), "file": write_game(read)}


def test_generated_games():
    chance = random.Random(1)
    sweep = [seeded_game(chance) for _ in range(3500)]
    outcomes = Counter()
    for answer in compare_twins("games", game_answer, games, sweep):
        outcomes.update((answer["json"]["outcome"] or {}).values())
    for word in (*get_args(Ending), *get_args(Decider)):
        assert outcomes[word] >= 10, f"the generator hardly reaches {word}"


def test_spoiled_games():
    chance = random.Random(2)
    sweep = [spoiled(chance, seeded_game(chance)) for _ in range(2500)]
    answers = compare_twins("games", game_answer, spoiled_games.map(lambda case: case[0]), sweep)
    assert len({answer.get("refusal") for answer in answers}) > 500


def house_answer(rules):
    return in_python(game(rules=rules)).get("refusal") or house_rules(read_rules(rules))


def test_house_rules_and_their_contradictions():
    chance = random.Random(5)
    sweep = [random_rules(chance, sound=index % 2) for index in range(1500)]
    answers = compare_twins("house", house_answer, any_rules, sweep)
    refusals = {answer for answer in answers if isinstance(answer, str)}
    assert refusals == {contradiction.message for contradiction in CONTRADICTIONS}


def bidding_so_far(chance):
    """Rules with an Alt. format, a hand with some bids in it, and the seat that bid last."""
    rules = {"alt": chance.choice(list(SETTINGS["alt"].choices)), "suicide_least": chance.choice([None, 4])}
    bids = {}
    for _ in range(chance.randint(1, 4)):
        seat = chance.choice([seat for seat in "NESW" if seat not in bids])
        bids[seat] = random_bid(chance, read_rules(rules))
    return [rules, {"bids": bids}, seat]


def doubt_answer(question):
    rules, hand, seat = question
    return doubt_about(read_hand(hand, ""), seat, read_rules(rules))


def test_doubts_about_bids():
    chance = random.Random(3)
    sweep = [bidding_so_far(chance) for _ in range(3000)]
    compare_twins("doubts", doubt_answer, tapes(16).map(bidding_so_far), sweep)


def paper_answer(sheet):
    paper = vars(lay_out("a-sheet-id", sheet))
    return {
        name: value
        for name, value in paper.items()
        if name not in ("title", "team_bids", "edition", "signed_on_paper", "result_only")
    }


def sheet_answer(entries):
    sheet = None
    held = []
    for entry in entries:
        sheet, reason = take(sheet, entry)
        held.append(reason)
    return {
        "held": held,
        "sheet": dataclasses.replace(sheet, steps=[step.entry.id for step in sheet.steps], log=len(sheet.log)),
        "result": sheet.play.result,
        "statement": statement_of(sheet.play),
        "people": [seated(sheet), seated(sheet, 2), substitutions(sheet)],
        "missed": [describe_insertion(sheet, sheet, 1), [whole_hand_in(conflict) for conflict in sheet.conflicts]],
        "paper": paper_answer(sheet),
        "conflicts": [describe_conflict(sheet, conflict) for conflict in sheet.conflicts],
        "hands": [[remarks_on(sheet.play, number), struck_in(sheet, number)] for number in (1, 2, 3)],
    }


def test_generated_sheets():
    chance = random.Random(4)
    sweep = [random_entries(chance, chance.randint(2, 60)) for _ in range(600)]
    answers = compare_twins("sheets", sheet_answer, entry_lists, sweep)
    applied = set()
    for entries, answer in zip(sweep, answers, strict=True):
        applied.update(entry["kind"] for entry, reason in zip(entries, answer["held"], strict=True) if not reason)
    assert applied == set(KINDS)


@pytest.mark.parametrize("path", generated_files(), ids=lambda path: path.name)
def test_the_generated_tables_are_current(path):
    assert path.read_text("utf-8") == generated_files()[path], "Run: python -m scripts.twin_tables"


def test_they_mirror_each_other_name_for_name():
    paths = [path for folder in ("rules", "ledger") for path in (ROOT / "sheets" / folder).glob("[a-z]*.py")]
    paths = [path for path in paths if path.stem not in (*MODULES_WITHOUT_TWINS, *WHOLLY_GENERATED)]
    tables, *twins = ask_twin("exports", ["rules/tables.js", *(f"{path.parent.name}/{path.stem}.js" for path in paths)])
    for path, twin in zip(paths, twins, strict=True):
        module = importlib.import_module(f"sheets.{path.parent.name}.{path.stem}")
        source = inspect.getsource(module)
        for name in re.findall(r"^def ([a-z]\w*)", source, re.MULTILINE):
            assert camel_case(name) in twin or name in NAMES_WITHOUT_TWINS
        for name in re.findall(r"^([A-Z][A-Z_]+)\b", source, re.MULTILINE):
            if name in NAMES_WITHOUT_TWINS:
                continue
            value = plain(getattr(module, name))
            if name.endswith("SETTINGS"):
                value = {key: without_nulls(setting) for key, setting in value.items()}
            assert (tables | twin)[name] == value


def without_nulls(setting):
    return {field: value for field, value in setting.items() if value is not None}
