"""Finding the headings of a list of players, in whatever words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.lists.cells import is_pair
from sheets.lists.columns import (
    FIELDS,
    GUEST,
    PLAYER,
    Field,
    Layout,
    UnclearColumnsError,
    is_guest,
    is_yes_or_no,
    share,
    worded_columns,
)
from sheets.lists.grid import Row
from sheets.lists.outline import is_title
from sheets.rules.reading import shown

_NOT_OF_A_PERSON = re.compile(
    r"\b(e ?mail|phone|mobile|cell|id|number|no|nr|date|time|timestamp|address|city|state|emergency|team|event|company"
    r"|club|hotel|room|file|host|count|many|since|notes?|comments?|shirt|fee|paid|middle|age|rating)\b"
)
_OF_SOMEONE_ELSE = re.compile(r"\b(buyer|billing|purchaser|order|contact|cardholder|ticket (name|type|class))\b")
_PARTNER = re.compile(r"partner|team ?mate|play(s|ing)? with|paired with")
_MEMBER = r"(?:team )?(?:player|partner|member|team ?mate|participant|person|attendee|p)"
# The ways to say which of a team's players a column is about. What is left of the heading says what it holds.
_FIRST_PLAYER = re.compile(
    rf"\b({_MEMBER}( number| no)? ?(1|one| a)|(first|1st) {_MEMBER}|(?<!co )(team )?(captain|capt|leader))\b( s\b)?"
    r"|(?<=name) 1$"
)
_SECOND_PLAYER = re.compile(
    rf"\b({_MEMBER}( number| no)? ?(2|two| b)|(second|2nd|other) {_MEMBER}|co ?captain)\b( s\b)?|(?<=name) 2$"
)
_SPARE_PLAYER = re.compile(rf"({_MEMBER}( number)? (3|three|c)|alternate|substitute|sub|reserve)( player)?( name)?")
_BOTH_PLAYERS = re.compile(
    r"(both |names of (both |the |your )?)?(team )?(players|members|partners|team ?mates)( s)?( full)?( names?)?"
    r"|(your name|you) and (your )?partner( s name)?"
)
_TEAM = re.compile(
    r"((what is|enter) )?(your |the )?(name of (your |the )?)?"
    r"(team|pair|partnership|duo)s?( s)?( ?name| number| no| id)?"
)
_NUMBERED_TEAM = re.compile(r"(team|pair) #?\d+", re.IGNORECASE)
_FIRST_NAME = re.compile(r"\b(first|given|fore|f) ?(name|$)")
_LAST_NAME = re.compile(r"\b(last|family|sur|l) ?(name|$)")
_DESCRIBES_AN_ANSWER = re.compile(r"(.* )?(response|name)\W*|first|last|.{12,}\?|\{.*\}", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d_]")

# The headings of three fields, most certain first. A pattern's index is the doubt of a column that it matches.
_NICKNAME_HEADINGS = (
    r"nick",
    r"(screen|user|zone|online|display|badge|game|spades|tag) ?(name|$)|handle|alias|\baka\b|known as|gamer ?tag",
    r"preferred name|go(es)? by|name (on|for) (your |the )?(badge|tag)",
)
_GUEST_HEADINGS = (
    r"^(is |a |are you a |player )?(or )?guests?( only| y n| yes no| or player| player| pass| status)?$",
    r"\b(type|role|status|category|kind|ticket|admission|registration|as|player|playing|spectator)\b",
)
_NAME_HEADINGS = (
    r"^(your |full |real |legal |player s? ?|attendee s? ?|participant s? ?)*names?$|^(full|player)name$",
    r"^(player|attendee|participant|registrant|entrant|member|person|contestant|competitor)(s| 1| one| a)?$",
    r"\bname\b",
)
_OF_THE_SECOND = {
    Field.NAME: Field.SECOND,
    Field.FIRST: Field.SECOND,
    Field.LAST: Field.PARTNER_LAST,
    Field.NICKNAME: Field.PARTNER_NICKNAME,
}
_CERTAIN = 0
_LIKELY = 1
_DOUBT_IF_OF_SOMEONE_ELSE = 3

_ROWS_SEARCHED = 30
_LONGEST_HEADING = 149


@dataclass(frozen=True, order=True)
class _Guess:
    """A column that may hold some field."""

    doubt: int
    """0 if its heading can mean nothing else, and more for looser words."""
    column: int


@dataclass(frozen=True)
class _Heading:
    """A row, read as if it were the list's heading."""

    row: Row
    above: Sequence[Row]
    body: Sequence[Row]
    guesses: dict[Field, list[_Guess]]
    """Every field that the row names, with its column guesses, most certain first."""


