"""Adding a list of people to a roster that may have some of them already. Work done at the desk wins."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from enum import Enum, auto
from typing import Any

from sheets.common.names import folded
from sheets.desk.events.people import came_before, recognise_strangers
from sheets.desk.events.registration.listed import as_listed, note_as_listed, registration_of, taken_off
from sheets.desk.events.registration.matching import Matcher, as_meant, identity_of
from sheets.desk.events.registration.roster import Roster
from sheets.rules.reading import InvalidError
from sheets.rules.registration import Registration
from sheets.store.event_models import Event
from sheets.store.queries.people import roster_of
from sheets.store.tournament_models import PlayerRow

_DETAILS = ("name", "nickname", "partner", "guest", "team")
_LIKENESS = 0.85
_MOST_COMPARISONS = 50_000


class Fate(Enum):
    NEW = auto()
    NAMESAKE = auto()
    """New, though someone else has the name."""
    UPDATED = auto()
    KNOWN = auto()
    REPEATED = auto()
    """The same as an earlier row."""
    TAKEN_OFF = auto()
    """A host took them off the roster after an earlier import."""


@dataclass(frozen=True, kw_only=True)
class Choices:
    """What a host has said about a list."""

    same_as: Mapping[int, int] = field(default_factory=dict)
    """A player's id, or 0 for someone new, by a person's place in the list."""
    list_wins: bool = False


@dataclass(frozen=True, kw_only=True)
class Arrival:
    """What importing would do with one person of a list."""

    registration: Registration
    fate: Fate
    player: PlayerRow | None = None
    """Who they are on the roster."""
    merged: Registration | None = None
    """What that player's details would be."""
    desk_differs: bool = False
    """Something was changed at the desk, and the list says otherwise."""
    earlier: PlayerRow | None = None
    """For a new person: their record from another event."""
    could_be: Sequence[PlayerRow] = ()
    """A host must say which of these they are, or that they are someone new."""
    is_presumed: bool = False
    """They are taken for `player`, who has their name but another nickname."""
    maybe: PlayerRow | None = None
    """For a new person: someone with nearly their name, who is not otherwise in the list."""

    @property
    def is_new(self) -> bool:
        return self.fate in (Fate.NEW, Fate.NAMESAKE)

    @property
    def old_partner(self) -> str | None:
        """The one that they have on the roster, if the list gives them another."""
        if not (self.player and self.merged) or self.merged.partner == self.player.partner:
            return None
        return self.player.partner


def plan_import(event: Event, registrations: Sequence[Registration], choices: Choices) -> list[Arrival]:
    roster = roster_of(event.id)
    first_places: dict[Hashable, int] = {}
    for place, registration in enumerate(registrations):
        first_places.setdefault(identity_of(registration), place)
    places = list(first_places.values())
    rows = [registrations[place] for place in places]
    by_id = {player.id: player for player in roster}
    told = {index: by_id.get(choices.same_as[place]) for index, place in enumerate(places) if place in choices.same_as}
    matcher = Matcher(roster)
    matches = matcher.match(rows, told)
    returning = Matcher(came_before(event.id)).match(rows)
    names = Counter(folded(person.name) for person in rows) + Counter(folded(player.name) for player in roster)
    gone = {identity_of(registration)[:2] for registration in taken_off(event)}

    arrivals = [Arrival(registration=registration, fate=Fate.REPEATED) for registration in registrations]
    for place, row, match, earlier in zip(places, rows, matches, returning, strict=True):
        if match.player:
            arrivals[place] = _arrival_of(match.player, _with_partner_as_known(row, match.player, matcher), choices)
        elif identity_of(row)[:2] in gone and not choices.list_wins:
            arrivals[place] = Arrival(registration=row, fate=Fate.TAKEN_OFF, desk_differs=True)
        else:
            arrivals[place] = Arrival(
                registration=_as_returning(row, earlier.player) if earlier.player else row,
                fate=Fate.NAMESAKE if names[folded(row.name)] > 1 else Fate.NEW,
                earlier=earlier.player,
                could_be=match.could_be,
            )
    return _with_near_names(arrivals, set(roster).difference(match.player for match in matches))


