"""A sheet that walks to the desk as QR codes."""

import hashlib
import math
import random
import re

import pytest

from sheets.carrying import codes as reader
from sheets.ledger.replay import replay
from sheets.rules.reading import InvalidError
from tests.frozen.samples import FOLDER
from tests.support.api import Caller
from tests.support.carrying import codes_of, photo_of
from tests.support.games import Pen
from tests.support.generated import random_entries
from tests.support.node import ask_twin
from tests.support.pdf import pages_of
from tests.support.photos import PHOTO

READING = "/host/events/1/carried"
CURVE = [
    value
    for step in range(120)
    for value in (40 + 4 * step + int(30 * math.cos(step / 3)), 150 + int(90 * math.sin(step / 3)))
]


def signed_game(hands=2, players=None, **rules):
    pen = Pen({"hands": hands, **rules}, **({"players": players} if players else {}))
    for _ in range(hands):
        pen.play((4, 3, 3, 2), 7)
    pen.sign("N", strokes=[CURVE])
    pen.sign("E")
    return pen


def read(desk, code):
    return desk.get(f"/host/carried/{code}")


def test_a_game_that_the_server_never_saw_is_matched_scored_and_accepted_in_one_tap(desk, caller, run, tmp_path):
    desk.post("/host/data/visitors", value="")
    pen = signed_game()
    [code] = codes_of(caller, pen.entries)
    page = desk.post(READING, photo=photo_of(f"SPADES:{code}"))
    assert "Round 1, game 1 Ann & Cy against Bo & Di Ann & Cy win" in page
    assert "Unverified." in page
    assert page.alerts == []
    assert desk.client.get(f"/sheet/{caller.sheet_id}").status_code == 404, "looking stores nothing"

    assert "and accepted it" in page.press("Accept this sheet")
    [printed] = pages_of(desk.client.get("/host/games/1.pdf").data)
    assert "Signed by both teams. Accepted by Pat" in printed
    assert "Pat read this sheet from the table's phone, by QR code." in printed
    assert "140 to 102" in printed
    assert run("check", "--data", tmp_path / "data").status == 0


def test_a_home_game_with_the_same_names_is_unverified_and_replaces_no_play_unasked(desk, table, caller):
    table.finish().sync()
    [code] = codes_of(caller, signed_game().entries)
    assert "Unverified." in read(desk, code)
    asked = desk.page.press("Accept this sheet")
    assert "The game's own sheet: Ann & Cy 132, Bo & Di 110." in asked
    assert "The sheet that would replace it: Ann & Cy 140, Bo & Di 102." in asked
    assert "132 to 110" in desk.game(1)
    assert "and accepted it" in asked.press("Go on all the same")


def test_reading_it_twice_and_the_phone_getting_through_change_nothing(desk, caller):
    pen = signed_game()
    [code] = codes_of(caller, pen.entries)
    stale = read(desk, code)
    read(desk, code).press("Accept this sheet")
    stored = caller.stored()

    again = read(desk, code)
    assert "This sheet has already been accepted." in again
    assert "Accept this sheet" not in again.names("button")
    assert "already been accepted" in stale.press("Accept this sheet").alerts[0]
    news = caller.send(pen.entries).json
    assert len(news["entries"]) == len(stored)
    assert stored == caller.stored()
    assert {entry["id"] for entry in pen.entries} <= {entry["id"] for entry in stored}
    assert replay(stored).conflicts == ()


def test_a_claimed_game_that_lost_the_network_joins_its_own_sheet(desk, table):
    table.play((4, 3, 3, 2), 8).sync()
    log = list(table.entries)
    table.play((3, 3, 3, 3), 7)
    table.sign("N")
    table.sign("E")
    [code] = codes_of(table.caller, table.entries[len(log) :], log)
    read(desk, code).press("Accept this sheet")
    table.write("turn-in")
    sheet = table.sync()
    assert (sheet.hosted.accepted.host, sheet.conflicts, table.scores) == ("Pat", (), (132, 110))


def test_a_signature_on_a_score_that_a_ruling_changed_is_void_and_nothing_is_accepted(desk, table):
    table.play((4, 3, 3, 2), 8).sync()
    log = list(table.entries)
    desk.rule(hand=1, effect="adjust", team="EW", points=100)
    table.play((3, 3, 3, 3), 7)
    table.sign("N")
    table.sign("E")
    [code] = codes_of(table.caller, table.entries[len(log) :], log)
    page = read(desk, code)
    assert "Bo & Di win, 210 to 132. Not signed." in page
    assert "It is not accepted yet." in page.press("Bring it in, to look into")
    assert "already been brought in" in read(desk, code).press("Bring it in, to look into").alerts[0]


