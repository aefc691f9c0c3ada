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

_REASONS_TO_LEAVE_OUT = {
    "They are about the hosts' accounts, and touch no game.": [
        *("sign_in", "sign_out", "join", "invite_host", "remove_host", "change_password", "choose_password"),
        *("offer_sign_in", "enter", "end_sign_in"),
    ],
    "They are about the installation, or follow a restore.": [
        *("download_backup", "allow_visitors", "note_restore", "set_stray_aside", "import_archive"),
        *("choose_address", "try_phones_again", "stop_program", "upload_backup", "restore_backup"),
        *("choose_second_place", "clear_visitors_games"),
    ],
    "They only print, or keep rules for later.": ["print_sheets", "save_rule_set", "use_rule_set", "remove_rule_set"],
    "They only read a picture.": ["read_carried", "read_frame"],
    "They only say where QR codes lead, or print.": [
        "set_app_address",
        "set_results_address",
        "print_public_book",
        "make_website",
    ],
    "It only shows a line to the room.": ["tell_the_room"],
    "They only say which rule a dispute is under.": ["choose_clause", "mark_precedent"],
    "It takes a whole game typed under totals that differ.": ["use_the_hands"],
    "It only sets the size of the PDFs.": ["choose_paper_size"],
    "They change who a name is, by which the checks know people.": [
        "erase_player",
        "join_records",
        "register_returning",
    ],
    "It takes a second phone that was out of reach.": ["put_in_other_hand"],
    "The weekend begins with them.": ["make_event", "import_roster"],
}
LEFT_OUT = {name for names in _REASONS_TO_LEAVE_OUT.values() for name in names}


def host_action(weight=1):
    def register(function):
        HOST_ACTIONS.extend([function] * weight)
        return function

    return register


def do(room, action, *arguments):
    """One action on the way to another. If it is refused, the step is given up."""
    if not send(room, action(room, *arguments)):
        raise NothingToDoError