def _as_returning(row: Registration, earlier: PlayerRow) -> Registration:
    meant = as_meant(row, earlier)
    return replace(meant, nickname=meant.nickname or earlier.nickname)


def _with_partner_as_known(row: Registration, player: PlayerRow, matcher: Matcher) -> Registration:
    """The same partner under their other name is no change."""
    partner = matcher.called(row.partner or "")
    return replace(row, partner=player.partner) if partner and partner is matcher.called(player.partner or "") else row


def import_players(event: Event, arrivals: Sequence[Arrival]) -> None:
    if unanswered := [arrival.registration.name for arrival in arrivals if arrival.could_be]:
        raise InvalidError(f"Say who these are first: {', '.join(unanswered)}.")
    roster = Roster(event.id)
    in_the_list = {arrival.player for arrival in arrivals}
    for arrival in arrivals:
        if arrival.player and arrival.old_partner:
            for left_behind in set(roster.usual_partners_of(arrival.player)) - in_the_list:
                _leave_alone(left_behind)
    for arrival in arrivals:
        if arrival.is_new:
            note_as_listed(roster.add(arrival.registration, arrival.earlier), arrival.registration)
        elif arrival.player and arrival.merged:
            roster.change(arrival.player, arrival.merged)
            note_as_listed(arrival.player, _merged(as_listed(arrival.player), arrival.registration, _DETAILS))
    roster.store_newcomers()
    recognise_strangers(event.id)


def _leave_alone(player: PlayerRow) -> None:
    """A list did this and not a host, so a later list may undo it."""
    note_as_listed(player, replace(as_listed(player), partner=None, team=None))
    player.partner = None
    player.team = None


def register_all(event: Event, registrations: Sequence[Registration]) -> None:
    import_players(event, plan_import(event, registrations, Choices()))


def _arrival_of(player: PlayerRow, row: Registration, choices: Choices) -> Arrival:
    given = as_meant(row, player)
    now = registration_of(player)
    listed = as_listed(player)
    untouched = [detail for detail in _DETAILS if getattr(now, detail) == getattr(listed, detail)]
    as_the_list_says = _merged(now, given, _DETAILS)
    if listed.guest == given.guest:
        as_the_list_says = replace(as_the_list_says, guest=given.guest)
    with_desks_changes = _merged(now, given, untouched)
    merged = as_the_list_says if choices.list_wins else with_desks_changes
    return Arrival(
        registration=given,
        fate=Fate.KNOWN if merged == now else Fate.UPDATED,
        player=player,
        merged=merged,
        is_presumed=bool(now.nickname and merged.nickname != now.nickname),
        desk_differs=as_the_list_says != with_desks_changes,
    )


def _merged(known: Registration, given: Registration, details: Sequence[str]) -> Registration:
    """A list that lacks a column takes nothing away, and one in capitals respells nothing."""
    changes: dict[str, Any] = {}
    for detail in details:
        value = getattr(given, detail)
        if value and folded(str(value)) != folded(str(getattr(known, detail))):
            changes[detail] = value
    if "partner" in changes and known.partner and "team" in details:
        changes["team"] = given.team  # The old name was the old pair's.
    return replace(known, **changes)


def _with_near_names(arrivals: list[Arrival], not_in_list: set[PlayerRow]) -> list[Arrival]:
    """Two long lists with no one in common are not compared, as that would take too long."""
    players = sorted(not_in_list, key=lambda player: player.number)
    by_name = {folded(name): player for player in players for name in (player.nickname, player.name) if name}
    if len(by_name) * sum(arrival.is_new for arrival in arrivals) > _MOST_COMPARISONS:
        return arrivals

    def nearest(arrival: Arrival) -> PlayerRow | None:
        name = folded(arrival.registration.name)
        names = get_close_matches(name, by_name, n=1, cutoff=_LIKENESS)
        names += [full for full in by_name if full.startswith(f"{name} ")]  # The list has only a first name.
        return by_name[names[0]] if names else None

    return [
        replace(arrival, maybe=nearest(arrival)) if arrival.is_new and not arrival.could_be else arrival
        for arrival in arrivals
    ]
