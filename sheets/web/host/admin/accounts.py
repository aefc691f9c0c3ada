"""Signing in and out, inviting hosts, and the log."""

from dataclasses import dataclass

from flask import g, render_template, request, url_for
from wtforms import Form, PasswordField

from sheets.admin import accounts
from sheets.common.names import folded
from sheets.common.now import DAY_MS, now_ms
from sheets.desk.events.current import current_event
from sheets.presenters.qr import qr_image
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.reading import InvalidError
from sheets.store.host_models import Host
from sheets.store.queries.hosts import all_hosts, sessions_of
from sheets.store.queries.rows import get_row
from sheets.web.guesses import Limit, address_of_client, limited
from sheets.web.host.action import Done, back_to, button_action, form_action, form_for, submitted
from sheets.web.host.forms.fields import line
from sheets.web.host.gate import begin_session, blueprint, end_session, host_name, page_wanted, session_digest
from sheets.web.host.once import secret_of_request
from sheets.web.links import desk_link


def _guesser() -> str:
    """Who is giving a password. A host who is signed in is counted alone, since players may share the address."""
    return f"host {g.host}" if "host" in g else f"address {address_of_client()}"


def _guesser_and_name() -> str:
    return f"{_guesser()} {folded(request.form.get('name', ''))[:MAX_NAME]}"


def _guesser_of_own_password() -> str:
    return f"the own password of {_guesser()}"


# No limit is by name alone, or anyone anywhere could keep a host out. Nor does an address have one by the hour:
# it could be used up in minutes, and would keep every host at that address out for the rest of it.
_limit_signing_in = limited(
    Limit(5, 1, _guesser_and_name), Limit(30, 60, _guesser_and_name), Limit(20, 1, _guesser), wrong_statuses=[400]
)
_limit_by_host = limited(
    Limit(5, 1, _guesser_of_own_password), Limit(30, 60, _guesser_of_own_password), wrong_statuses=[400]
)


class AccountForm(Form):
    name = line("Your name", MAX_NAME)
    password = PasswordField("Password", default="")


class PasswordForm(Form):
    password = PasswordField("Your password now", default="")
    new_password = PasswordField("New password", default="")


@dataclass(frozen=True, kw_only=True)
class _NewAccount:
    name: str
    password_hash: str


@blueprint.get("/sign-in")
def sign_in_page() -> str:
    return render_template("host/admin/account.html", form=form_for(AccountForm), joining=False, first=not all_hosts())


def _host_with_password() -> Host:
    form = submitted(AccountForm)
    host = accounts.check_password(form.name.data, form.password.data or "")
    if host is None:
        raise InvalidError("That name and password do not match.")
    return host


@blueprint.post("/sign-in")
@_limit_signing_in
@form_action(sign_in_page, prepare=_host_with_password, once_only=False)  # Each answer needs its own cookie.
def sign_in(host: Host) -> Done:
    begin_session(host)
    return Done("signed in.", then=page_wanted())


@blueprint.post("/sign-out")
@button_action(back_to(".sign_in_page"))
def sign_out() -> Done:
    end_session()
    return Done("signed out.")


@blueprint.get("/join/<token>")
def join_page(token: str) -> str:
    first = accounts.require_invitation(token).invited_by is None
    return render_template("host/admin/account.html", form=form_for(AccountForm), joining=True, first=first)


def _new_account(token: str) -> _NewAccount:
    accounts.require_invitation(token)
    form = submitted(AccountForm)
    return _NewAccount(name=form.name.data, password_hash=accounts.hash_password(form.password.data or ""))


@blueprint.post("/join/<token>")
@form_action(join_page, prepare=_new_account)
def join(account: _NewAccount, token: str) -> Done:
    begin_session(accounts.accept_invitation(token, account.name, account.password_hash))
    return Done("became a host.", then=url_for(".home"))


@blueprint.get("/hosts")
def hosts_page() -> str:
    event = current_event()
    return render_template(
        "host/admin/hosts.html",
        form=form_for(PasswordForm),
        devices={host: sessions_of(host, now_ms()) for host in all_hosts()},
        this_device=session_digest(),
        session_ms=accounts.SESSION_DAYS * DAY_MS,
        zone=event.zone if event else "UTC",
    )


def _new_password_hash() -> str:
    form = submitted(PasswordForm)
    if not accounts.check_password(host_name(), form.password.data or ""):
        raise InvalidError("That is not your password.")
    return accounts.hash_password(form.new_password.data or "")


@blueprint.post("/hosts")
@_limit_by_host
@form_action(hosts_page, prepare=_new_password_hash)
def change_password(password_hash: str) -> Done:
    begin_session(accounts.set_password(host_name(), password_hash))
    return Done("changed their password.", notice="Your password is changed, and your other devices are signed out.")


def _hosts_address(**_host: int) -> str:
    return url_for(".hosts_page")


@blueprint.post("/hosts/<int:host_id>/remove")
@button_action(_hosts_address)
def remove_host(host_id: int) -> Done:
    host = get_row(Host, host_id)
    accounts.remove_host(host, by=host_name())
    return Done(f"removed the host {host.name}.")


@blueprint.post("/invitations")
@button_action(_hosts_address)
def invite_host() -> Done:
    token = secret_of_request()
    accounts.invite_host(token, invited_by=host_name())
    link = desk_link(url_for(".join_page", token=token))

    def show_link() -> str:
        days = accounts.INVITATION_DAYS
        return render_template("host/admin/invitation.html", link=link, qr=qr_image(link), days=days)

    return Done("made a link that invites another host.", answer=show_link)
