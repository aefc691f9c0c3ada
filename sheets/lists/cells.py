"""What one cell of names says: one person or a pair, perhaps with a team's name or a remark."""

import re
from dataclasses import dataclass

CANCELLED = (
    r"cancell?ed|refunded|refund (issued|sent|given)|withdr[ae]wn?|dropped( out)?|declined|deleted|backed out|no.show"
    r"|(not|can['’]?t|cannot|won['’]?t( be)?|no longer) (attend(ing)?|com(e|ing)|go(ing)?|make it)"
)
SUFFIX = r"[JS]r\.?|II|III|IV"
FULL_NAME = re.compile(r"[^\W\d_a-z][\w.'’-]*( [^\W\d_a-z][\w.'’-]*){1,2}")
_NO_PARTNER = r"(needs?|looking for|no|seeking|wants?)( an?)? (partner|team)|partner (needed|tb[ad])|free agent"
_MONEY = r"(un|not )?paid|pd|owes|\$\d+"
_REMARK = rf"({CANCELLED}|{_NO_PARTNER}|{_MONEY}|solo|confirmed|captain|guest|maybe|if|wait ?list(ed)?)\b"

_BLANK = re.compile(r"[-–—?._=:\s]+|n/?a|#n/a|none|null|tb[adc]", re.IGNORECASE)
_RELATIVE = (
    r"(?:(?:my|his|her) )?(?:wife|husband|hubby|spouse|(?:girl|boy)?friend)"
    r"|(?:my|his|her) (?:cousin|brother|sister|mom|mother|dad|father|son|daughter|aunt|uncle|partner)"
)
_ANSWERS_FOR_NO_PARTNER = (
    r"(i |still )?(need|do(n['’]?t| not) have) (one|a partner)\b.*"
    r"|(please )?(assign|find|pair|match)( (me|one|a partner)\b.*)?"
    r"|(i |i['’]ll )?(will )?(find|bring) (one|someone|a partner)\b.*|to be (determined|announced|decided)"
    r"|(none|not sure|(i )?don['’]?t know|still looking)( yet)?"
    rf"|unknown|undecided|looking|needed|pending|same|anyone|anybody|random|info requested|{_RELATIVE}"
)
_NOBODY = re.compile(
    rf"[(\[]?(open|empty|vacant|available|partner|tb[adc]|{_NO_PARTNER}|{_ANSWERS_FOR_NO_PARTNER})"
    r"( s(pot|lot))?[)\]?!.]*",
    re.IGNORECASE,
)
_STRUCK_OUT = re.compile(r"~+[^~]+~+")  # As messaging apps write it.
_TITLE = re.compile(r"(mrs?|ms|dr)\.?", re.IGNORECASE)
_CROSSED_OUT = "❌✖🚫"
_ASIDES = (
    rf"[(\[](\w+ (has |is )?)?{_REMARK}[^)\]]{{0,80}}[)\]]",
    rf"(?<=\s)[-–—]+\s*{_REMARK}.*",
    rf"(?<=\w\s)(?-i:{_MONEY}|(UN)?PAID|PD)\b[^&/]{{0,40}}$",
    r"(?<=\w\s)(?<!['’]s )\(?\+ ?1\)?$",
    r"(?<=\w\s)([-–—] )?\(?\d{3}\)?[-. ]?\d{3}[-. ]\d{4}",  # A phone's number.
    rf"[✓✔✅☑💰💵{_CROSSED_OUT}]\ufe0f?",
)
_ASIDE = re.compile(rf"\s*({'|'.join(_ASIDES)})", re.IGNORECASE)
_PARTNER_IN_BRACKETS = re.compile(r" \((?:w/|with |partner(?::| is | ))\s*([^()]+)\)$", re.IGNORECASE)
_RELATIVE_BEFORE_A_NAME = re.compile(rf"^(?:{_RELATIVE}),? (?=[A-Z])")
_BETWEEN_PARTNERS = re.compile(r",? (?:and|with|w/|(?-i:x|['’]?n['’]?)|[&+/;🤝])(?: |$)|; ", re.IGNORECASE)
_COUPLE = re.compile(r"(?P<first>[^\W\d_][\w'’-]*) (?:&|and) [\w'’-]+ (?P<last>[^\W\d_][\w'’-]+)")
_TIGHTLY_BETWEEN = re.compile(r"[&+/]")
_BEFORE_OR_AFTER_A_TEAM = re.compile(r": | [-–—] ")
_ENDS_IN_BRACKETS = re.compile(r'([^()"“]+) [("“]([^()"“”]+)[)"”]')
_LAST_THEN_FIRST = re.compile(rf"(?P<last>[^,]+), ?(?P<first>(?!(?:{SUFFIX})(?:,|$))[^,]+?)(,? (?P<suffix>{SUFFIX}))?")
_PLAIN_NAME = re.compile(r"[^\W\d_][^<>=]+")


@dataclass(frozen=True, kw_only=True)
class Habits:
    """How a whole list writes its names, which settles what one cell would leave in doubt."""

    last_name_first: bool = False
    commas_part_partners: bool = False
    has_pairs: bool = False
    gives_last_names: bool = False
    """The second of every pair has one, so a first name alone before it shares it."""


@dataclass(frozen=True, kw_only=True)
class Names:
    people: list[str]
    team: str = ""
    share_a_last_name: bool = False
    """It was written once, as in "Ace & Trey Sample"."""


