"""What a double click opens, and a new password for a host who is locked out.

Whoever can start the program can read its data, so the browser that it opened may choose any host a new password.
That browser is known by the one-use secret in its link as well as by its address, which a proxy could share.
"""

from flask import g, redirect, render_template, session, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form, PasswordField, SelectField

from sheets.admin import accounts
from sheets.rules.reading import InvalidError
from sheets.store.queries.hosts import all_hosts
from sheets.web.host.action import Done, form_action, form_for, submitted
from sheets.web.host.gate import WELCOME_PERMIT, begin_session, blueprint
from sheets.web.laptop import laptop
from sheets.web.secure_desk import is_laptops_own_browser


class NewPasswordForm(Form):
    name = SelectField("Your name", choices=lambda: [(host.name, host.name) for host in all_hosts()])
    password = PasswordField("New password", default="")


def _may_choose_password() -> bool:
    welcome = laptop().welcome
    return welcome is not None and is_laptops_own_browser() and welcome.honours(session.get(WELCOME_PERMIT, ""))


@blueprint.get("/welcome/<token>")
def welcome(token: str) -> ResponseReturnValue:
    link = laptop().welcome
    permit = link.use(token) if link and is_laptops_own_browser() else None
    if permit and "host" not in g:
        if laptop().first_invitation and not all_hosts():
            return redirect(url_for(".join_page", token=laptop().first_invitation))
        session[WELCOME_PERMIT] = permit
    return redirect(url_for(".home"))


@blueprint.get("/forgotten")
def forgotten_page() -> str:
    form = form_for(NewPasswordForm) if _may_choose_password() else None
    return render_template("host/admin/forgotten.html", form=form)


def _name_and_hash() -> tuple[str, str]:
    if not _may_choose_password():
        raise InvalidError("No password was changed, because this page was not opened by the program.")
    form = submitted(NewPasswordForm)
    return form.name.data, accounts.hash_password(form.password.data or "")


@blueprint.post("/forgotten")
@form_action(forgotten_page, prepare=_name_and_hash, once_only=False)  # Each answer needs its own cookie.
def choose_password(name_and_hash: tuple[str, str]) -> Done:
    begin_session(accounts.set_password(*name_and_hash))
    return Done(
        "chose a new password on the laptop.",
        notice="Your password is changed, and your other devices are signed out.",
        then=url_for(".home"),
    )