def test_the_winners_move_on_whichever_way_round_they_sat(weekend, cup, caller):
    pen = signed_game(1, {"N": "Gus", "S": "Hal", "E": "Annie", "W": "Bo"}, nil=50)
    page = read(weekend, codes_of(caller, pen.entries)[0])
    assert [alert.partition(".")[0] for alert in page.alerts] == [
        "The names are not quite those of this game",
        "It was scored under other rules",
        "Annie would count as Ann",
    ]
    page.press("Accept this sheet").press("Go on all the same")
    assert {name for name, points in weekend.points().items() if points} == {"Gus", "Hal"}


def test_a_sheet_with_strange_names_waits_for_the_host_to_choose(desk, caller):
    pen = signed_game(2, {"N": "Ace", "S": "Trey", "E": "Pip", "W": "Jack"})
    page = read(desk, codes_of(caller, pen.entries)[0])
    assert "No one game in play has these players." in page
    page = page.press("Put them side by side", {re.compile("^Game"): "Ed & Gus against Flo & Hal (Round 1)"})
    page.press("Accept this sheet").press("Go on all the same")
    assert "Ace & Trey win" in desk.game(2)


def test_a_long_game_comes_in_several_codes_in_any_order_or_as_a_file(desk, caller):
    pen = signed_game(12, target=None, lead=None)
    first, *others = codes = codes_of(caller, pen.entries)
    assert others
    page = desk.get(READING)
    for code in [*others, others[0]]:
        page = desk.post(READING, code=page_codes(page), photo=photo_of(f"SPADES:{code}"))
    assert "Now read code 1" in page
    assert page.alerts == []
    assert "Accept this sheet" in desk.post(READING, code=page_codes(page), photo=photo_of(f"SPADES:{first}"))
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        file = "".join(f"SPADES:{code}\r\n" for code in codes).encode(encoding)
        assert "Accept this sheet" in desk.post(READING, file=file)


def page_codes(page):
    return list({field["value"] for field in page.tag.find_all("input", attrs={"name": "code"})})


def made_up(packed):
    whole = bytes(32) + packed
    data = bytes([1, 0, 1]) + hashlib.sha256(whole).digest()[:4] + whole
    pairs = [data[start : start + 2] for start in range(0, len(data), 2)]
    return "".join(str(int.from_bytes(pair)).zfill(2 * len(pair) + 1) for pair in pairs)


def test_what_is_no_sheet_gets_a_plain_message(desk, caller):
    [code] = codes_of(caller, signed_game().entries)
    slipped = code[:200] + ("00000" if code[200:205] != "00000" else "00001") + code[205:]
    for sent, message in [
        ({"photo": PHOTO}, "No QR code can be made out"),
        ({"photo": b"not a picture"}, "not a JPEG"),
        ({"photo": photo_of("https://club.example/")}, "not a score sheet"),
        ({"file": b"Ann,Bo\n"}, "not a sheet"),
        ({"file": b"0" * 300_000}, "larger than any sheet"),
        ({"code": slipped}, "damaged"),
        ({"code": code[:-5]}, "damaged"),
        ({"code": "99999" * 20}, "damaged"),
        ({"code": "00512" + code[5:]}, "newer version"),
        ({"code": "1" * 5000}, "longer than the limit"),
        ({"code": made_up(bytes([254, 1] * 100))}, "nested too deeply"),
        ({"code": made_up(bytes([254, 255, 255, 255, 127]))}, "cut short"),
        ({"code": codes_of(Caller(None), signed_game().entries[1:])}, "cannot be started"),
    ]:
        page = desk.post(READING, **sent)
        assert (page.status, len(page.alerts)) == (400, 1), sent
        assert message in page.alerts[0]


def test_a_code_cannot_write_on_a_sheet_whose_secrets_it_lacks(desk, table, client):
    [code] = codes_of(Caller(client), signed_game().entries, sheet_id=table.caller.sheet_id)
    assert "not this game's recovery code" in read(desk, code).alerts[0]


def test_only_a_host_can_bring_one_in(desk, caller, visitor):
    [code] = codes_of(caller, signed_game().entries)
    page = read(visitor, code)
    assert page.path == "/host/sign-in"
    assert "Accept this sheet" in page.press("Sign in", {"Your name": "Pat", "Password": "sample password"})


