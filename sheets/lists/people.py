"""The people in a list whose columns are known, and the rows that are left out."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from sheets.lists.cells import Habits, Names, bare_words, habits_of, is_blank, is_nobody, names_in, remarks_in
from sheets.lists.columns import GUEST, Field, Layout, UnclearColumnsError, is_guest
from sheets.lists.doubts import doubts_about
from sheets.lists.grid import Row
from sheets.lists.outline import Outline
from sheets.lists.status import SAYS_CANCELLED, cancellation
from sheets.lists.teams import Listed, as_partners, with_teams, without_repeated_partners
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.reading import InvalidError, read_text, shown
from sheets.rules.registration import MAX_FULL_NAME, MAX_PLAYERS, Registration

_WAITING = re.compile(r"wait(ing)?[ -]?list", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class LeftOut:
    row: Row
    reason: str
    may_be_kept: bool = False
    """It could be read as people, if a host says so."""


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What was made of a list's rows."""

    people: list[Listed]
    left_out: list[LeftOut]
    notes: list[str]

    @property
    def players(self) -> list[Registration]:
        return [person.registration for person in self.people]


def read_people(outline: Outline, layout: Layout, dropped: Collection[int] = (), kept: Collection[int] = ()) -> Reading:
    """`dropped` and `kept` are the numbers of rows that a host has left out, or brought back."""
    rows = []
    left_out = []
    for row in outline.rows:
        if row is layout.heading:
            continue
        passed = LeftOut(row=row, reason="You left it out") if row.number in dropped else _passed(row, outline, layout)
        if passed and not (passed.may_be_kept and row.number in kept):
            left_out.append(passed)
        else:
            rows.append(_with_name_whole(row, layout))
    if not rows:
        raise InvalidError("it has no players in it" + (" who are coming" if layout.status else ""))
    names = [layout.cell(row, Field.NAME) for row in rows]
    needs_names = Field.NAME in layout.columns and Field.FIRST not in layout.columns
    if needs_names and not any(names) and not layout.chosen:
        raise UnclearColumnsError(f"row {rows[0].number}: the column of names is empty")

    habits = habits_of(names)
    people = [person for row in rows for person in _people_in(row, outline, layout, habits)]
    if len(people) > MAX_PLAYERS:
        raise InvalidError(f"it has more than the limit of {MAX_PLAYERS:,} people")
    people, notes = with_teams(without_repeated_partners(people), outline.subheadings)
    waiting = [row for row in rows if _WAITING.search(" ".join([*row.cells, _subheading_of(row, outline)]))]
    if waiting:
        notes.append(
            f"These rows are on a waiting list, and are read too: {', '.join(str(row.number) for row in waiting)}."
        )
    notes += _shared_last_names(rows, layout, habits)
    notes += doubts_about(people, rows, [passed.row for passed in left_out if passed.may_be_kept], layout)
    if outline.other_sheets:
        notes.append(
            "The workbook has other sheets, which are not read. To import one, paste its rows or save it alone."
        )
    return Reading(people=people, left_out=left_out, notes=notes)


def _shared_last_names(rows: Sequence[Row], layout: Layout, habits: Habits) -> list[str]:
    couples = [names for row in rows if (names := _own_names(row, layout, habits)).share_a_last_name]
    if not couples:
        return []
    return [f"These are taken to share a partner's last name: {', '.join(names.people[0] for names in couples)}."]


def _passed(row: Row, outline: Outline, layout: Layout) -> LeftOut | None:
    if row.number < layout.first_row:
        return LeftOut(row=row, reason="Above the list")
    if _repeats_heading(row, layout):
        return LeftOut(row=row, reason="The headings again")
    if row.number in outline.not_people:
        has_name = bool(layout.cell(row, Field.NAME) or layout.cell(row, Field.FIRST))
        return LeftOut(row=row, reason="A heading or a note, not a person", may_be_kept=has_name)
    if _is_unfilled(row, layout):
        return LeftOut(row=row, reason="Nobody is named in it")
    name = layout.cell(row, Field.NAME) or layout.cell(row, Field.FIRST)
    remarks = [remarks_in(name), _subheading_of(row, outline)]
    said = cancellation(row, layout.heading, layout.status) or next(filter(SAYS_CANCELLED.fullmatch, remarks), None)
    return LeftOut(row=row, reason=f"Marked “{said}”", may_be_kept=True) if said else None


def _subheading_of(row: Row, outline: Outline) -> str:
    subheading = outline.subheadings.get(row.number)
    return bare_words(subheading.filled[0]) if subheading else ""


def _repeats_heading(row: Row, layout: Layout) -> bool:
    heading = layout.heading
    if heading is None:
        return False
    return all(row.cell(column).casefold() == heading.cell(column).casefold() for column in layout.columns.values())


def _is_unfilled(row: Row, layout: Layout) -> bool:
    """Whether it is a ruled line, or a place that nobody has taken."""
    fields = [field for field in layout.columns if field not in (Field.GUEST, Field.TEAM)]
    cells = [row.cell(layout.columns[field]) for field in fields]
    has_name = any(names_in(cell, Habits()).people for cell in cells)
    has_email = any("@" in cell for cell in row.cells)
    awaits_a_name = any(cell.casefold() == "info requested" for cell in cells)  # Eventbrite's words.
    return not has_name and (not has_email or awaits_a_name or layout.chosen)