def headed_layout(rows: Sequence[Row]) -> Layout | None:
    """The layout given by the row near the top that names the most fields. None if no row reads as a heading."""
    top_rows = [_as_heading(rows, index) for index in range(min(len(rows), _ROWS_SEARCHED))]
    headings = [heading for heading in top_rows if _is_convincing(heading)]
    if not headings:
        return None
    best = max(headings, key=lambda heading: (len(heading.guesses), len(heading.row.filled)))
    columns = _columns_under(best)
    return Layout(columns=columns, first_row=_last_row_of(best, columns).number + 1, heading=best.row)


def _last_row_of(heading: _Heading, columns: dict[str, int]) -> Row:
    """Survey sites write further rows of headings, whose cells describe the answers where the names should be."""
    last = heading.row
    for row in heading.body:
        cells = [row.cell(column) for column in columns.values() if row.cell(column)]
        if not cells or not all(map(_DESCRIBES_AN_ANSWER.fullmatch, cells)):
            break
        last = row
    return last


def _as_heading(rows: Sequence[Row], index: int) -> _Heading:
    body = rows[index + 1 :]
    guesses: dict[Field, list[_Guess]] = {}
    for column, cell in enumerate(rows[index].cells):
        if not cell or len(cell) > _LONGEST_HEADING:
            continue
        values = [row.cell(column) for row in body if row.cell(column)]
        # A form that has a column "Name" of its own calls the question of that title "Name2".
        is_name_again = cell == "Name2" and "Name" in rows[index].cells
        if meaning := _meaning("name" if is_name_again else _plain_words(cell), values):
            field, doubt = meaning
            guesses.setdefault(field, []).append(_Guess(doubt=doubt, column=column))
    if not guesses.keys() & {Field.NAME, Field.FIRST} and Field.TEAM in guesses:
        # With no other names, those under "Team" may be its players'.
        teams = guesses[Field.TEAM]
        of_pairs = [guess for guess in teams if share(body, guess.column, is_pair) > 0.5]
        if of_pairs:
            guesses[Field.NAME] = of_pairs
            guesses[Field.TEAM] = [guess for guess in teams if guess not in of_pairs]
    guesses = {field: field_guesses for field, field_guesses in guesses.items() if field_guesses}
    for field_guesses in guesses.values():
        field_guesses.sort()
    return _Heading(row=rows[index], above=rows[:index], body=body, guesses=guesses)


def _is_convincing(heading: _Heading) -> bool:
    """One loose word, as in the nickname "Slick Nick" or the title "Name tags", makes no heading."""
    guesses = heading.guesses
    if not guesses.keys() & {Field.NAME, Field.FIRST, Field.NICKNAME}:
        return False
    if len(heading.row.filled) == 1 and heading.above and len(heading.above[-1].filled) == 1:
        return heading.row.number - len(heading.above) > 1 or all(is_title(row.filled[0]) for row in heading.above)
    name = guesses[Field.NAME][0] if Field.NAME in guesses else None
    if Field.FIRST in guesses or (name and name.doubt == _CERTAIN):
        return True
    if len(guesses) < 3 and any(len(row.filled) > 1 for row in heading.above):
        return False
    if name and name.doubt == _LIKELY:
        # "Player" is also what a list with no heading says of each person.
        return not heading.body or is_guest(heading.body[0].cell(name.column)) is None
    return len(heading.row.filled) > 1 and any("name" in cell.lower() for cell in heading.row.cells)


