"""What comes by camera: the photo of a game's signed paper, and a sheet on a phone's screen."""

from tests.support.carrying import codes_of
from tests.support.photos import PHOTO
from tests.weekend.actions.games import any_game, new_game
from tests.weekend.actions.registry import do, host_action
from tests.weekend.desk import form_in, form_on
from tests.weekend.room import BOARD
from tests.weekend.tables import phone_at


@host_action()
def attach_photo(room, game=None):
    game = game or any_game(room, lambda game: game.counts)
    return form_on(room, f"{game.path}/photo", "attach_photo", photo=PHOTO)


def page_with_a_photo(room):
    game = any_game(room, lambda game: game.counts)
    if not any(photo.sheet_id == game.row.sheet_id for photo in room.stored["photos"]):
        do(room, attach_photo, game)
    return f"{game.path}/photo"


@host_action()
def turn_photo(room):
    return form_on(room, page_with_a_photo(room), "turn_photo")


@host_action()
def remove_photo(room):
    return form_on(room, page_with_a_photo(room), "remove_photo")


@host_action()
def accept_carried(room):
    """The phone stays offline, and sends the same entries whenever it comes back."""
    phone = phone_at(room, new_game(room))
    phone.sync()
    phone.is_online = False
    phone.finish_game()
    phone.sign("N")
    phone.sign("E")
    sheet_id = room.stored.row("games", phone.game_id).sheet_id
    codes = codes_of(phone.caller, phone.outbox, phone.log, sheet_id=sheet_id)
    return form_in(room, room.dice.one_of(room.hosts).post(f"{BOARD}/carried", code=codes), "accept_carried")
