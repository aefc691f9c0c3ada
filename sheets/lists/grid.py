"""The cells of a text file, a workbook, or pasted text."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from sheets.files.raw import decode
from sheets.lists.cells import FULL_NAME
from sheets.lists.workbooks import MAX_COLUMNS, Records, is_workbook, sheets_of
from sheets.rules.reading import InvalidError

MAX_FILE_BYTES = 2_000_000
MAX_ROWS = 3000

_DELIMITERS = "\t;,|"
_SHEETS_LOOKED_AT = 10
# The first bytes of PDF, RTF, PNG and JPEG files, and of the web pages that some sites call xls.
_OTHER_FORMATS = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8", b"<html", b"<!DOC", b"<table", b"<?xml")
_NO_LIST = "it is not CSV, TSV or xlsx, nor xls or ods. Save it as one of those"
# Excel's way to state the delimiter, on a first line of its own.
_SEP_LINE = re.compile(r'"?sep=(?P<delimiter>[^\r\n"])[^\r\n]*', re.IGNORECASE)
# Two ways to make a spreadsheet keep a cell as text: ="007" and '007.
_GUARDED_TEXT = re.compile(r'="(?P<quoted>.*)"|\'(?P<marked>[=+@-].*|\d+)')
# Some scripts and emoji are spelt with the two joiners, so those go only where they join nothing or Latin letters.
_IDLE_JOINERS = re.compile(r"(?<![^\x00-\u024f])[\u200c\u200d]+|[\u200c\u200d]+(?![^\x00-\u024f])")
_MENTION = re.compile(r"(?<!\w)@\u2068~?")  # How a chat app copies a tagged name.


@dataclass(frozen=True)
class Row:
    """A row of a list, with the number that a spreadsheet shows beside it."""

    number: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_grids(data: bytes, encoding: str | None = None) -> list[list[Row]]:
    """The rows of a text file, or of every worksheet that has anything in it.

    Empty rows are left out, and the others keep their numbers. A workbook needs no `encoding`.
    """
    if len(data) > MAX_FILE_BYTES:
        raise InvalidError(f"it is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    if data.startswith(_OTHER_FORMATS):
        raise InvalidError(_NO_LIST)
    grids = _worksheets(data) if is_workbook(data) else [_delimited(decode(data, encoding))]
    if not any(grids):
        raise InvalidError("there is nothing in it")
    return [grid for grid in grids if grid]


def _delimited(text: str) -> list[Row]:
    if "\x00" in text.rstrip("\x00"):
        raise InvalidError(_NO_LIST)
    text = text.rstrip("\x00\x1a")
    if sep_line := _SEP_LINE.match(text):
        delimiter = sep_line["delimiter"]
        text = text[sep_line.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _evenness(text, candidate))
    try:
        return _rows(_records(text, delimiter))
    except csv.Error as error:
        raise InvalidError("a quotation mark is never closed, or a cell is far too long") from error


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)


def _evenness(text: str, delimiter: str) -> int:
    """How many of the first rows a delimiter splits into the same number of cells."""
    try:
        widths = Counter(len(row) for row in islice(_records(text, delimiter), 100) if len(row) > 1)
    except csv.Error:
        return 0
    return max(widths.values(), default=0)


def _worksheets(data: bytes) -> list[list[Row]]:
    try:
        return [_rows(records) for records in _within_limit(islice(sheets_of(data), _SHEETS_LOOKED_AT))]
    except InvalidError:
        raise
    except Exception as error:
        raise InvalidError("it is damaged, has a password, or is no workbook. Save it again as xlsx or CSV") from error


def _within_limit(sheets: Iterable[Records]) -> Iterator[Records]:
    """Refuses a workbook that holds more than a text file may. A few bytes can repeat a cell a million times."""
    room = MAX_FILE_BYTES

    def counted(records: Records) -> Records:
        nonlocal room
        for record in records:
            room -= len(record) + sum(map(len, record))
            if room < 0:
                raise InvalidError(f"its cells hold more than the limit of {MAX_FILE_BYTES:,} characters")
            yield record

    return map(counted, sheets)


def _rows(records: Iterable[list[str]]) -> list[Row]:
    rows = []
    for number, record in enumerate(records, 1):
        if not any(record):
            continue
        cells = tuple(_tidy(cell) for cell in record[:MAX_COLUMNS])
        if any(cells):
            rows.append(Row(number=number, cells=cells))
        if len(rows) > MAX_ROWS:
            raise InvalidError(f"it has more than the limit of {MAX_ROWS:,} rows")
    return rows


def _tidy(cell: str) -> str:
    """A cell's text without invisible characters, spare spaces or a spreadsheet's guard."""
    visible = cell if cell.isascii() else _visible(cell)
    lines = visible.strip().splitlines()
    is_two_names = len(lines) == 2 and all(FULL_NAME.fullmatch(line.strip()) for line in lines)
    text = " ".join((" / ".join(lines) if is_two_names else visible).split())
    if guarded := _GUARDED_TEXT.fullmatch(text):
        return guarded["quoted"] or guarded["marked"] or ""
    return text


def _visible(text: str) -> str:
    """The text without Unicode's format characters, which chat apps leave around numbers and names."""
    text = _IDLE_JOINERS.sub("", _MENTION.sub("", text))
    kept = (character for character in text if unicodedata.category(character) != "Cf" or character in "\u200c\u200d")
    return unicodedata.normalize("NFC", "".join(kept))