def _with_name_whole(row: Row, layout: Layout) -> Row:
    """Under the one heading "Name", the comma of "Sample, Ace" parts no columns."""
    if layout.heading and len(layout.heading.cells) == 1 and layout.columns == {Field.NAME: 0}:
        return replace(row, cells=(", ".join(row.filled),))
    return row


def _people_in(row: Row, outline: Outline, layout: Layout, habits: Habits) -> list[Listed]:
    place = f"row {row.number}"
    if layout.heading and not layout.chosen and any(row.cells[len(layout.heading.cells) :]):
        raise UnclearColumnsError(f"{place} has more cells than there are headings: a comma may have split a name")
    own = _own_names(row, layout, habits)
    partners = _partners(row, layout, habits)
    second = partners if Field.SECOND in layout.columns else []
    nicknames = _nicknames(row, layout, len(own.people))
    names = [*own.people, *second]
    if not own.people and nicknames[0]:
        names = [nicknames[0], *second]
    elif not own.people:
        nicknames.pop(0)
    spares = names_in(layout.cell(row, Field.SPARE), habits).people
    if not names and not spares:
        raise UnclearColumnsError(f"{place} has no name", row=row.number)
    if len(names) > 2:
        raise UnclearColumnsError(f"{place} names {len(names)} people, and a team has two", row=row.number)

    team = own.team or layout.cell(row, Field.TEAM)
    guest = _is_guest_row(row, layout) or _is_called_guest(row, outline, layout)
    people = []
    for index, name in enumerate([*names, *spares]):
        nickname = nicknames[index] if index < len(names) else ""
        partner = partners[0] if partners and len(names) == 1 and not (second or index) else ""
        registration = Registration(
            name=read_text(name, f"{place}: the name", MAX_FULL_NAME),
            nickname=read_text(nickname, f"{place}: the nickname", MAX_NAME) if nickname else None,
            partner=read_text(partner, f"{place}: the partner", MAX_FULL_NAME) if partner else None,
            guest=guest,
        )
        team_as_written = "" if is_nobody(team) or index >= len(names) else team
        people.append(Listed(row=row.number, index=index, registration=registration, team=team_as_written))
    return [*as_partners(people[0], people[1]), *people[2:]] if len(names) == 2 else people


def _own_names(row: Row, layout: Layout, habits: Habits) -> Names:
    names = names_in(layout.cell(row, Field.NAME), habits)
    if names.people:
        return names
    # These keep what looks like a placeholder, because Na and Null are real last names.
    first = layout.cell(row, Field.FIRST)
    last = layout.cell(row, Field.LAST)
    both_are_split = Habits(has_pairs="/" in first and "/" in last)
    firsts = names_in(first, both_are_split).people or [first]
    lasts: Sequence[str] = names_in(last, both_are_split).people
    if len(lasts) != len(firsts):
        lasts = [last] * len(firsts)  # "Ace & Trey" share the one.
    whole = [f"{given} {family}".strip() for given, family in zip(firsts, lasts, strict=True)]
    return Names(people=[name for name in whole if name])


def _partners(row: Row, layout: Layout, habits: Habits) -> list[str]:
    cells = [layout.cell(row, field) for field in (Field.PARTNER, Field.SECOND)]
    named = [cell for cell in cells if not is_nobody(cell)]
    last = layout.cell(row, Field.PARTNER_LAST)
    if not (is_blank(last) if named else is_nobody(last)):  # Friend and Husband are real last names.
        named.append(last)
    cell = " ".join(named)
    if SAYS_CANCELLED.fullmatch(remarks_in(cell)) or re.fullmatch("no|yes|solo|any", cell, re.IGNORECASE):
        return []
    return names_in(cell, habits).people


def _nicknames(row: Row, layout: Layout, people_in_one_cell: int) -> list[str]:
    """The first player's, and the second's."""
    first, second = (layout.cell(row, field) for field in (Field.NICKNAME, Field.PARTNER_NICKNAME))
    if people_in_one_cell == 2 and len(both := names_in(first, Habits(has_pairs=True)).people) == 2:
        return both
    return ["" if is_blank(nickname) else nickname for nickname in (first, second)]


def _is_called_guest(row: Row, outline: Outline, layout: Layout) -> bool:
    remarks = [remarks_in(layout.cell(row, Field.NAME)), _subheading_of(row, outline)]
    return any(map(GUEST.fullmatch, remarks))


def _is_guest_row(row: Row, layout: Layout) -> bool:
    cell = layout.cell(row, Field.GUEST)
    heading = layout.cell(layout.heading, Field.GUEST) if layout.heading else "guest"
    guest = is_guest(cell, heading)
    # Under "Ticket type", whatever is not a guest's ticket is a player's. Under "Guest", it has to say.
    if guest is None and "guest" in heading.lower() and not layout.chosen:
        raise UnclearColumnsError(f"row {row.number}: {shown(cell)} does not say if this is a guest")
    return bool(guest)
