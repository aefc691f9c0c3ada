"""Finding the headings of a list of players, in whatever words."""

import re
from collections.abc import Sequence

from sheets.files.grid import Row
from sheets.files.roster_columns import (
    FIELDS,
    GUEST,
    NO,
    PLAYER,
    YES,
    Layout,
    UnclearColumnsError,
    is_guest,
    worded_columns,
)
from sheets.rules.reading import shown

_NOT_OF_A_PERSON = re.compile(
    r"\b(e ?mail|phone|mobile|cell|id|number|no|nr|date|time|timestamp|address|city|state|emergency|team|event|company"
    r"|club|hotel|room|file|host|count|many|since|notes?|comments?|shirt|fee|paid|middle|age|rating)\b"
)
_PARTNER = re.compile(r"partner|team ?mate|play(s|ing)? with|paired with|player (2|two|b)\b")
_FIRST = re.compile(r"\b(first|given|fore|f) ?(name|$)")
_LAST = re.compile(r"\b(last|family|sur|l) ?(name|$)")
# For each field, its headings from the surest to the least sure.
_HEADINGS = {
    "nickname": (
        r"nick",
        r"(screen|user|zone|online|display|badge|game|spades|tag) ?(name|$)|handle|alias|\baka\b|known as|gamer ?tag",
        r"preferred name|go(es)? by|name (on|for) (your |the )?(badge|tag)",
    ),
    "guest": (
        r"^(is |a |are you a |player )?(or )?guests?( only| y n| yes no| or player| player| pass| status)?$",
        r"\b(type|role|status|category|kind|ticket|admission|registration|as|player|playing|spectator)\b",
    ),
    "name": (
        r"^(your |full |real |legal |player s? ?|attendee s? ?|participant s? ?)*names?$|^(full|player)name$",
        r"^(player|attendee|participant|registrant|entrant|member|person|contestant|competitor)(s| 1| one| a)?$",
        r"\bname\b",
    ),
}
_SECOND_HAND = re.compile(r"\b(buyer|billing|purchaser|order|contact|cardholder|ticket (name|type|class))\b")
_ROWS_SEARCHED = 30


def headed_layout(rows: Sequence[Row]) -> Layout | None:
    """The heading is the row near the top that names the most fields."""
    headings = [(index, _candidates(row, rows[index + 1 :])) for index, row in enumerate(rows[:_ROWS_SEARCHED])]
    named = [(index, found) for index, found in headings if "name" in found or "first" in found or "nickname" in found]
    # One loose word, as in the nickname "Slick Nick" or the title "Name tags", makes no heading.
    sure = [(index, found) for index, found in named if _is_sure(rows, index, found)]
    if not sure:
        return None
    index, found = max(sure, key=lambda each: (len(each[1]), sum(map(bool, rows[each[0]].cells))))
    row, body = rows[index], rows[index + 1 :]
    if "first" in found and "name" in found and found["name"][0][0] > found["first"][0][0] + 1:
        del found["name"]  # Such as the buyer's, beside the player's first and last.
    columns = {field: _best(field, ranked, row, body) for field, ranked in found.items()}
    if "last" in columns and "first" not in columns and "name" in columns:
        whole = all(each.cell(columns["last"]) in each.cell(columns["name"]) for each in body)
        columns["first"] = columns["name"] if whole else columns.pop("name")
    if "name" not in columns and "first" not in columns:
        columns["name"] = _unheaded_name(row, body, columns)
    return Layout(columns, row.number + 1, row)


def _is_sure(rows: Sequence[Row], index: int, found: dict[str, list[tuple[int, int]]]) -> bool:
    row = rows[index]
    rank, column = found.get("name", [(2, None)])[0]
    if "first" in found or rank == 0:
        return True
    if any(sum(map(bool, each.cells)) > 1 for each in rows[:index]) and len(found) < 3:
        return False
    if rank == 1:
        # "Player" is also what a list with no heading says of each person.
        return not any(is_guest(each.cell(column)) is not None for each in rows[index + 1 :][:1])
    return sum(map(bool, row.cells)) > 1 and any("name" in cell.lower() for cell in row.cells)


def _unheaded_name(heading: Row, body: Sequence[Row], columns: dict[str, int]) -> int:
    free = [column for column in worded_columns(body) if column not in columns.values()]
    if len(free) > 1:
        raise UnclearColumnsError(f"row {heading.number}: no heading says which column has the names")
    return free[0] if free else columns.pop("nickname")


def _words(cell: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", re.sub(r"\s*[(\[].*[)\]]", lambda aside: _aside(aside[0]), cell))
    return " ".join(re.sub(r"[\W_]+", " ", spaced.replace("#", " number " if len(cell) < 20 else "")).lower().split())


def _aside(text: str) -> str:
    """A heading like "Name (First)" needs its aside. "Name (first and last)" is clearer without."""
    return text if text.strip(" ()[]").lower() in ("first", "last") else ""


def _candidates(row: Row, body: Sequence[Row]) -> dict[str, list[tuple[int, int]]]:
    """For each field, the columns that may hold it, each after its rank: the lower, the surer."""
    found: dict[str, list[tuple[int, int]]] = {}
    for column, cell in enumerate(row.cells):
        if 0 < len(cell) < 150 and (meaning := _meaning(_words(cell), [each.cell(column) for each in body])):
            found.setdefault(meaning[0], []).append((meaning[1], column))
    return {field: sorted(ranked) for field, ranked in found.items()}


def _meaning(words: str, cells: list[str]) -> tuple[str, int] | None:
    values = [cell for cell in cells if cell]
    ticks = bool(values) and all(YES.fullmatch(each) or NO.fullmatch(each) for each in values)
    ranks = {
        field: next((rank for rank, pattern in enumerate(patterns) if re.search(pattern, words)), None)
        for field, patterns in _HEADINGS.items()
    }
    if ranks["guest"] == 0:
        return "guest", 0
    if _NOT_OF_A_PERSON.search(words):
        return None
    first, last = _FIRST.search(words), _LAST.search(words)
    if _PARTNER.search(words):
        return None if ticks else ("partner_last" if last and not first else "partner", ranks["nickname"] is not None)
    if len(set(values)) > 1 and all(GUEST.fullmatch(each) or PLAYER.fullmatch(each) for each in values):
        return "guest", 1
    if ranks["guest"] or "guest" in words:
        says_which = any(map(GUEST.search, values)) or (ticks and re.search("play|spectator|guest", words))
        if says_which or (values and all(map(PLAYER.fullmatch, values))):
            return "guest", 1
    doubt = 3 * bool(_SECOND_HAND.search(words))
    if ranks["nickname"] is not None:
        return "nickname", ranks["nickname"] + doubt
    if values and (ticks or not any(re.search(r"[^\W\d_]", each) for each in values)):
        return None
    if bool(first) != bool(last) and " and " not in words:
        return "first" if first else "last", doubt
    return None if ranks["name"] is None else ("name", ranks["name"] + doubt)


def _best(field: str, ranked: list[tuple[int, int]], heading: Row, body: Sequence[Row]) -> int:
    filled = [each for each in ranked if any(row.cell(each[1]) for row in body)] or ranked
    (rank, column), *others = filled
    for other in (other for other_rank, other in others if other_rank == rank and (field, rank) != ("guest", 1)):
        if any(row.cell(column) != row.cell(other) for row in body):
            both = f"{shown(heading.cell(column))} and {shown(heading.cell(other))}"
            raise UnclearColumnsError(f"row {heading.number}: {both} could each be the {FIELDS[field].lower()}")
    return column
