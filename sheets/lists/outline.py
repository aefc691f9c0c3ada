"""Which rows of a list are people at all: a pasted message has numbers, bullets, subheadings and chat among them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from sheets.lists.cells import CANCELLED, FULL_NAME, bare_words, is_pair
from sheets.lists.grid import Row
from sheets.lists.lines import in_their_own_cells, without_letters

_MARKER = re.compile(
    r"(?:(?:team|pair|player) )?[#(]?(?P<number>\d{1,3})"
    r"(?:\s?[.):\-–—]+(?!\d)|\ufe0f?\u20e3|(?P<bare> )(?=[^\W\d_]))\s*"
    r"|(?:[-–—*>+](?: |$)|-(?=[^\W\d_])|[•·▪◦‣●○■□➤→♠♣♥♦✓✔✅☐☑🔹🔸🔟]\ufe0f?)\s*(?:\[[ x]?\] ?)?",
    re.IGNORECASE,
)
_FOOTER = re.compile(
    r"(grand |sub)?totals?\b[\W\d]*(players|teams|rows)?[\W\d]*|\d+ \w+|(exported|generated|printed) .*|# .*|`{3}\w*"
    r"|(\w+ )?(collected|balance)\W*",
    re.IGNORECASE,
)
_COUNT = re.compile(r"\d+ (more |open )?(players?|teams?|people|rows?|spots?|places?)\b.*", re.IGNORECASE)
_SUBHEADING = re.compile(
    rf"((mon|tues|wednes|thurs|fri|satur|sun)day( \w+)?|(morning|afternoon|evening)( session)?|{CANCELLED}"
    r"|cancellations|wait(ing)?[ -]?list(ed)?|(un|not )?paid( yet| in full)?|confirmed|pending|maybe"
    r"|alternates|subs|substitutes|playing|going|attending"
    r"|(solo |single )?players|teams|pairs|singles|guests|spectators|free agents|(needs?|looking for)( a)? partners?"
    r"|(team|table|pair|pool|group|division|bracket) (#?\d+|[a-z])|thanks?( you| all)?)( ?\(.*\))?\W*",
    re.IGNORECASE,
)
_TEAM_ALONE = re.compile(r"team( [^\s:(\-–—]+){1,3}", re.IGNORECASE)
_SET_OFF = re.compile(r".*:|([*=_]+|--+) ?[^*=_-].*?([*=_]+|--+)")
_ABOUT_THE_LIST = re.compile(
    r"\b(list|roster|players|registrations?|sign.?ups?|spades|tournament|convention|weekend|export\w*|report"
    r"|generated|attendees)\b|\d{4}",
    re.IGNORECASE,
)
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_WHEN_OR_WHERE = re.compile(
    rf"^[📅📆🗓⏰🕐-🕧📍🏠🏨]|^\W*(when|where|date|time|place|venue|location)\W*:"
    rf"|\b\d\d?([:.]\d\d)? ?[ap]\.?m\b|\b\d\d?(st|nd|rd|th) (of )?{_MONTH}|\b{_MONTH} \d\d?(st|nd|rd|th)\b"
    rf"|^\W*(mon|tue|wed|thu|fri|sat|sun)(\w*day)?\b\W+({_MONTH} )?\d",
    re.IGNORECASE,
)
_HANDLE = re.compile(r"[^\W\d_a-z][\w.'’-]*( (of |the )*[^\W\d_a-z][\w.'’-]*){0,3}")
_MOST_WORDS_IN_A_NAME = 6


@dataclass(frozen=True, kw_only=True)
class Outline:
    rows: list[Row]
    """All of them, without their numbers and bullets."""
    is_message: bool
    not_people: set[int] = field(default_factory=set)
    """Rows, by number."""
    subheadings: dict[int, Row] = field(default_factory=dict)
    """The one that each row of people stands under, if any."""
    other_sheets: bool = False
    """Whether it is from a workbook that has more."""

    @property
    def people(self) -> list[Row]:
        return [row for row in self.rows if row.number not in self.not_people and row.filled]


def outline_of(rows: Sequence[Row]) -> Outline:
    markers = {row.number: marker for row in rows if (marker := _marker_of(row))}
    is_message = len(markers) >= max(2, 0.4 * len(rows))
    if not is_message:
        # A lone "2 Kings" is a nickname.
        markers = {number: marker for number, marker in markers.items() if not marker["bare"]}
    unmarked = [_unmarked(row, markers.get(row.number)) for row in rows]
    outline = Outline(rows=in_their_own_cells(without_letters(unmarked)), is_message=is_message)
    first_marked = min(markers, default=0)
    preamble = _preamble(outline.rows)
    subheading = None
    is_a_run = False
    for row, below in zip(outline.rows, [*rows[1:], None], strict=True):
        if row.number in markers:
            is_person = bool(row.filled) and not (is_message and _is_subheading(row))
        elif is_message:
            following = markers.get(below.number) if below else None
            begins_a_list = following is not None and following["number"] in (None, "1")
            is_person = row.number > first_marked and not begins_a_list and _is_plainly_people(row, is_a_run)
        else:
            is_person = not (row.number in preamble or _is_footer(row) or _is_subheading(row) or _is_sentence(row))
        is_a_run = is_person and row.number not in markers and bool(below and below.number == row.number + 1)
        if is_person and subheading:
            outline.subheadings[row.number] = subheading
        if not is_person and row.filled:
            outline.not_people.add(row.number)
            subheading = row
    return outline


def _preamble(rows: Sequence[Row]) -> set[int]:
    """The rows at the top that say when and where. If half of the first paragraph does, so does the rest of it."""
    notes = list(takewhile(_says_when_or_where, rows))
    paragraph = list(takewhile(lambda row: not _is_subheading(row), _first_paragraph(rows)))
    said = [row for row in paragraph if _says_when_or_where(row)]
    is_all_notes = len(paragraph) < len(rows) and 2 * len(said) >= len(paragraph)
    return {row.number for row in (*notes, *(paragraph if is_all_notes else said))}


def _first_paragraph(rows: Sequence[Row]) -> list[Row]:
    return [row for index, row in enumerate(rows) if row.number == rows[0].number + index]


def _says_when_or_where(row: Row) -> bool:
    """A row that begins with a name is a person's, whatever time follows. One with a timestamp is a form's."""
    line = ", ".join(row.filled)
    has_a_name = any(FULL_NAME.fullmatch(cell.split(" (")[0].split(" - ")[0]) for cell in row.filled)
    return bool(_WHEN_OR_WHERE.search(line)) and len(row.filled) <= 2 and not has_a_name and "/" not in line


def is_title(cell: str) -> bool:
    return bool(_ABOUT_THE_LIST.search(cell) or ":" in cell or cell.startswith(("#", "`"))) and not is_team_line(cell)


def is_team_line(cell: str) -> bool:
    return is_pair(cell) and len(cell.split()) <= 2 * _MOST_WORDS_IN_A_NAME and not cell.endswith((":", "!", "?"))


def _marker_of(row: Row) -> re.Match[str] | None:
    first = row.filled[0]
    return None if _COUNT.fullmatch(first) or _SUBHEADING.fullmatch(bare_words(first)) else _MARKER.match(first)


def _unmarked(row: Row, marker: re.Match[str] | None) -> Row:
    if marker is None:
        return row
    cells = list(row.cells)
    cells[cells.index(marker.string)] = marker.string[marker.end() :]
    return replace(row, cells=tuple(cells))


def _is_footer(row: Row) -> bool:
    """Whether it is a total, or a note of when the list was made."""
    first, *rest = row.filled
    is_note = _FOOTER.fullmatch(first) or _COUNT.fullmatch(first)
    return bool(is_note) and not any(character.isalpha() for character in "".join(rest))


def _is_subheading(row: Row) -> bool:
    first, *rest = row.filled
    is_known = _SUBHEADING.fullmatch(bare_words(first)) or _TEAM_ALONE.fullmatch(first)
    return not rest and bool(is_known or _SET_OFF.fullmatch(first))


def _is_sentence(row: Row) -> bool:
    """A comma may have cut it into cells."""
    first, *rest = row.filled
    last = row.filled[-1]
    if rest:
        return bool(re.match(r"(hi|hey|hello|thanks|ok)\b", first, re.IGNORECASE)) and last.endswith((":", "!", "."))
    words = len(first.split())
    lacks_a_partner = re.search(r" (&|and|/) \?+$", first)
    return (words > 2 and first.endswith(("!", "?")) and not lacks_a_partner) or (
        words > _MOST_WORDS_IN_A_NAME and not is_team_line(first)
    )


def _is_plainly_people(row: Row, is_in_a_run: bool) -> bool:
    """For a line that someone added to a numbered list without a number. Straight after another, a handle will do."""
    first = row.filled[0]
    if _is_subheading(row) or _is_sentence(row) or _ABOUT_THE_LIST.search(first):
        return False
    a_name = _HANDLE if is_in_a_run else FULL_NAME
    return all(a_name.fullmatch(name) for name in re.split(" (?:&|and|/) ", first))
