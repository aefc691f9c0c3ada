"""No name on any printout is under 10 pt, or cut short."""

import pytest

from tests.support.pdf import pages_of, sizes_of

HANDLE = "Spademaster"


def name_of(number):
    return f"{HANDLE} of the Long Suits {number}"


@pytest.fixture
def cup(weekend):
    roster = "Name,Partner\n" + "".join(f"{name_of(number)},{name_of(number ^ 1)}\n" for number in range(34))
    weekend.upload_roster(roster.encode()).press("Import these")
    cup = weekend.make("Cup", draw="double")
    cup.post("teams/usual", ticked=list(range(19, 53, 2)))
    cup.draw()
    return cup


def test_long_names_are_whole_and_large_enough_on_every_printout(weekend, cup):
    [game] = cup.publish(1)
    assert "First dealer" not in pages_of(weekend.client.get(f"/host/games/{game}.pdf").data)[0]
    weekend.finish(game, HANDLE)
    cup.publish(2)
    weekend.post("/host/paper-size", value="a4")
    links = [link["href"] for link in weekend.get("/host/events/1/print").tag.select("a[href*='.pdf']")]
    assert {"/room/1/pairings.pdf", f"{cup.public}.pdf"} <= {link.partition("?")[0] for link in links}
    others = [f"/host/games/{game}.pdf", "/host/events/1/tags.pdf?stock=90x54", "/host/events/1/results.pdf"]
    printed = {path: weekend.client.get(path).data for path in [*links, *others]}
    named = {path: sizes for path, pdf in printed.items() if (sizes := sizes_of(HANDLE, pdf))}
    assert len(named) >= 8, list(named)
    assert {path: min(sizes) for path, sizes in named.items() if min(sizes) < 10} == {}
    assert not [path for path, pdf in printed.items() if "…" in "".join(pages_of(pdf))]
    bracket = " ".join(pages_of(weekend.client.get(f"{cup.public}.pdf").data))
    assert all(f"{name_of(number)} & {name_of(number + 1)}" in bracket for number in range(0, 34, 2))
    [signed] = pages_of(printed[f"/host/games/{game}.pdf"])
    assert ", game 1, table 1" in signed


@pytest.mark.parametrize("dealer", ["MommaWomanWow11", "Queen-of-Diamonds-and-Hearts"])
def test_a_dealers_handle_breaks_only_at_a_hyphen(weekend, dealer):
    weekend.post("/host/events/1/games", round="Round 1", games=f"Ace & Trey v Deuce & {dealer}")
    weekend.finish(1, "Ace")
    [page] = pages_of(weekend.client.get("/host/games/1.pdf").data)
    assert f"1 {dealer} 4 3" in page.replace("- ", "-")
