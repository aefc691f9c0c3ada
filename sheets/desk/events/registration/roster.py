"""Registering an event's players and guests."""

import secrets
from collections.abc import Sequence

from sheets.common.errors import require_confirmation
from sheets.common.names import folded
from sheets.desk.events.draft import decide
from sheets.desk.events.people import came_before, players_answering_to, recognise_strangers
from sheets.desk.events.registration.listed import note_as_listed, note_taken_off
from sheets.desk.events.registration.matching import Matcher
from sheets.desk.events.weekends import get_player, weekend_of
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.reading import InvalidError, read_text, shown
from sheets.rules.registration import MAX_FULL_NAME, MAX_PLAYERS, MAX_TEAM_NAME, Registration
from sheets.store.database import db
from sheets.store.event_models import Event
from sheets.store.queries import people
from sheets.store.queries.rows import get_row
from sheets.store.tournament_models import PlayerRow
from sheets.weekend.deeds import Merge
from sheets.weekend.people import names_of
from sheets.weekend.seating import numbers_in_tournaments


class Roster:
    """An event's people, keeping their numbers, and the names that sheets show, apart."""

    def __init__(self, event_id: int) -> None:
        self.players = people.roster_of(event_id)
        self._event_id = event_id
        self._newcomers: list[PlayerRow] = []
        self._names_taken = {folded(player.shown_as) for player in self.players}
        numbers = [player.number for player in self.players]
        self._last_number = max([get_row(Event, event_id).last_tag_number or 0, *numbers])

    def add(self, registration: Registration, earlier: PlayerRow | None = None) -> PlayerRow:
        """The newcomer is kept only once `store_newcomers` is called. `earlier` is their record from another event."""
        if len(self.players) >= MAX_PLAYERS:
            raise InvalidError(f"A roster holds at most {MAX_PLAYERS:,} people.")
        self._last_number += 1
        person = earlier.person if earlier else secrets.token_hex(12)
        player = PlayerRow(event_id=self._event_id, person=person, number=self._last_number, shown_as="")
        self.change(player, registration)
        self.players.append(player)
        self._newcomers.append(player)
        return player

    def usual_partners_of(self, player: PlayerRow) -> list[PlayerRow]:
        return _usual_partners(self.players, player)

    def store_newcomers(self) -> None:
        """All in one statement, which keeps a long list from making tables wait."""
        people.add_players(self._newcomers)
        self._newcomers = []
        get_row(Event, self._event_id).last_tag_number = self._last_number

    def change(self, player: PlayerRow, given: Registration) -> None:
        """Sheets already made keep the name that they have."""
        was_called = player.nickname or player.name
        player.name = read_text(given.name, "The name", MAX_FULL_NAME)
        player.nickname = read_text(given.nickname, "The nickname", MAX_NAME) if given.nickname else None
        player.partner = read_text(given.partner, "The partner", MAX_FULL_NAME) if given.partner else None
        player.team = read_text(given.team, "The team's name", MAX_TEAM_NAME) if given.team else None
        player.guest = given.guest
        if (player.nickname or player.name) != was_called:
            self._give_name_for_sheets(player)

    def _give_name_for_sheets(self, player: PlayerRow) -> None:
        """A name that another player has gets this one's number after it."""
        self._names_taken.discard(folded(player.shown_as))
        wanted = player.nickname or player.name
        name = wanted[:MAX_NAME].rstrip()
        mark = f" #{player.number}"
        while folded(name) in self._names_taken:
            name = wanted[: MAX_NAME - len(mark)].rstrip() + mark
            mark += "b"
        player.shown_as = name
        self._names_taken.add(folded(name))


def add_player(event_id: int, registration: Registration, confirmation: str = "") -> PlayerRow:
    roster = Roster(event_id)
    warnings = [
        f"{player.name} is already number {player.number}. This adds another person."
        for player in roster.players
        if folded(player.name) == folded(registration.name)
    ]
    require_confirmation(warnings, confirmation)
    # No list has said anything of them, so all but the name is the desk's own work.
    [earlier] = Matcher(came_before(event_id)).match([registration])
    note_as_listed(roster.add(registration, earlier.player), Registration(name=registration.name))
    roster.store_newcomers()
    recognise_strangers(event_id)
    return people.newest_player(event_id)


