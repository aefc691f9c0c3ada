"""The cells of a workbook's visible sheets, as its program shows them: xlsx, xls or ods.

The readers are openpyxl and xlrd. calamine gives no number formats, and fills in a sparse sheet's cells in memory.
"""

import io
import re
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from sheets.files.raw import open_zip
from sheets.files.zipped import zipped
from sheets.rules.reading import InvalidError

MAX_UNPACKED_BYTES = 10_000_000
MAX_COLUMNS = 200

Records = Iterator[list[str]]

_ROWS_LOOKED_AT = 50_000
_ZIP = b"PK\x03\x04"
_XLS = b"\xd0\xcf\x11\xe0"  # Also any workbook with a password.
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_NUMBERS = "it is an Apple Numbers file. In Numbers, choose File, Export To, Excel, and use that file"
_BINARY = "it is an Excel Binary Workbook (xlsb). In Excel, choose Save As, Excel Workbook, and use that file"
_STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_ESCAPED = re.compile(r"_x(00[0-9A-F]{2})_")


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def sheets_of(data: bytes) -> Iterator[Records]:
    """A damaged workbook can raise anything, as it is opened or as its rows are read."""
    if data.startswith(_XLS):
        return _xls_sheets(data)
    with open_zip(data, MAX_UNPACKED_BYTES) as archive:
        names = archive.namelist()
        if any(name.endswith((".iwa", "Index.zip", "index.xml")) for name in names):
            raise InvalidError(_NUMBERS)
        if "xl/workbook.bin" in names:
            raise InvalidError(_BINARY)
        if "content.xml" in names:
            return _ods_sheets(archive.read("content.xml"))
        return _xlsx_sheets(_in_usual_form(archive))


def _in_usual_form(archive: ZipFile) -> bytes:
    """An xlsx file as openpyxl needs it: not Strict Open XML, and with each part named in the case that is declared."""
    types = ElementTree.fromstring(archive.read("[Content_Types].xml"))
    declared = [part.get("PartName", "").lstrip("/") for part in types]
    spellings = {name.lower(): name for name in declared}
    parts = {}
    for name in archive.namelist():
        content = _STRICT_NAMESPACE.sub(rb"http://schemas.openxmlformats.org/\1/2006/", archive.read(name))
        parts[name] = parts[spellings.get(name.lower(), name)] = content
    return zipped(parts.items())


def _as_shown(value: object, number_format: str) -> str:
    """The number 7 in the format 000 is the nickname 007."""
    if isinstance(value, int | float) and not isinstance(value, bool) and value % 1 == 0:
        width = len(number_format) if set(number_format) == {"0"} else 0
        return str(int(value)).zfill(width)
    return "" if value is None else str(value)


def _xlsx_sheets(data: bytes) -> Iterator[Records]:
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        yield from (_xlsx_rows(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible")


def _xlsx_rows(sheet: Any) -> Records:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    for row in islice(sheet.iter_rows(), _ROWS_LOOKED_AT):
        yield [_xlsx_cell(cell) for cell in row[:MAX_COLUMNS]]


def _xlsx_cell(cell: Any) -> str:
    text = _as_shown(cell.value, cell.number_format or "")
    text = _ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), text)
    return _struck_out(text) if text and cell.font.strike else text


def _struck_out(text: str) -> str:
    """A line through a cell is written as messaging apps write it."""
    return f"~{text}~"


def _xls_sheets(data: bytes) -> Iterator[Records]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    return (_xls_rows(book, sheet) for sheet in book.sheets() if not sheet.visibility)


def _xls_rows(book: Any, sheet: Any) -> Records:
    for row in sheet.get_rows():
        yield [_xls_cell(book, cell) for cell in row]


def _xls_cell(book: Any, cell: Any) -> str:
    style = book.xf_list[cell.xf_index]
    number_format = book.format_map.get(style.format_key)
    text = _as_shown(cell.value, number_format.format_str if number_format else "")
    return _struck_out(text) if text and book.font_list[style.font_index].struck_out else text


def _ods_sheets(content: bytes) -> Iterator[Records]:
    """The libraries for ods spell out the million empty rows that end a sheet. The format itself is plain."""
    document = ElementTree.fromstring(content)
    styles = document.iterfind(f".//{_STYLE}table-properties[@{_TABLE}display='false']/..")
    hidden = {style.get(f"{_STYLE}name") for style in styles}
    lines = document.iterfind(f".//{_STYLE}text-properties[@{_STYLE}text-line-through-style='solid']/..")
    struck = {style.get(f"{_STYLE}name") for style in lines}
    tables = document.iter(f"{_TABLE}table")
    visible = [table for table in tables if table.get(f"{_TABLE}style-name", "") not in hidden]
    return (islice(_ods_rows(table, struck), _ROWS_LOOKED_AT) for table in visible)


def _ods_rows(table: ElementTree.Element, struck_styles: set[str | None]) -> Records:
    for row in table.iter(f"{_TABLE}table-row"):
        cells = list(islice(_ods_cells(row, struck_styles), MAX_COLUMNS))
        while cells and not cells[-1]:
            cells.pop()
        for _ in range(int(row.get(f"{_TABLE}number-rows-repeated", 1))):
            yield cells


def _ods_cells(row: ElementTree.Element, struck_styles: set[str | None]) -> Iterator[str]:
    for cell in row:
        text = "\n".join("".join(line.itertext()) for line in cell.findall(f"{_TEXT}p"))
        if text and cell.get(f"{_TABLE}style-name", "") in struck_styles:
            text = _struck_out(text)
        for _ in range(int(cell.get(f"{_TABLE}number-columns-repeated", 1))):
            yield text
