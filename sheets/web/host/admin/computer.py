"""The computer that the desk runs on: whether phones can reach it, and stopping."""

import sys
import threading

from flask import current_app, render_template, url_for

from sheets.admin import reach
from sheets.admin.backups import second_place_trouble
from sheets.admin.site import reaches_only_this_computer
from sheets.common.errors import require_confirmation
from sheets.desk.events.current import current_event
from sheets.presenters.qr import qr_image
from sheets.rules.reading import InvalidError
from sheets.store.queries.games import open_rounds
from sheets.web.data import backup_places
from sheets.web.host.action import Done, back_to, button_action, button_value, confirmation
from sheets.web.host.gate import blueprint
from sheets.web.laptop import is_asked_on_the_laptop, laptop
from sheets.web.links import public_link
from sheets.web.secure_desk import secure_desk_address

_SECONDS_TO_SEND_THE_LAST_PAGE = 1


@blueprint.get("/phones")
def phones_page() -> str:
    address = public_link("")
    link = public_link(url_for("reach.hello_page"))
    return render_template(
        "host/admin/phones.html",
        event=current_event(),
        link=link,
        qr=qr_image(link),
        has_reached=reach.has_reached(reach.Port.TABLES),
        has_reached_desk=reach.has_reached(reach.Port.DESK),
        desk_address=secure_desk_address(address),
        has_no_network=reaches_only_this_computer(address),
        others=[other for other in laptop().addresses() if other != address],
        system=sys.platform,
    )


@blueprint.post("/phones/address")
@button_action(back_to(".phones_page"))
def choose_address() -> Done:
    address = button_value()
    if address not in laptop().addresses():
        raise InvalidError("This computer no longer has that address.")
    reach.choose_address(address)
    return Done(f"chose {address} as the address for phones.", notice="Now scan the new code.")


@blueprint.post("/phones/again")
@button_action(back_to(".phones_page"))
def try_phones_again() -> Done:
    reach.forget_reached()
    return Done("began another test of whether phones can reach the desk.", notice="Scan the code again.")


@blueprint.app_template_global()
def may_stop() -> bool:
    return laptop().has_no_terminal and is_asked_on_the_laptop()


@blueprint.post("/stop")
@button_action(back_to(".more_page"))
def stop_program() -> Done:
    if not may_stop():
        raise InvalidError("Spades Sheets can be stopped only on the computer that runs it.")
    if open_rounds():
        warning = "Games are still open. Their phones will keep the score, and send it once you start again."
        require_confirmation([warning], confirmation())
    return Done("stopped Spades Sheets.", answer=_last_page)


def _last_page() -> str:
    current_app.extensions["backups"].make_if_behind()
    threading.Timer(_SECONDS_TO_SEND_THE_LAST_PAGE, laptop().stopping.set).start()
    return render_template("host/admin/stopped.html", second_trouble=second_place_trouble(backup_places()))
