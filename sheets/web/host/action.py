"""The one way in which a host's action is validated, done, refused, logged and answered.

An action is a function under `form_action` or `button_action`. It runs in one transaction, reads what was typed with
`submitted`, calls the layers below, and returns `Done`.
All that it does to an event is one decision, which can be undone.
To refuse, anything may raise InvalidError, and then nothing is kept. once.py sees that a request sent twice
acts once, and stale.py that one from an out-of-date page does not act.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial, wraps
from typing import Any, TypeVar

from flask import flash, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from wtforms import Form

from sheets.admin.accounts import log_action
from sheets.common.errors import CautionError
from sheets.desk.events.deciding import Deciding, deciding
from sheets.rules.reading import InvalidError
from sheets.store.database import db, writing
from sheets.store.event_models import Dispute, Event, RoundOfPlay, ScheduledGame, Table
from sheets.store.host_models import Receipt
from sheets.store.queries.rows import get_row
from sheets.store.site_values import note_room_changed
from sheets.store.tournament_models import DecisionRow, PlayerRow, TournamentRow
from sheets.web.host import once, stale
from sheets.web.host.gate import blueprint, host_name
from sheets.web.host.stale import StalePageError
from sheets.weekend.changes import Change

FormData = MultiDict[str, str] | None
"""What a form is made from: the request's fields, or None for a fresh one."""

AnyForm = TypeVar("AnyForm", bound=Form)

_KEY_LENGTH = 16
_MOST_IN_A_NOTICE = 6
_MOST_IN_A_PREVIEW = 40
_ROWS_OF_EVENTS: dict[str, Any] = {
    "game_id": ScheduledGame,
    "tournament_id": TournamentRow,
    "player_id": PlayerRow,
    "round_id": RoundOfPlay,
    "table_id": Table,
    "decision_id": DecisionRow,
}


@dataclass(frozen=True)
class Done:
    did: str
    """For the log: the rest of a sentence that begins with the host's name."""
    _: KW_ONLY
    then: str | None = None
    """Where to go next, if not back to the page that the action belongs to."""
    notice: str | None = None
    """What the next page says, if not "You" and what was done."""
    warning: str | None = None
    to_confirm: Sequence[str] = ()
    """What the host must be told first, besides anything far-reaching that follows in the weekend."""
    question: str = ""
    """Heads that preview, where the page before it did not say what the button would do."""
    previews_all: bool = False
    """The host must first be told whatever follows, however slight."""
    was_previewed: bool = False
    """Its own page has shown what follows."""
    offers_to_undo: int | None = None
    """The id of the decision that the notice offers to undo, if not this one."""
    answer: Callable[[], ResponseReturnValue] | None = None
    """Makes a file or a page to answer with, once the transaction has ended."""


@dataclass(frozen=True)
class Preview:
    """Nothing was done. The form's page is shown again, and is given `value` as its `preview`."""

    value: object = None


Action = Callable[..., Done | Preview]
View = Callable[..., ResponseReturnValue]


class NoFields(Form):
    """Carries what went wrong, for a form that has only a file, or whose page draws its ticks itself."""


class _FieldsAtFaultError(InvalidError):
    """The form's own fields say what is wrong."""


class _PreviewError(CautionError):
    """Nothing was done yet, because the host should first see what will change."""

    def __init__(self, follows: Sequence[str], question: str, far_reaching: Sequence[str]) -> None:
        super().__init__(follows, "Yes, do that")
        self.question = question
        self.far_reaching = far_reaching


def form_action(
    page: Callable[..., str],
    *,
    prepare: Callable[..., object] | None = None,
    once_only: bool = True,
) -> Callable[[Action], View]:
    """For a form with something typed in it. If it is refused, `page` is shown with the cause and all that was typed.

    `page` and `prepare` take the same ids as the action. `prepare` does slow work before the
    transaction, so that no table waits for it, and its result is the action's first argument.
    """

    def decorate(action: Action) -> View:
        runner = _Runner(action=action, prepare=prepare, once_only=once_only)

        @wraps(action)
        def view(**ids: Any) -> ResponseReturnValue:
            try:
                outcome = runner.run(ids, back_to(f".{page.__name__}"))
            except InvalidError as error:
                _add_to_form(error)
                return page(**ids), 409 if isinstance(error, StalePageError) else 400
            return page(**ids, preview=outcome.value) if isinstance(outcome, Preview) else outcome

        return view

    return decorate


def button_action(back: Callable[..., str]) -> Callable[[Callable[..., Done]], View]:
    """For a button with nothing typed beside it. `back` takes the action's ids, and gives its page's address."""

    def decorate(action: Callable[..., Done]) -> View:
        runner = _Runner(action=action)

        @wraps(action)
        def view(**ids: Any) -> ResponseReturnValue:
            try:
                outcome = runner.run(ids, back)
            except InvalidError as error:
                flash(str(error), "warning")
                return redirect(back(**ids), 303)
            assert not isinstance(outcome, Preview)
            return outcome

        return view

    return decorate


def back_to(endpoint: str) -> Callable[..., str]:
    """Gives the `back` of a button whose page takes the same ids as its action."""
    return partial(url_for, endpoint)


