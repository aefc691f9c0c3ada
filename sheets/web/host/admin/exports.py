"""An event out, as spreadsheets or an archive, and an archive in."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import Response, abort, render_template, request, url_for

from sheets.admin import archive
from sheets.disputes.export import dispute_rows
from sheets.files.archive import MAX_ARCHIVE_BYTES, Archive
from sheets.files.spreadsheet import as_csv, as_xlsx
from sheets.presenters.exports import EXPORTS, Row, all_exports
from sheets.rules.reading import InvalidError
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.web.downloads import attachment
from sheets.web.host.action import Done, NoFields, form_action, form_for, submitted
from sheets.web.host.gate import blueprint, takes_uploads

_TABLES = {**EXPORTS, "disputes": dispute_rows}
_FORM_OVERHEAD_BYTES = 10_000


@blueprint.get("/events/<int:event_id>/export")
def export_page(event_id: int) -> str:
    return render_template("host/admin/export.html", event=get_row(Event, event_id), names=_TABLES)


@blueprint.get("/events/<int:event_id>/export/event.spades")
def export_archive(event_id: int) -> Response:
    event = get_row(Event, event_id)
    return attachment(archive.export_event(event), f"event-{event.starts_on}.spades")


@blueprint.get("/events/<int:event_id>/export/event.xlsx")
def export_workbook(event_id: int) -> Response:
    event = get_row(Event, event_id)
    tables = {**all_exports(event), "disputes": dispute_rows(event)}
    return attachment(as_xlsx({name.title(): rows for name, rows in tables.items()}), "event.xlsx")


@blueprint.get("/events/<int:event_id>/export/<name>.csv")
def export_csv(event_id: int, name: str) -> Response:
    return attachment(as_csv(_rows(event_id, name)), f"{name}.csv")


@blueprint.get("/events/<int:event_id>/export/<name>.xlsx")
def export_xlsx(event_id: int, name: str) -> Response:
    return attachment(as_xlsx({name.title(): _rows(event_id, name)}), f"{name}.xlsx")


def _rows(event_id: int, name: str) -> list[Row]:
    rows_of = _TABLES.get(name) or abort(404)
    return rows_of(get_row(Event, event_id))


@blueprint.get("/archive")
def archive_page() -> str:
    return render_template("host/admin/archive.html", form=form_for(NoFields))


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except InvalidError as error:
        raise InvalidError(f"That file was not imported: {error}.") from error


def _checked_archive() -> archive.CheckedEvent:
    submitted(NoFields)
    file = request.files.get("file")
    with _blaming_the_file():
        return archive.prepare_import(Archive(file.read() if file else b""))


@blueprint.post("/archive")
@takes_uploads(MAX_ARCHIVE_BYTES + _FORM_OVERHEAD_BYTES)
@form_action(archive_page, prepare=_checked_archive)
def import_archive(checked: archive.CheckedEvent) -> Done:
    with _blaming_the_file():
        event = archive.import_event(checked)
    return Done(
        f"imported the event {event.name}.",
        notice="The event is imported. Every sheet was replayed, and its signatures hold.",
        then=url_for(".board_page", event_id=event.id),
    )
