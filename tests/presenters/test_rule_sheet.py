import random
from dataclasses import replace

from sheets.presenters.rule_sheet import rule_sheet
from sheets.presenters.rules_summary import rules_text
from sheets.printing.blank import blank_for_event
from sheets.printing.pdf import blank_sheets_pdf, rule_sheet_pdf
from sheets.rules.settings import read_rules
from tests.support.generated import random_rules
from tests.support.pdf import pages_of


def test_any_rules_have_a_worked_example_and_the_most_fit_one_page():
    chance = random.Random(1)
    many = [read_rules(random_rules(chance)) for _ in range(400)]
    blank = blank_for_event("Sample Open", replace(max(many, key=lambda rules: len(rules_text(rules))), hands=None))
    assert len(pages_of(blank_sheets_pdf([blank], "letter"))) == 1
    sheets = [rule_sheet("W" * 132, rules) for rules in many]
    longest = max(sheets, key=lambda sheet: len(str(sheet)))
    assert [len(pages_of(rule_sheet_pdf(longest, size))) for size in ("letter", "a4")] == [1, 1]


def test_the_sample_hands_are_bid_as_the_format_allows():
    def workings(alt):
        return [example.working for example in rule_sheet("Sample", read_rules({"alt": alt})).examples]

    assert not any("nil" in working for working in workings("bid-3"))
    assert all("nil" in working for working in workings("suicide")[:3])
    assert "8" in workings("4-or-nil")[0]
