"""Tables out, for a spreadsheet. Text stays text, whatever it begins with."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

Table = Iterable[Sequence[str | int]]

# What XML cannot hold, and the beginning of text that looks like the format's own way of writing that.
_NEEDS_ESCAPING = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def as_csv(rows: Table) -> bytes:
    """A CSV file, with the byte-order mark that Excel needs."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in rows:
        writer.writerow([_guarded(cell) for cell in row])
    return text.getvalue().encode("utf-8-sig")


def _guarded(cell: str | int) -> str | int:
    """Puts an apostrophe before whatever a spreadsheet would run as a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{cell}"
    return cell


def as_xlsx(tables: Mapping[str, Table]) -> bytes:
    """A workbook with a worksheet for every table, by its title. A table's first row is its heading."""
    from openpyxl import Workbook  # Slow to import, and seldom needed.

    book = Workbook(write_only=True)
    for title, rows in tables.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for number, row in enumerate(rows):
            sheet.append([_cell(sheet, value, is_heading=number == 0) for value in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _cell(sheet: Any, value: str | int, is_heading: bool) -> object:
    """What openpyxl writes for a value. Left to itself, it takes "=…" for a formula and "#N/A" for an error."""
    if isinstance(value, int):
        return value
    text = _NEEDS_ESCAPING.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
    if not (is_heading or text.startswith(("=", "#"))):
        return text or None
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"
    cell.quotePrefix = not is_heading  # So that it stays text when someone edits the cell.
    if is_heading:
        cell.font = Font(bold=True)
    return cell
