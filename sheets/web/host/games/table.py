"""Where a game is played, which phone keeps its score, and whether it is played at all."""

from sheets.desk.events import corrections, schedule
from sheets.desk.events.games import title_of
from sheets.web.host.action import Done, button_action, button_value, form_action, submitted
from sheets.web.host.events.board import board_address
from sheets.web.host.games.forms import MoveForm
from sheets.web.host.games.page import game_address, game_page, get_game
from sheets.web.host.gate import blueprint, host_name


@blueprint.post("/games/<int:game_id>/move")
@form_action(game_page)
def move_game(game_id: int) -> Done:
    game = get_game(game_id)
    number = submitted(MoveForm, game).table.number
    schedule.move_game(game, number)
    place = f"table {number}" if number else "any table"
    return Done(f"moved {title_of(game)} to {place}.")


@blueprint.post("/games/<int:game_id>/kibitzers")
@button_action(game_address)
def set_kibitzers(game_id: int) -> Done:
    game = get_game(game_id)
    allowed = bool(button_value())
    schedule.set_kibitzers(game, allowed)
    return Done(f"{'allowed' if allowed else 'barred'} kibitzers at {title_of(game)}.")


@blueprint.post("/games/<int:game_id>/hand-over")
@button_action(game_address)
def hand_score_over(game_id: int) -> Done:
    game = get_game(game_id)
    corrections.hand_pen_over(game, host_name(), button_value() or None)
    return Done(f"let another phone keep the score of {title_of(game)}.")


@blueprint.post("/games/<int:game_id>/keep-pen")
@button_action(game_address)
def leave_score_with_phone(game_id: int) -> Done:
    game = get_game(game_id)
    corrections.keep_pen(game, host_name())
    return Done(f"left the score of {title_of(game)} with the phone that has it.")


@blueprint.post("/games/<int:game_id>/release")
@button_action(game_address)
def release_game(game_id: int) -> Done:
    game = get_game(game_id)
    schedule.release(game, host_name())
    return Done(f"released {title_of(game)} for another table to take.")


@blueprint.post("/games/<int:game_id>/remove")
@button_action(game_address)
def remove_game(game_id: int) -> Done:
    game = get_game(game_id)
    title = title_of(game)
    schedule.remove_game(game)
    return Done(f"removed the game {title}.", then=board_address(game.event_id))
