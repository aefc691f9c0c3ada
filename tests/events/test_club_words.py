from tests.support.pdf import pages_of

DECK = "Both jokers & the <b>two</b> of diamonds are trumps."
CONDUCT = "Table talk costs three books."


def test_the_clubs_words_reach_the_rule_sheet_the_table_and_the_dispute(weekend, cup):
    weekend.post("/host/events/1/club-words", deck=DECK, conduct=CONDUCT)
    assert DECK in " ".join(pages_of(weekend.client.get(f"{cup.path}/rules.pdf").data))
    assert weekend.table(1).news["room"]["club_words"] == {"deck": DECK, "conduct": CONDUCT}
    assert CONDUCT in weekend.get(f"/host/disputes/{weekend.open_dispute(1, '')}/rules")
    assert CONDUCT in weekend.post("/host/games/1/dispute", kind="table-talk")


def test_words_past_the_limit_are_refused_and_kept(desk):
    page = desk.post("/host/events/1/club-words", deck="x" * 601)
    assert "600" in page.alerts[0]
    assert page.field("The deck and jokers").value == "x" * 601
