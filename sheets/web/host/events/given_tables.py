"""Giving all of a round's games tables in one tap."""

from flask import request, url_for

from sheets.desk.events.paper import given_tables
from sheets.rules.words import count_of
from sheets.store.event_models import RoundOfPlay
from sheets.store.queries.rows import get_row
from sheets.web.host.action import Done, button_action
from sheets.web.host.gate import blueprint

blueprint.add_app_template_global(given_tables.games_with_no_table)


def _page_of_button(round_id: int) -> str:
    page = ".board_page" if "board" in request.form else ".print_page"
    return url_for(page, event_id=get_row(RoundOfPlay, round_id).event_id)


@blueprint.post("/rounds/<int:round_id>/tables")
@button_action(_page_of_button)
def give_tables(round_id: int) -> Done:
    round_ = get_row(RoundOfPlay, round_id)
    given = given_tables.give_tables(round_)
    warning = None
    if given.left_without:
        warning = f"No table was free for {count_of(given.left_without, 'game')}."
    return Done(f"gave tables to {count_of(given.placed, 'game')} of {round_.name}.", warning=warning)
