from sheets.ledger.fingerprint import currency, edition, fingerprint, grouped
from sheets.ledger.signing import statement_of
from tests.support.games import HostedPen, finished, hand


def test_a_fingerprint_is_fixed_for_good():
    assert grouped(fingerprint("sample-sheet", statement_of(finished().sheet.play))) == "022T-Q3TA"


def test_an_edition_changes_with_all_that_is_printed_and_a_fingerprint_only_with_the_score():
    pen, editions = HostedPen({"hands": 1}), set()
    for deed in (
        lambda: pen.bid(4),
        lambda: (pen.write("away", seat="N"), pen.host("substitute", seat="N", name="Sam")),
        lambda: pen.write("bid", hand=9, seat="N", bid=1),
        lambda: pen.write("correct", hand=1, to=hand((4, 3, 3, 2), 7)),
        lambda: [pen.write("correct", hand=1, to=hand((4, 3, 3, 2), took)) for took in (8, 7)],
        lambda: pen.rule("none"),
    ):
        deed()
        editions.add(edition(pen.sheet))
    assert len(editions) == 6
    printed = fingerprint("id", statement_of(pen.sheet.play)), edition(pen.sheet)
    assert (currency("id", pen.sheet, *printed), currency("other", pen.sheet, *printed)) == ("current", "outdated")
    pen.sign("N")
    assert currency("id", pen.sheet, *printed) == "same-score"