def test_any_log_comes_through_whole_but_for_fractions_of_seconds_and_of_strokes():
    chance = random.Random(1)
    logs = [[entry for entry in random_entries(chance, 40) if is_plain(entry)] for _ in range(60)]
    copies = [{"id": "s" * 26, "key": "k" * 26, "code": None, "skew": 0, "log": [], "outbox": log} for log in logs]
    for log, texts in zip(logs, ask_twin("codes", copies), strict=True):
        entries = reader.read_sheet([reader.read_part(code) for code in texts]).entries
        assert entries == [{"pen": None, "phone": None, **entry, "at": entry["at"] // 1000 * 1000} for entry in log]
    assert sum(map(len, logs)) > 1000


def is_plain(entry):
    is_whole = type(entry.get("at")) is int and "v" in entry and "." not in str(entry)
    return is_whole and entry.get("kind") != "sign" and "strokes" not in entry


def test_bytes_at_random_are_refused_and_never_fail():
    chance = random.Random(2)
    for _ in range(3000):
        packed = bytes([254, 4, 252, 26, *b"s" * 26, 248, 248, 254, 2, 255]) + chance.randbytes(chance.randint(0, 30))
        with pytest.raises(InvalidError, match="holds no score sheet"):
            reader.read_sheet([reader.read_part(made_up(packed))])


def test_a_code_of_format_1_still_reads(desk):
    """An app on its own may never be updated."""
    page = desk.post(READING, file=(FOLDER / "carried-1.txt").read_bytes())
    assert "Ann & Cy win, 140 to 102" in page
    assert "Signed by both teams" in page


def carried_in_the_cup(weekend, caller, north="Ann"):
    pen = signed_game(hands=1, players={"N": north, "S": "Bo", "E": "Gus", "W": "Hal"})
    [code] = codes_of(caller, pen.entries)
    return read(weekend, code)


def test_a_ruling_with_no_effect_goes_onto_the_carried_sheet(weekend, cup, caller):
    weekend.rule(1, words="A reminder.")
    assert "and accepted it" in carried_in_the_cup(weekend, caller).press("Accept this sheet")
    assert "A reminder." in weekend.get(f"/sheet/{caller.sheet_id}")


def test_a_ruling_on_the_score_is_applied_and_the_sheet_waits_for_a_host(weekend, cup, caller):
    weekend.rule(1, hand=1, effect="adjust", team="NS", points=-50)
    page = carried_in_the_cup(weekend, caller)
    assert "A ruling would be applied" in page.alerts[0]
    assert "Gus & Hal win, 51 to 20" in page.press("Bring it in, to look into")


def test_a_ruling_that_cannot_be_carried_is_said_before_the_tap(weekend, cup, caller):
    weekend.rule(1, effect="forfeit", team="NS")
    page = carried_in_the_cup(weekend, caller)
    assert "has been ruled on" in page
    assert "Accept this sheet" not in page.names("button")


def test_a_substitute_seated_at_the_desk_is_missed_or_credited(weekend, cup, caller, client):
    weekend.post("/host/games/1/substitute", seat="N", name="Quin")
    assert "Quin was seated for Ann" in carried_in_the_cup(weekend, Caller(client)).alerts[0]
    page = carried_in_the_cup(weekend, caller, north="Quin")
    assert page.alerts == []
    page.press("Accept this sheet")
    assert (weekend.points()["Quin"], weekend.points().get("Ann", 0)) == (1, 0)


def test_a_stranger_and_a_paper_result_are_pointed_out(weekend, cup, caller):
    weekend.post("/host/games/1/result", NS=50, EW=71)
    weekend.post("/host/games/1/reopen")
    alerts = " ".join(carried_in_the_cup(weekend, caller, north="Zed").alerts)
    assert "Zed would count as Ann." in alerts
    assert "would be put aside: Ann & Bo 50, Gus & Hal 71." in alerts


def test_a_sheet_that_names_a_replaced_player_credits_the_one_that_it_names(weekend, cup, caller):
    replacing = {"In place of": "Ann", "Substitute, from the roster": "Quin"}
    weekend.get(f"{cup.team_path('Ann')}").press("Replace them", replacing)
    page = carried_in_the_cup(weekend, caller)
    assert "would get no credit" in page.alerts[0]
    page.press("Accept this sheet")
    assert (weekend.points()["Ann"], weekend.points().get("Quin", 0)) == (1, 0)


def test_a_sheet_that_was_corrected_and_signed_again_is_shown_whole_and_chosen(desk, caller):
    pen = signed_game()
    read(desk, codes_of(caller, pen.entries)[0]).press("Accept this sheet")
    pen.write("reopen")
    pen.write("correct", hand=2, to={"bids": dict.fromkeys("NESW", 3), "tricks": {"NS": 5, "EW": 8}})
    pen.sign("S"), pen.sign("W")
    assert "Bo & Di win, 113 to 10. Signed by both teams." in read(desk, codes_of(caller, pen.entries)[0])
    page = desk.page.press("Bring it in, to look into")
    assert "At the desk Ann & Cy win, 140 to 102." in page
    assert "Bo & Di win, 113 to 10" in page.press("Use this one")
    assert "Signed by both teams. Accepted by Pat" in desk.page
    assert "two versions" not in desk.page