@dataclass(frozen=True, kw_only=True)
class _Runner:
    action: Action
    prepare: Callable[..., object] | None = None
    once_only: bool = True

    def run(self, ids: Mapping[str, Any], page_address: Callable[..., str]) -> ResponseReturnValue | Preview:
        # Looked for before the slow work, and again under the lock, in case the two requests came together.
        if (receipt := once.earlier_receipt()) and receipt.address:
            return _redirect_with(receipt)
        try:
            prepared = [self.prepare(**ids)] if self.prepare else []
        except InvalidError:
            db.session.rollback()  # What stood in the way may be this very request, sent twice and since done.
            if (receipt := once.earlier_receipt()) and receipt.address:
                return _redirect_with(receipt)
            raise
        act = partial(self.action, *prepared, **ids)
        with writing():
            receipt = once.earlier_receipt()
            if receipt and receipt.address:
                return _redirect_with(receipt)
            address = page_address(**ids)  # The action may delete what it is worked out from.
            outcome, made = (act(), None) if receipt else _as_a_decision(act, ids)
            if isinstance(outcome, Preview):
                return outcome
            if receipt:
                db.session.rollback()  # A file or a page is not kept, so it is made again, and nothing else is.
            else:
                receipt = self._record(outcome, made, address)
        return outcome.answer() if outcome.answer else _redirect_with(receipt)

    def _record(self, done: Done, made: Deciding | None, page_address: str) -> Receipt:
        row = made.row if made else None
        follows = _first_few([change.text for change in made.changes if change.text] if made else [], _MOST_IN_A_NOTICE)
        log_action(host_name(), "\n".join([done.did, *follows]), row.id if row else None)
        if row is None:
            note_room_changed()
        receipt = Receipt(
            address=None if done.answer else done.then or page_address,
            notice=" ".join([done.notice or f"You {done.did}", *follows]),
            warning=done.warning,
            decision_id=done.offers_to_undo or (row.id if row and not row.is_final else None),
        )
        if self.once_only:
            once.keep_receipt(receipt)
        return receipt


def _event_in(ids: Mapping[str, Any]) -> int | None:
    """Finds the event that an action's address is about."""
    if "dispute_id" in ids:
        return get_row(Dispute, ids["dispute_id"]).game.event_id
    if "event_id" in ids:
        return get_row(Event, ids["event_id"]).id
    return next((get_row(model, ids[name]).event_id for name, model in _ROWS_OF_EVENTS.items() if name in ids), None)


def _as_a_decision(act: Callable[[], Done | Preview], ids: Mapping[str, Any]) -> tuple[Done | Preview, Deciding | None]:
    """The preview is true because the action is really done, and then rolled back until the host has agreed."""
    event_id = _event_in(ids)
    if event_id is None:
        return act(), None
    news = stale.news_since_page(event_id, ids)
    with deciding(event_id, host_name(), key=once.request_digest()[:_KEY_LENGTH]) as made:
        outcome = act()
        made.draft.did = outcome.did if isinstance(outcome, Done) else ""
    stale.require_current(news, made.relies_on)
    if isinstance(outcome, Done) and not outcome.was_previewed:
        _require_agreement(outcome, made.changes)
    return outcome, made


def _require_agreement(done: Done, changes: Sequence[Change]) -> None:
    far_reaching = [*done.to_confirm, *(change.text for change in changes if change.is_far_reaching)]
    follows = [*done.to_confirm, *(change.text for change in changes if change.text)]
    if follows and (far_reaching or done.previews_all):
        preview = _PreviewError(_first_few(follows, _MOST_IN_A_PREVIEW), done.question, far_reaching)
        if preview.confirmation not in confirmation().split():
            raise preview


def _first_few(sentences: list[str], most: int) -> list[str]:
    return [*sentences[: most - 1], f"And {len(sentences) - most + 1} more changes."] if sentences[most:] else sentences


def _redirect_with(receipt: Receipt) -> ResponseReturnValue:
    assert receipt.address
    for message, category in ((receipt.notice, "message"), (receipt.warning, "warning")):
        # A double tap's first answer may never have been shown.
        if message and (category, message) not in session.get("_flashes", ()):
            flash(message, category)
    if receipt.decision_id:
        session["undo"] = receipt.decision_id
    return redirect(receipt.address, 303)


def _add_to_form(error: InvalidError) -> None:
    if "sent_form" not in g:
        flash(str(error), "warning")
    elif not isinstance(error, _FieldsAtFaultError):
        g.sent_form.form_errors.append(str(error))


@blueprint.errorhandler(CautionError)
def _ask_first(error: CautionError) -> ResponseReturnValue:
    """Shows the warnings over the same request, to be sent again."""
    sent = list(request.form.items(multi=True))
    return render_template(
        "host/caution.html", caution=error, sent=sent, is_preview=isinstance(error, _PreviewError)
    ), 409


def confirmation() -> str:
    """Gives the host's answers to all of this action's warnings so far."""
    return " ".join(request.form.getlist("despite"))


def button_value() -> str:
    """The value of the button that was pressed."""
    return request.form.get("value", "").replace("\x00", "")


def as_sent(form_class: type[AnyForm], *context: Any) -> AnyForm:
    """The form that this request sent, whether or not it is valid. `context` is what else its class takes."""
    form = form_class(request.form, *context)
    g.sent_form = form
    return form


def require_valid(form: Form) -> None:
    if not form.validate():
        raise _FieldsAtFaultError


def submitted(form_class: type[AnyForm], *context: Any) -> AnyForm:
    """The form that this request sent. If it is not valid, the action is refused."""
    form = as_sent(form_class, *context)
    require_valid(form)
    return form


def form_for(form_class: type[AnyForm], *context: Any) -> AnyForm:
    """For a page to show: the form as it was sent, if this request sent it, and otherwise a fresh one."""
    sent = g.get("sent_form")
    return sent if isinstance(sent, form_class) else form_class(None, *context)
