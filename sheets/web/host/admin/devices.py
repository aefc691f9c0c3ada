"""A host's devices: signing a phone in by a code on the laptop, and ending any sign-in."""

from flask import render_template, session, url_for

from sheets.admin import accounts, reach
from sheets.presenters.qr import qr_image
from sheets.web.host.action import Done, back_to, button_action, button_value
from sheets.web.host.gate import begin_session, blueprint, host_name
from sheets.web.host.once import secret_of_request
from sheets.web.laptop import laptop
from sheets.web.links import desk_link

_CODE_ON_SHOW = "sign_in_code"


@blueprint.post("/my-phone")
@button_action(back_to(".hosts_page"))
def offer_sign_in() -> Done:
    desk_link("")  # Raises if no phone could use it.
    session[_CODE_ON_SHOW] = secret_of_request()
    accounts.offer_sign_in(session[_CODE_ON_SHOW], host_name())
    return Done("made a code to sign in their phone.", then=url_for(".my_phone_page"), notice="Now take your phone.")


@blueprint.get("/my-phone")
def my_phone_page() -> str:
    token = session.get(_CODE_ON_SHOW, "")
    link = desk_link(url_for(".enter_page", token=token)) if accounts.host_offered_sign_in(token) else None
    return render_template(
        "host/admin/my_phone.html",
        link=link,
        qr=qr_image(link) if link else None,
        minutes=accounts.SIGN_IN_CODE_MINUTES,
        has_reached=bool(token) and reach.has_reached(reach.Port.DESK),
        own_certificate=laptop().https_port is not None,
    )


@blueprint.get("/enter/<token>")
def enter_page(token: str) -> str:
    """It asks for a tap, so that an app which only previews the link does not use it up."""
    return render_template("host/admin/enter.html", name=accounts.require_sign_in_code(token).name)


def _sign_in_address(token: str) -> str:
    return url_for(".sign_in_page")


@blueprint.post("/enter/<token>")
@button_action(_sign_in_address)
def enter(token: str) -> Done:
    begin_session(accounts.use_sign_in_code(token))
    reach.note_reached(reach.Port.DESK)
    return Done("signed in on their phone.", then=url_for(".home"))


@blueprint.post("/hosts/devices/end")
@button_action(back_to(".hosts_page"))
def end_sign_in() -> Done:
    accounts.end_session(button_value())
    return Done("signed out a device.")
