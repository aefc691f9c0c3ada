"""Making teams of a list's people: those in one row, those who share a team's name, and those under one subheading."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sheets.common.names import folded
from sheets.lists.grid import Row
from sheets.rules.reading import read_text
from sheets.rules.registration import MAX_TEAM_NAME, Registration

_ONLY_A_NUMBER = re.compile(r"((team|pair|table) )?(#?\d+|[a-z])", re.IGNORECASE)
_LABEL_OF_A_TEAM = re.compile(r"^team( name)?: ", re.IGNORECASE)
_NO_TEAMS_NAME = re.compile(r"\b(\w+day|paid|unpaid|wait\w*|players|guests|singles|confirmed|need\w*)\b", re.I)


@dataclass(frozen=True, kw_only=True)
class Listed:
    """One person in a list."""

    row: int
    index: int
    """Among the people of that row, from 0."""
    registration: Registration
    team: str = ""
    """As it is written, which may be only a number."""

    @property
    def key(self) -> str:
        return f"{self.row}.{self.index}"


def as_partners(one: Listed, other: Listed) -> tuple[Listed, Listed]:
    return _changed(one, partner=other.registration.name), _changed(other, partner=one.registration.name)


def _changed(person: Listed, **details: str | None) -> Listed:
    return replace(person, registration=replace(person.registration, **details))  # type: ignore[arg-type]


def without_repeated_partners(people: Sequence[Listed]) -> list[Listed]:
    """Where both partners sent the form, each is named twice. Their own row is the one to keep."""
    people = _with_whole_names(people)
    named_second = {folded(person.registration.name): person for person in people if person.index}
    people = [_with_partner_who_named(person, named_second) for person in people]
    own_rows = {_name_and_partner(person) for person in people if not person.index}
    return [person for person in people if not (person.index and _name_and_partner(person) in own_rows)]


def _with_whole_names(people: Sequence[Listed]) -> list[Listed]:
    """A partner's first name stands for the one person with a row who has it, unless they name someone else."""
    by_first_name = defaultdict(list)
    for person in people:
        if not person.index:
            by_first_name[_first_name(person.registration.name)].append(person.registration)
    people = list(people)
    for at, person in enumerate(people):
        namesakes = by_first_name[folded(person.registration.name)]
        if person.index == 1 and person.registration.partner and len(namesakes) == 1:
            [namesake] = namesakes
            who_named = people[at - 1]
            if _first_name(namesake.partner or "") in ("", _first_name(who_named.registration.name)):
                people[at - 1], people[at] = as_partners(who_named, _changed(person, name=namesake.name))
    return people


def _first_name(name: str) -> str:
    return folded(name).split(" ")[0]


def _with_partner_who_named(person: Listed, named_second: Mapping[str, Listed]) -> Listed:
    """Someone may sign up alone and be named by their partner too. A first name is too little to tell by."""
    name = folded(person.registration.name)
    if person.index or person.registration.partner or " " not in name or name not in named_second:
        return person
    return _changed(person, partner=named_second[name].registration.partner)


def _name_and_partner(person: Listed) -> tuple[str, str]:
    return folded(person.registration.name), folded(person.registration.partner or "")


def with_teams(people: Sequence[Listed], subheadings: Mapping[int, Row]) -> tuple[list[Listed], list[str]]:
    """Returns the people, and anything that a host should know about their teams."""
    people = (
        _teams_filled_down(people) if any(person.team for person in people) else _by_subheading(people, subheadings)
    )
    teams = defaultdict(list)
    for person in people:
        if person.team:
            teams[folded(person.team)].append(person)
    changed: dict[str, Listed] = {}
    notes = []
    for members in teams.values():
        unpaired = [member for member in members if not member.registration.partner]
        if len(members) == len(unpaired) == 2:
            members = list(as_partners(*members))
        elif len(members) > 2 and unpaired:
            notes.append(f"{len(members)} people have “{members[0].team}” as their team, so it pairs none of them.")
            continue
        changed |= {member.key: _with_team_name(member) for member in members}
    return [changed.get(person.key, person) for person in people], notes


def _with_team_name(person: Listed) -> Listed:
    if _ONLY_A_NUMBER.fullmatch(person.team):
        return person
    return _changed(person, team=read_text(person.team[:MAX_TEAM_NAME], f"row {person.row}: the team", MAX_TEAM_NAME))


def _teams_filled_down(people: Sequence[Listed]) -> list[Listed]:
    """A cell that is merged over two rows is written only in the first."""
    firsts, seconds = people[::2], people[1::2]
    is_merged = len(firsts) == len(seconds) and all(
        one.team and not two.team for one, two in zip(firsts, seconds, strict=True)
    )
    if not is_merged:
        return list(people)
    return [replace(person, team=people[index - index % 2].team) for index, person in enumerate(people)]


def _by_subheading(people: Sequence[Listed], subheadings: Mapping[int, Row]) -> list[Listed]:
    """Subheadings are teams if there are several, most with two people under them, and none with more."""
    groups = defaultdict(list)
    for person in people:
        subheading = subheadings.get(person.row)
        title = subheading.filled[0].strip("*=_-: ") if subheading else ""
        groups[_LABEL_OF_A_TEAM.sub("", title)].append(person)
    sizes = [len(group) for group in groups.values()]
    are_teams = "" not in groups and max(sizes, default=0) == 2 and sizes.count(2) > max(1, len(sizes) / 2)
    if not are_teams or any(map(_NO_TEAMS_NAME.search, groups)):
        return list(people)
    return [replace(person, team=name) for name, group in groups.items() for person in group]
