"""What hosts have done, and undoing any of it."""

import re
from dataclasses import dataclass

from flask import render_template, request, session, url_for

from sheets.desk.events import undoing
from sheets.desk.events.current import current_event
from sheets.desk.events.draft import require_draft
from sheets.desk.events.weekends import weekend_of
from sheets.store.queries.decisions import decision_with_key, decisions_after, decisions_with_ids
from sheets.store.queries.hosts import recent_log
from sheets.store.queries.rows import MAX_ID, get_row
from sheets.store.tournament_models import DecisionRow
from sheets.web.host.action import Done, button_action, button_value
from sheets.web.host.events.board import board_address
from sheets.web.host.gate import blueprint, host_name
from sheets.weekend.inputs import Decision

_LOG_LINES = 100
_PAGE_OF_THE_DESK = re.compile(r"/host/[\w/?&=%+.-]{1,300}", re.ASCII)


@dataclass(frozen=True)
class UndoButton:
    label: str
    decision_id: int
    """The one to undo."""


def _button_for(row: DecisionRow | None) -> UndoButton | None:
    """Gives Undo for a decision that is in force, and Redo for one that is undone."""
    if row is None or row.is_final:
        return None
    undone_by = weekend_of(row.event_id).undone.get(row.key)
    if undone_by is None:
        return UndoButton("Redo" if undoing.is_an_undo(row) else "Undo", row.id)
    undoer = decision_with_key(row.event_id, undone_by.key)
    return UndoButton("Redo", undoer.id) if undoer and not undoer.is_final else None


@blueprint.app_template_global()
def undo_for_notice() -> UndoButton | None:
    decision_id = session.pop("undo", 0)
    return _button_for(decisions_with_ids([decision_id]).get(decision_id)) if decision_id else None


@blueprint.app_template_global()
def undo_for(event_id: int, decision: Decision | DecisionRow) -> UndoButton | None:
    return _button_for(decision_with_key(event_id, decision.key))


@blueprint.get("/log")
def log_page() -> str:
    before = min(abs(request.args.get("before", 0, int)), MAX_ID)
    lines = recent_log(_LOG_LINES, before)
    decisions = decisions_with_ids([line.decision_id for line in lines if line.decision_id])
    event = current_event()
    return render_template(
        "host/admin/log.html",
        lines=lines,
        buttons={row.id: _button_for(row) for row in decisions.values() if not undoing.is_an_undo(row)},
        more=len(lines) == _LOG_LINES,
        zone=event.zone if event else "UTC",
    )


def _page_of_button(decision_id: int) -> str:
    return button_value() if _PAGE_OF_THE_DESK.fullmatch(button_value()) else url_for(".log_page")


@blueprint.post("/decisions/<int:decision_id>/undo")
@button_action(_page_of_button)
def undo_decision(decision_id: int) -> Done:
    row = get_row(DecisionRow, decision_id)
    redone = undoing.first_undone_by(row)
    later = decisions_after(row.event_id, row.id)
    to_confirm = undoing.undo(row, host_name())
    what = redone or row
    # The page that the button was on may be about something that is now gone.
    has_deleted = any(change.after is None and change.table != "photos" for change in require_draft().journal.changes)
    is_in_log = _page_of_button(decision_id).startswith(url_for(".log_page"))
    return Done(
        f"{'redid' if redone else 'undid'} this: {what.host} {what.did}",
        notice=f"{'Redone' if redone else 'Undone'}: {what.host} {what.did}",
        then=board_address(row.event_id) if has_deleted and not is_in_log else None,
        question=f"{'Redo' if redone else 'Undo'} this? {what.host} {what.did}",
        to_confirm=to_confirm,
        previews_all=bool(later),
        offers_to_undo=what.id,
    )