def register_if_new(event_id: int, name: str, confirmation: str) -> None:
    """Registers someone who has walked in, once the host has said that the name is no misspelling."""
    if not players_answering_to(event_id, name):
        unknown = f"Nobody called {shown(name)} is registered. Check the spelling, if they should be."
        require_confirmation([unknown], confirmation, "Register them, and go on")
        add_player(event_id, Registration(name=name))


def add_returning(event_id: int, earlier: Sequence[PlayerRow]) -> None:
    """Registers people from other events. Two who were partners, and both come back, are partners again."""
    roster = Roster(event_id)
    names = {name for player in earlier for name in names_of(player)}
    for player in earlier:
        partner = player.partner if folded(player.partner or "") in names else None
        registration = Registration(name=player.name, nickname=player.nickname, guest=player.guest, partner=partner)
        note_as_listed(roster.add(registration, player), registration)
    roster.store_newcomers()
    recognise_strangers(event_id)


def change_player(player: PlayerRow, registration: Registration) -> None:
    """Whoever names them as a partner follows a new spelling, and is left alone for a new partner."""
    roster = Roster(player.event_id)
    naming_them = _usual_partners(roster.players, player)
    was_with = [other for other in naming_them if _names(player, other)]
    roster.change(player, registration)
    for other in naming_them:
        if other in was_with and not _names(player, other):
            _leave_alone(other)
        elif not _names(other, player):
            _set_partner(other, player)
    recognise_strangers(player.event_id)


def _leave_alone(player: PlayerRow) -> None:
    player.partner = None
    player.team = None


def _usual_partners(players: Sequence[PlayerRow], player: PlayerRow) -> list[PlayerRow]:
    """Those who name this player as their partner."""
    names = names_of(player)
    return [other for other in players if other is not player and folded(other.partner or "") in names]


def _names(one: PlayerRow, other: PlayerRow) -> bool:
    return folded(one.partner or "") in names_of(other)


def _set_partner(player: PlayerRow, partner: PlayerRow) -> None:
    player.partner = partner.name


def make_partners(one: PlayerRow, other: PlayerRow) -> None:
    """For two who came alone. Any partner who did not come is theirs no longer."""
    if one is other or one.event_id != other.event_id or one.guest or other.guest:
        raise InvalidError("Choose two different players.")
    players = people.roster_of(one.event_id)
    for player in (one, other):
        for absent in _usual_partners(players, player):
            player.team = None
            _leave_alone(absent)
    become_usual_partners(one, other)


def become_usual_partners(one: PlayerRow, other: PlayerRow) -> None:
    team = one.team or other.team
    for player, partner in ((one, other), (other, one)):
        _set_partner(player, partner)
        player.team = team


def check_in(player: PlayerRow, here: bool) -> None:
    player.checked_in = here


def remove_player(player: PlayerRow) -> None:
    if not numbers_in_tournaments(weekend_of(player.event_id)).isdisjoint(
        (player.number, get_player(player.id).number)
    ):
        raise InvalidError(f"{player.name} is in a tournament, and so stays on the roster.")
    event = get_row(Event, player.event_id)
    event.last_tag_number = max(event.last_tag_number or 0, player.number)
    note_taken_off(event, player)
    db.session.delete(player)


def join_records(player: PlayerRow, other: PlayerRow) -> None:
    """Says that two records are one person. On one roster, `other` is kept, and has the games of both."""
    if other.event_id == player.event_id:
        both = (get_player(player.id), get_player(other.id))
        for tournament in weekend_of(player.event_id).tournaments.values():
            if set(both) <= {one for team in tournament.teams.values() for one in team.players}:
                raise InvalidError(f"Both are entered in {tournament.name}. Take one of them out of it first.")
        decide(Merge(player=player.number, into=other.number))
        if len(people.records_of_person(player.person)) > len(people.records_of_person(other.person)):
            other.person = player.person  # Their earlier events go with it.
    player.person = other.person
