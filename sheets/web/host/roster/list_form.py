"""The form that carries a list of people, and all that a host has said about it, from page to page."""

import base64
import binascii
from collections.abc import Sequence

from flask import request
from wtforms import BooleanField, Form, SelectField, TextAreaField

from sheets.common.codes import digest_of
from sheets.desk.events.registration.roster_import import Choices
from sheets.lists.columns import FIELDS, Field, Layout, UnclearColumnsError, filled_columns
from sheets.lists.grid import MAX_FILE_BYTES, Row
from sheets.lists.outline import Outline
from sheets.lists.people import Reading, read_people
from sheets.lists.reading import find_layout, roster_outline
from sheets.lists.status import status_columns
from sheets.lists.workbooks import is_workbook
from sheets.rules.reading import InvalidError
from sheets.web.host.forms.fields import choices

_ENCODINGS = {
    "": "Work it out",
    "utf-8": "UTF-8",
    "cp1252": "Windows, Western",
    "mac-roman": "Old Macintosh",
    "cp850": "MS-DOS",
    "cp1250": "Windows, Central European",
    "utf-16": "UTF-16",
}


class ListForm(Form):
    """It keeps each stage of the reading, so that the page can show how far that got."""

    pasted = TextAreaField()
    encoding = SelectField(
        "The text's encoding", choices=choices(_ENCODINGS), default="", description="Change it if accents look wrong."
    )
    list_wins = BooleanField("Use the list's details instead of those changed at the desk")

    upload = ""
    """The list itself, in base 64. It travels with the form, so that nothing is stored until the host says so."""
    is_text = False
    rows: Sequence[Row] = ()
    columns: Sequence[int] = ()
    layout: Layout | None = None
    row_in_doubt: int | None = None
    reading: Reading | None = None

    @property
    def dropped(self) -> list[int]:
        return request.form.getlist("leave_out", int)

    @property
    def kept(self) -> list[int]:
        return request.form.getlist("keep", int)

    @property
    def same_as(self) -> dict[str, int]:
        """A player's id, by the key of a person in the list."""
        pairs = [said.rpartition(":")[::2] for said in request.form.getlist("same")]
        pairs.append((request.form.get("same-person", ""), request.form.get("same-player", "")))
        return {key: int(number) for key, number in pairs if key and number.isdecimal() and len(number) < 10}

    @property
    def choices(self) -> Choices:
        same_as = self.same_as
        people = self.reading.people if self.reading else []
        by_place = {place: same_as[person.key] for place, person in enumerate(people) if person.key in same_as}
        return Choices(same_as=by_place, list_wins=self.list_wins.data)

    @property
    def digest(self) -> str:
        """Of how the columns are read. A host who changes that is shown the people again before they are stored."""
        return digest_of(repr([self.encoding.data, *map(self.field_of, self.columns), self.first_row]))

    @property
    def first_row(self) -> int:
        return self.layout.first_row if self.layout else request.form.get("first_row", self.rows[0].number, int)

    def field_of(self, column: int) -> str:
        """What the column was taken for; or, if that failed, what the host chose."""
        if self.layout is None:
            return request.form.get(f"column-{column}", "")
        found = next((field for field, number in self.layout.columns.items() if number == column), "")
        return str(found or (Field.STATUS if column in self.layout.status else ""))

    def read(self) -> Reading:
        data = _sent_list()
        if len(data) <= MAX_FILE_BYTES:
            self.upload = base64.b64encode(data).decode()
        self.is_text = not is_workbook(data)
        outline = roster_outline(data, self.encoding.data or None)
        self.rows = outline.rows
        self.columns = filled_columns(self.rows)
        try:
            self.layout = _chosen_layout(outline) if "first_row" in request.form else find_layout(outline)
            self.reading = read_people(outline, self.layout, self.dropped, self.kept)
        except UnclearColumnsError as error:
            self.layout = self.layout or error.likeliest
            self.row_in_doubt = error.row
            raise
        return self.reading


def _sent_list() -> bytes:
    file = request.files.get("file")
    if file and file.filename:
        return file.stream.read(MAX_FILE_BYTES + 1)
    try:
        return base64.b64decode(request.form.get("upload", "").encode()) or request.form.get("pasted", "").encode()
    except binascii.Error as error:
        raise InvalidError("it was damaged on its way here. Choose it again") from error


def _chosen_layout(outline: Outline) -> Layout:
    rows = outline.rows
    columns: dict[str, int] = {}
    status: list[int] = []
    for column in filled_columns(rows):
        field = request.form.get(f"column-{column}", "")
        if field in columns or {field, *columns} >= {Field.PARTNER, Field.SECOND}:
            raise UnclearColumnsError("two columns are marked as the same thing")
        if field == Field.STATUS:
            status.append(column)
        elif field in FIELDS:
            columns[field] = column
    if not columns.keys() & {Field.NAME, Field.FIRST, Field.NICKNAME}:
        raise UnclearColumnsError("no column is marked as the name")
    first_row = request.form.get("first_row", 1, int)
    above = [row for row in rows if row.number < first_row]
    heading = above[-1] if above else None
    # A column can say both "Guest" and "Cancelled".
    status += set(status_columns(rows[len(above) :], heading, ())) & {columns.get(Field.GUEST, -1)}
    return Layout(columns=columns, first_row=first_row, heading=heading, status=tuple(status), chosen=True)
