"""One game's time."""

from sheets.desk.events import table_time
from sheets.desk.events.games import title_of
from sheets.presenters.times import clock_time, zone_named
from sheets.rules.words import count_of
from sheets.store.event_models import ScheduledGame
from sheets.web.host.action import Done, button_action, confirmation, form_action, submitted
from sheets.web.host.games.forms import LastHandForm, MoreTimeForm
from sheets.web.host.games.page import game_address, game_page, get_game
from sheets.web.host.gate import blueprint, host_name


@blueprint.post("/games/<int:game_id>/more-time")
@form_action(game_page)
def give_more_time(game_id: int) -> Done:
    game = get_game(game_id)
    minutes = submitted(MoreTimeForm).minutes.number or 0
    table_time.give_more_time(game, host_name(), minutes)
    return Done(f"gave {count_of(minutes, 'more minute')} to {title_of(game)}{_until(game)}.")


@blueprint.post("/games/<int:game_id>/play-on")
@button_action(game_address)
def let_play_on(game_id: int) -> Done:
    game = get_game(game_id)
    table_time.let_play_on(game, host_name(), confirmation())
    return Done(f"let {title_of(game)} play on{_until(game)}.")


def _until(game: ScheduledGame) -> str:
    ends_at = table_time.time_ends_at(game)
    return f", until {clock_time(ends_at, zone_named(game.event.zone))}" if ends_at else ""


@blueprint.post("/games/<int:game_id>/call-time")
@button_action(game_address)
def call_time_at_table(game_id: int) -> Done:
    game = get_game(game_id)
    table_time.call_time(game, host_name())
    return Done(f"called time on {title_of(game)}.")


@blueprint.post("/games/<int:game_id>/last-hand")
@form_action(game_page)
def set_last_hand(game_id: int) -> Done:
    game = get_game(game_id)
    number = submitted(LastHandForm).after.number or 0
    table_time.set_last_hand(game, host_name(), number)
    return Done(f"decided that time ran out after {count_of(number, 'hand')} of {title_of(game)}.")
