"""Tables out, for a spreadsheet. Text stays text, whatever it begins with."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

Table = Iterable[Sequence[str | int]]


def as_csv(rows: Table) -> bytes:
    """With the byte-order mark that Excel needs, and an apostrophe before whatever it would run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.lstrip()[:1] in tuple("=+-@") else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(tables: Mapping[str, Table]) -> bytes:
    from openpyxl import Workbook  # Slow to import, and seldom needed.
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book, file = Workbook(write_only=True), io.BytesIO()
    for title, rows in tables.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for number, row in enumerate(rows):
            cells = [WriteOnlyCell(sheet, None if value == "" else value) for value in row]
            for cell in cells:
                if cell.data_type in ("f", "e"):
                    cell.data_type, cell.quotePrefix = "s", True
                if number == 0:
                    cell.font = Font(bold=True)
            sheet.append(cells)
    book.save(file)
    return file.getvalue()
