"""Tables out, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence


def as_csv(rows: Iterable[Sequence[str]]) -> bytes:
    """With the byte-order mark that Excel needs, and an apostrophe before whatever it would run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if cell.lstrip()[:1] in tuple("=+-@") else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")
