"""No key but the scorekeeper's can fill a sheet, and a table's card cannot fill the disk."""

from sheets.common.codes import new_secret
from sheets.desk.events.setup import cards
from sheets.disputes import calls
from sheets.sync import allowances
from tests.support import inside
from tests.support.api import Caller
from tests.support.desk import EventTable


def send_padding(phone, size=20_000):
    """One request for the score, padded. Returns the answer."""
    entry = {"id": new_secret(), "v": 1, "kind": "pen", "at": 0, "phone": phone.phone, "padding": "x" * size}
    return phone.caller.post("sync", entries=[entry])


def statuses_of_padding(phone, times):
    return [send_padding(phone).status_code for _ in range(times)]


def test_asking_keys_are_limited_singly_and_together_and_crowd_out_nobody(desk, table, client):
    card = desk.card(1)
    strangers = [EventTable(client, card, 1, f"stranger-{number}", playing=True) for number in range(5)]
    assert [statuses_of_padding(stranger, 2) for stranger in strangers] == [[200, 422]] * 4 + [[422, 422]]
    assert "all that they may" in send_padding(strangers[-1]).json["message"]
    standby = EventTable(client, card, 1, "phone-two", playing=True)
    standby.caller = Caller(client)
    standby.caller.post("codes", code=table.news["code"])
    assert statuses_of_padding(standby, 16) == [200] * 14 + [422] * 2
    assert table.play((4, 3, 3, 2), 8).scores == (71, 50)


def test_what_others_store_takes_nothing_from_the_tables_allowance(desk, table, client, monkeypatch):
    inside.limit_entries_on_a_sheet(monkeypatch, len(table.entries) + 5)
    stranger = EventTable(client, desk.card(1), 1, "phone-two", playing=True)
    assert [send_padding(stranger, 1).status_code for _ in range(10)] == [200] * 10
    assert table.play((4, 3, 3, 2), 8).scores == (71, 50)
    assert "This sheet is full" in send_padding(table, 1).json["message"]


def test_a_former_scorekeepers_longest_game_arrives_whole(desk, table, client, wait):
    wait(1)
    second = EventTable(client, desk.card(1), 1, "phone-two", playing=True)
    second.write("pen")
    second.sync()
    for first_hand in range(1, 201, 40):
        hands = range(first_hand, first_hand + 40)
        late = [table.write("bid", hand=hand, seat=seat, bid=3) for hand in hands for seat in "NESW"]
        late += [table.write("tricks", hand=hand, tricks={"NS": 7, "EW": 6}) for hand in hands]
        news = table.caller.post("sync", entries=late).json
        assert [entry["id"] for entry in news["entries"][-200:]] == [entry["id"] for entry in late]


def test_keys_of_each_kind_are_limited(desk, table, client, monkeypatch):
    monkeypatch.setattr(allowances, "MAX_KEYS_OF_A_KIND", 2)
    claim = {"code": desk.card(1), "game": 1, "phone": "phone-two", "playing": True}
    assert [Caller(client).post("claims", **claim).status_code for _ in range(3)] == [200, 200, 422]
    assert [Caller(client).post("codes", code=table.news["code"]).status_code for _ in range(2)] == [200, 422]
    recovery = {"sheet": table.caller.sheet_id, "code": table.news["code"]}
    assert Caller(client).post("sync", claim=recovery).status_code == 422


def test_a_game_is_given_back_only_so_often_and_its_old_sheets_take_little(desk, client):
    card = desk.card(1)
    for _ in range(cards.MAX_TIMES_GIVEN_BACK):
        table = EventTable(client, card, 1)
        assert table.caller.post("release").status_code == 200
        assert statuses_of_padding(table, 6) == [200] * 5 + [422]
    assert "A host can release it" in EventTable(client, card, 1).caller.post("release").json["message"]


def test_a_sheet_cannot_be_filled_first_and_then_given_back(table):
    assert statuses_of_padding(table, 6) == [200] * 6
    assert table.caller.post("release").status_code == 422


def test_calls_are_limited(table, monkeypatch):
    monkeypatch.setattr(calls, "MAX_CALLS_A_GAME", 2)
    statuses = []
    for _ in range(3):
        statuses.append(table.caller.post("calls").status_code)
        table.caller.post("calls", cancel=True)
    assert statuses == [200, 200, 422]