def _columns_under(heading: _Heading) -> dict[str, int]:
    guesses = dict(heading.guesses)
    has_both = Field.FIRST in guesses and Field.NAME in guesses
    if has_both and guesses[Field.NAME][0].doubt > guesses[Field.FIRST][0].doubt + 1:
        del guesses[Field.NAME]  # Such as the buyer's, beside the player's first and last.
    if Field.SECOND in guesses:
        guesses.pop(Field.PARTNER, None)
    columns: dict[str, int] = _names_of_teams_and_of_singles(heading)
    columns |= {field: _best_column(heading, field) for field in guesses if field not in columns}
    if Field.PARTNER_NICKNAME in columns and not columns.keys() & {Field.PARTNER, Field.SECOND}:
        columns[Field.PARTNER] = columns.pop(Field.PARTNER_NICKNAME)
    if Field.NAME in columns and Field.LAST in columns and Field.FIRST not in columns:
        # Beside "Last name", "Name" is the first name, unless it holds the last name too.
        columns[Field.FIRST] = columns[Field.NAME]
        if not all(row.cell(columns[Field.LAST]) in row.cell(columns[Field.NAME]) for row in heading.body):
            del columns[Field.NAME]
    if Field.NAME not in columns and Field.FIRST not in columns:
        # The names are in the one column of words that is left, or else the nicknames are all there is.
        unused = [column for column in worded_columns(heading.body) if column not in columns.values()]
        if len(unused) > 1:
            raise UnclearColumnsError(f"row {heading.row.number}: no heading says which column has the names")
        columns[Field.NAME] = unused[0] if unused else columns.pop(Field.NICKNAME)
    return columns


def _names_of_teams_and_of_singles(heading: _Heading) -> dict[str, int]:
    """A form that takes both has two columns of names, and each row fills one. Empty for any other list."""
    names = [guess.column for guess in heading.guesses.get(Field.NAME, [])]
    seconds = heading.guesses.get(Field.SECOND)
    if len(names) != 2 or not seconds or any(all(map(row.cell, names)) for row in heading.body):
        return {}
    in_teams = [row for row in heading.body if row.cell(seconds[0].column)]
    of_singles, of_teams = sorted(names, key=lambda column: sum(bool(row.cell(column)) for row in in_teams))
    return {Field.NAME: of_teams, Field.SPARE: of_singles}


def _likeliest_with_two_players(heading: _Heading) -> Layout:
    """Where headings come twice, the second of each is most likely the partner's."""
    columns: dict[str, int] = {field: guesses[0].column for field, guesses in heading.guesses.items()}
    for field, second in _OF_THE_SECOND.items():
        for guess in heading.guesses.get(field, [])[1:2]:
            columns.setdefault(second, guess.column)
    return Layout(columns=columns, first_row=heading.row.number + 1, heading=heading.row)


def _best_column(heading: _Heading, field: Field) -> int:
    """The most certain of a field's columns, preferring those that are filled. Refuses a tie that matters."""
    guesses = heading.guesses[field]
    filled = [guess for guess in guesses if any(row.cell(guess.column) for row in heading.body)]
    best, *others = filled or guesses
    if field == Field.SPARE or (field == Field.GUEST and best.doubt == _LIKELY):
        return best.column  # Columns such as "Ticket" and "Role" say the same thing in different words.
    for other in others:
        if other.doubt == best.doubt and any(row.cell(best.column) != row.cell(other.column) for row in heading.body):
            both = f"{shown(heading.row.cell(best.column))} and {shown(heading.row.cell(other.column))}"
            message = f"row {heading.row.number}: {both} could each be the {FIELDS[field].lower()}"
            raise UnclearColumnsError(message, likeliest=_likeliest_with_two_players(heading))
    return best.column


