"""Weekends played at random through the real routes (machine.py).

For a long run, say how many: `SPADES_SHEETS_WEEKENDS=30 pytest tests/weekend`.
When one fails, its captured output lists every request, step by step.
"""

import os

import pytest

from tests.weekend.actions import HOST_ACTIONS, LEFT_OUT, NOT_AT_RANDOM
from tests.weekend.machine import play

MORE_WEEKENDS = int(os.environ.get("SPADES_SHEETS_WEEKENDS", "0"))


def test_every_host_action_is_in_the_weekend_or_has_a_reason_not_to_be(app):
    rules = [rule for rule in app.url_map.iter_rules() if "POST" in rule.methods and rule.rule.startswith("/host")]
    routes = {rule.endpoint.removeprefix("host.") for rule in rules}
    assert routes - LEFT_OUT == {action.__name__ for action in [*HOST_ACTIONS, *NOT_AT_RANDOM]}
    assert routes >= LEFT_OUT


def test_a_weekend_in_which_every_host_action_is_done(new_room):
    weekend = play(new_room, number=0, steps=30)
    not_done = weekend.try_each(list(dict.fromkeys(HOST_ACTIONS)))
    weekend.end()
    # A weekend can rule an action out: the champions, say, may be drawn with no bye to fill.
    for number in range(3):
        if not_done:
            not_done = play(new_room, number, steps=1).try_each(not_done)
    assert not not_done


if MORE_WEEKENDS:

    @pytest.mark.parametrize("number", range(1, MORE_WEEKENDS + 1))
    def test_a_longer_weekend(new_room, number):
        play(new_room, number, steps=120).end()
