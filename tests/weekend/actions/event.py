"""The event itself, and its table cards."""

from tests.weekend.actions.games import new_game
from tests.weekend.actions.registry import do, host_action, not_at_random
from tests.weekend.desk import form_on
from tests.weekend.room import BOARD


@host_action()
def change_event(room):
    name = f"Sample Open {room.dice.randint(1, 99)}"
    return form_on(room, f"{BOARD}/details", "change_event", at_random=False, name=name)


@host_action()
def put_event_away(room):
    return form_on(room, f"{BOARD}/details", "put_event_away")


@host_action()
def bring_event_back(room):
    if not room.stored.row("events", 1).put_away:
        do(room, put_event_away)
    return form_on(room, f"{BOARD}/details", "bring_event_back")


@host_action()
def hide_needs(room):
    return form_on(room, f"{BOARD}/details", "hide_needs")


@host_action()
def show_needs(room):
    if not room.stored.row("events", 1).needs_hidden:
        do(room, hide_needs)
    return form_on(room, f"{BOARD}/details", "show_needs")


@host_action()
def choose_word_for_tricks(room):
    return form_on(room, f"{BOARD}/details", "choose_word_for_tricks")


@host_action()
def change_club_words(room):
    return form_on(room, f"{BOARD}/club-words", "change_club_words", deck="Both jokers are trumps.")


@host_action()
def confirm_card_address(room):
    return form_on(room, f"{BOARD}/cards", "confirm_card_address", address="http://venue.test:5213")


@host_action()
def replace_card_code(room):
    do(room, confirm_card_address)
    return form_on(room, f"{BOARD}/cards", "replace_card_code")


@host_action()
def give_tables(room):
    new_game(room)
    return form_on(room, f"{BOARD}/print", "give_tables")


@host_action()
def tell_the_room(room):
    return form_on(room, f"{BOARD}/announcement", "tell_the_room", announcement=f"Lunch at {room.dice.randint(1, 99)}")


@host_action()
def set_app_address(room):
    return form_on(room, f"{BOARD}/no-network", "set_app_address", address=_an_address(room))


@host_action()
def set_results_address(room):
    return form_on(room, f"{BOARD}/finish", "set_results_address", address=_an_address(room))


def _an_address(room):
    return f"https://club.example/{room.dice.randint(1, 99)}/"


@not_at_random
def use_rule_set(room):
    return form_on(room, f"{BOARD}/rule-sets", "use_rule_set")


@not_at_random
def make_event(room):
    return form_on(room, "/host/events", "make_event", at_random=False, name=f"Sample {room.dice.randint(1, 9999)}")
