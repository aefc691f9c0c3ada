"""A game's players: their names, absences and substitutes."""

from sheets.desk.events import renaming, seating
from sheets.desk.events.games import sheet_of, title_of
from sheets.desk.events.registration.roster import register_if_new
from sheets.desk.events.weekends import game_of
from sheets.desk.tournaments import substitutes
from sheets.ledger.absences import seated
from sheets.rules.reading import InvalidError, read_choice
from sheets.rules.seats import SEATS, Seat
from sheets.store.event_models import ScheduledGame
from sheets.web.host.action import Done, button_action, button_value, confirmation, form_action, submitted
from sheets.web.host.games.forms import NamesForm, SubstituteForm
from sheets.web.host.games.page import game_address, game_page, get_game
from sheets.web.host.gate import blueprint, host_name


def _name_in(game: ScheduledGame, seat: Seat) -> str:
    return seated(sheet_of(game)).players[seat]


@blueprint.post("/games/<int:game_id>/names")
@form_action(game_page)
def correct_names(game_id: int) -> Done:
    game = get_game(game_id)
    old_title = title_of(game)
    renaming.correct_names(game, host_name(), submitted(NamesForm, sheet_of(game)).players, confirmation())
    return Done(f"corrected the names of {old_title} to {title_of(game)}.")


@blueprint.post("/games/<int:game_id>/away")
@button_action(game_address)
def mark_away(game_id: int) -> Done:
    game = get_game(game_id)
    seat = read_choice(button_value(), "seat", SEATS)
    seating.mark_away(game, host_name(), seat)
    return Done(f"marked {_name_in(game, seat)} as away from {title_of(game)}.")


@blueprint.post("/games/<int:game_id>/back")
@button_action(game_address)
def mark_back(game_id: int) -> Done:
    game = get_game(game_id)
    seat = read_choice(button_value(), "seat", SEATS)
    seating.mark_back(game, host_name(), seat, confirmation())
    return Done(f"marked {_name_in(game, seat)} as back at {title_of(game)}.")


@blueprint.post("/games/<int:game_id>/substitute")
@form_action(game_page)
def seat_substitute(game_id: int) -> Done:
    game = get_game(game_id)
    form = submitted(SubstituteForm, sheet_of(game))
    seat = read_choice(form.seat.data, "The seat", SEATS)
    if game_of(game).match:
        register_if_new(game.event_id, form.name.data, confirmation())
    absent = _name_in(game, seat)
    old_title = title_of(game)
    sheet = sheet_of(game)
    first = form.first.number
    if first is None and sheet.play.result.outcome and not sheet.play.game.hands:
        first = 1
    if first is None and (form.last.number or sheet.play.result.outcome):
        raise InvalidError("Say which hand was the substitute's first.")
    if first is None:
        substitutes.seat_substitute(game, host_name(), seat, form.name.data, confirmation())
        return Done(f"seated {_name_in(game, seat)} in place of {absent} at {old_title}.")
    substitutes.record_spell(game, host_name(), seat, form.name.data, first, form.last.number)
    hands = f"in hands {first} to {form.last.number}" if form.last.number else f"from hand {first}"
    return Done(f"recorded that {form.name.data} sat in {hands} of {old_title}.")