def bare_words(line: str) -> str:
    """A subheading without the emoji, stars and colon around it."""
    return re.sub(r"^[\W_]+|[^\w)]+$", "", line).rstrip("_")


def is_blank(cell: str) -> bool:
    """Whether it says only "n/a", "TBD" or the like."""
    return not cell or bool(_BLANK.fullmatch(cell))


def is_nobody(cell: str) -> bool:
    return is_blank(cell) or bool(_NOBODY.fullmatch(cell))


def remarks_in(cell: str) -> str:
    """Such as "(paid)" or "- cancelled"."""
    if _STRUCK_OUT.fullmatch(cell) or any(mark in cell for mark in _CROSSED_OUT):
        return "deleted"
    return " ".join(aside[0].strip(" ([-–—])") for aside in _ASIDE.finditer(cell))


def is_pair(cell: str) -> bool:
    return len(names_in(cell, Habits()).people) > 1


def habits_of(cells: list[str]) -> Habits:
    cells = [_ASIDE.sub("", cell) for cell in cells if not is_nobody(cell)]
    has_pairs = _most([bool(_BETWEEN_PARTNERS.search(cell) or _tight_halves(cell)) for cell in cells])
    names = [name for cell in cells for name in names_in(cell, Habits(has_pairs=has_pairs)).people]
    with_commas = [found for name in names if (found := _LAST_THEN_FIRST.fullmatch(name))]
    both_full = [" " in found["last"] and " " in found["first"].strip() for found in with_commas]
    if not has_pairs and _most(both_full):
        return Habits(commas_part_partners=True, has_pairs=True)
    pairs = [people for cell in cells if len(people := names_in(cell, Habits(has_pairs=has_pairs)).people) == 2]
    return Habits(
        last_name_first=len(with_commas) > len(names) / 2,
        has_pairs=has_pairs,
        gives_last_names=all(" " in second for _first, second in pairs),
    )


def _most(answers: list[bool]) -> bool:
    return sum(answers) > len(answers) / 2


def names_in(cell: str, habits: Habits) -> Names:
    text = _ASIDE.sub("", cell).strip()
    text = text.strip("~") if _STRUCK_OUT.fullmatch(text) else text
    team, pair = _team_and_pair(_PARTNER_IN_BRACKETS.sub(r" / \1", text), habits)
    people = [_RELATIVE_BEFORE_A_NAME.sub("", name.strip()) for name in _parts(pair, habits)]
    people = [name for name in people if not is_nobody(name)]
    if len(people) == 2 and _TITLE.fullmatch(people[0]):  # As in "Mr. & Mrs. Sample".
        people[0] += f" {people[1].split()[-1]}"
    elif len(people) == 2 and habits.gives_last_names and (couple := _COUPLE.fullmatch(pair.strip())):
        return Names(people=[f"{couple['first']} {couple['last']}", people[1]], team=team, share_a_last_name=True)
    return Names(people=[_first_name_first(name) for name in people] if habits.last_name_first else people, team=team)


def _team_and_pair(text: str, habits: Habits) -> tuple[str, str]:
    """As in "Deuces: Ace & Trey", "Ace & Trey - Deuces", "Ace & Trey (Deuces)" and "Deuces (Ace & Trey)"."""
    halves = _BEFORE_OR_AFTER_A_TEAM.split(text, maxsplit=1)
    if bracketed := _ENDS_IN_BRACKETS.fullmatch(text):
        # A team's name may have an "&" too, but seldom has more words than its players' names.
        outside, inside = bracketed.groups()
        inside = inside.replace(",", " /") if _has_two_full_names(inside) else inside
        halves = sorted([inside, outside], key=lambda half: len(half.split()))
    if len(halves) == 2:
        for team, pair in (halves, halves[::-1]):
            if len(_parts(pair, habits)) > 1 and not is_nobody(team):
                return team.strip('“”" '), pair
    return "", text


def _parts(text: str, habits: Habits) -> list[str]:
    parts = _BETWEEN_PARTNERS.split(text)
    if len(parts) > 1:
        # As in "Ace Sample, Trey Sample and Pip Sample".
        before_the_comma = parts[0].split(", ")
        is_a_series = all(" " in name for name in before_the_comma)
        return [*before_the_comma, *parts[1:]] if is_a_series and not habits.last_name_first else parts
    if habits.commas_part_partners or (habits.has_pairs and _has_two_full_names(text) and not habits.last_name_first):
        return re.split(r",(?! ?(?:Jr|Sr|I+|IV)\b)", text)
    halves = _tight_halves(text)
    # "AC/DC" is one nickname, unless the whole list is written so.
    return halves if halves and (habits.has_pairs or all(" " in half for half in halves)) else [text]


def _has_two_full_names(text: str) -> bool:
    """With a comma between them."""
    return [" " in half.strip() for half in text.split(",")] == [True, True]


def _tight_halves(text: str) -> list[str]:
    halves = [half.strip() for half in _TIGHTLY_BETWEEN.split(text)]
    return halves if len(halves) == 2 and all(map(_PLAIN_NAME.fullmatch, halves)) else []


def _first_name_first(name: str) -> str:
    parts = _LAST_THEN_FIRST.fullmatch(name)
    return " ".join(filter(None, parts.group("first", "last", "suffix"))) if parts else name