def _plain_words(cell: str) -> str:
    """A heading as lower-case words with single spaces: "PlayerName (required)" becomes "player name"."""
    text = re.sub(r"\s*[(\[].*[)\]]", _aside_if_needed, cell)
    text = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", text)
    text = text.replace("#", " number " if len(cell) < 20 or re.search(r"#\s?\d", cell) else "")
    text = re.sub(r"[\W_]+", " ", text)
    return " ".join(text.lower().split())


def _aside_if_needed(aside: re.Match[str]) -> str:
    """A heading like "Name (First)" needs its aside. "Name (first and last)" is clearer without."""
    return aside[0] if aside[0].strip(" ()[]").lower() in ("first", "last") else ""


def _doubt(words: str, headings: Sequence[str]) -> int | None:
    """The index of the first of these patterns that the words match, if any."""
    return next((index for index, pattern in enumerate(headings) if re.search(pattern, words)), None)


def _meaning(words: str, values: list[str]) -> tuple[Field, int] | None:
    """The field that a column holds, and the doubt of that, from its heading's words and its filled cells."""
    if _doubt(words, _GUEST_HEADINGS) == _CERTAIN:
        return Field.GUEST, _CERTAIN
    if _TEAM.fullmatch(words) and not _are_ticks(values):
        return Field.TEAM, _LIKELY if re.search("number|no|id", words) else _CERTAIN
    if values and all(map(_NUMBERED_TEAM.fullmatch, values)):
        return Field.TEAM, _LIKELY  # Such as a sign-up site's "Item".
    if _SPARE_PLAYER.fullmatch(words) and not _are_ticks(values):
        return Field.SPARE, _CERTAIN
    if _BOTH_PLAYERS.fullmatch(words) and all(_LETTER.search(value) for value in values):
        return Field.NAME, _LIKELY
    if _SECOND_PLAYER.search(words):
        meaning = _meaning_for_one(_SECOND_PLAYER.sub("", words).strip() or "name", values)
        return (_OF_THE_SECOND[meaning[0]], meaning[1]) if meaning and meaning[0] in _OF_THE_SECOND else None
    return _meaning_for_one(_FIRST_PLAYER.sub("", words).strip() or "name", values) if words else None


def _meaning_for_one(words: str, values: list[str]) -> tuple[Field, int] | None:
    if _NOT_OF_A_PERSON.search(words):
        return None
    says_first = bool(_FIRST_NAME.search(words))
    says_last = bool(_LAST_NAME.search(words))
    nickname_doubt = _doubt(words, _NICKNAME_HEADINGS)
    if _PARTNER.search(words):
        if _are_ticks(values):
            return None
        if nickname_doubt is not None:
            return Field.PARTNER_NICKNAME, nickname_doubt
        return Field.PARTNER_LAST if says_last and not says_first else Field.PARTNER, _CERTAIN
    if _tells_guests_from_players(words, values):
        return Field.GUEST, _LIKELY
    added_doubt = _DOUBT_IF_OF_SOMEONE_ELSE if _OF_SOMEONE_ELSE.search(words) else 0
    if nickname_doubt is not None:
        return Field.NICKNAME, nickname_doubt + added_doubt
    if _are_ticks(values) or (values and not any(_LETTER.search(value) for value in values)):
        return None
    if says_first != says_last and " and " not in words:
        return Field.FIRST if says_first else Field.LAST, added_doubt
    name_doubt = _doubt(words, _NAME_HEADINGS)
    return None if name_doubt is None else (Field.NAME, name_doubt + added_doubt)


def _tells_guests_from_players(words: str, values: list[str]) -> bool:
    """Whether a column's cells say who is a guest, though its heading is not plainly "Guest"."""
    if len(set(values)) > 1 and all(GUEST.fullmatch(value) or PLAYER.fullmatch(value) for value in values):
        return True
    if not values or (_doubt(words, _GUEST_HEADINGS) is None and "guest" not in words):
        return False
    if _are_ticks(values) and re.search("play|spectator|guest", words):
        return True
    return any(GUEST.search(value) for value in values) or all(PLAYER.fullmatch(value) for value in values)


def _are_ticks(values: list[str]) -> bool:
    return bool(values) and all(is_yes_or_no(value) for value in values)
