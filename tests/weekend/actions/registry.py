"""The list of host actions. The test fails if a route that takes a form is neither in it nor in LEFT_OUT.

An action is a function under `@host_action`, with the name of its route's function. It finds something to act on,
first bringing that about if it is rare, and returns the form, filled in but not sent:

    @host_action()
    def mark_away(room):
        return form_on(room, game_in_play(room).path, "mark_away")
"""

from tests.weekend.desk import send
from tests.weekend.dice import NothingToDoError

HOST_ACTIONS = []
NOT_AT_RANDOM = []
"""Actions that would upset the weekend's checks. Only the benchmark does them."""

_REASONS_TO_LEAVE_OUT = {
    "They are about the hosts' accounts, and touch no game.": [
        *("sign_in", "sign_out", "join", "invite_host", "remove_host", "change_password", "choose_password"),
        *("offer_sign_in", "enter", "end_sign_in"),
    ],
    "They are about the installation, or follow a restore.": [
        *("download_backup", "allow_visitors", "note_restore", "set_stray_aside", "import_archive"),
        *("choose_address", "try_phones_again", "stop_program", "upload_backup", "restore_backup"),
        *("choose_second_place", "clear_visitors_games", "choose_paper_size", "save_rule_set", "remove_rule_set"),
    ],
    "They only print.": ["print_sheets", "print_public_book", "make_website"],
    "They only read a picture.": ["read_carried", "read_frame"],
}
LEFT_OUT = {name for names in _REASONS_TO_LEAVE_OUT.values() for name in names}


def host_action(weight=1):
    def register(function):
        HOST_ACTIONS.extend([function] * weight)
        return function

    return register


def not_at_random(function):
    NOT_AT_RANDOM.append(function)
    return function


def do(room, action, *arguments):
    """One action on the way to another. If it is refused, the step is given up."""
    if not send(room, action(room, *arguments)):
        raise NothingToDoError
