"""Correcting the names on a sheet. A new name is a new spelling for the same person, unless it is another's."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from sheets.common.errors import require_confirmation
from sheets.common.names import folded
from sheets.desk.events.draft import decide
from sheets.desk.events.games import new_entry, sheet_of, write_as_host
from sheets.desk.events.people import people_on, person_called
from sheets.desk.events.seating import seating_warnings
from sheets.desk.events.weekends import game_of, weekend_of
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.game import Setup
from sheets.rules.gamefile import read_setup, write_setup
from sheets.rules.reading import InvalidError
from sheets.rules.seats import PARTNERS, SEATS, Seat, team_of
from sheets.store.event_models import ScheduledGame
from sheets.weekend.deeds import Names
from sheets.weekend.people import Person


def correct_names(game: ScheduledGame, host: str, players: Mapping[Seat, str], confirmation: str = "") -> None:
    setup = replace(sheet_of(game).play.game.setup, players=players)
    change_setup(game, host, read_setup(write_setup(setup)), confirmation)


def change_setup(game: ScheduledGame, host: str, setup: Setup, confirmation: str = "") -> None:
    sheet = sheet_of(game)
    people = people_on(game, sheet)
    _require_one_seat_each(sheet.play.game.setup.players, setup.players)
    renamed = _old_names_by_new(sheet.play.game.setup.players, setup.players)
    for new in renamed:
        if new in people:
            raise InvalidError(f"{new} is on this sheet as a substitute, so no other seat can have that name.")
    meant = {new: _person_meant(game, people[old], new) for new, old in renamed.items()}
    others = {new: person for new, person in meant.items() if person.number != people[renamed[new]].number}
    warnings = [_other_person_warning(game, people[renamed[new]], person) for new, person in others.items()]
    newcomers = [person for new, person in meant.items() if person.identity != people[renamed[new]].identity]
    warnings += seating_warnings(game.event_id, newcomers)
    require_confirmation([warning for warning in warnings if warning], confirmation)
    teams = _teams_by_name(game, setup, renamed)
    if meant:
        decide(Names(game=game.code, players={new: person.number for new, person in meant.items()}, teams=teams))
    write_as_host(game, host, new_entry(EntryKind.SETUP, **write_setup(setup)))


def _teams_by_name(row: ScheduledGame, setup: Setup, renamed: Mapping[str, str]) -> dict[str, int]:
    game = game_of(row)
    if not game.published:
        return {}
    known = {name: game.team_ids[team_of(seat)] for seat, name in game.summary.began.items()}
    teams = {name: known[renamed.get(name, name)] for name in setup.players.values()}
    if len(teams) < 4 or any(teams[setup.players[one]] != teams[setup.players[two]] for one, two in PARTNERS.values()):
        raise InvalidError("In a tournament, partners stay together, and each seat has a name of its own.")
    return teams


def _require_one_seat_each(old: Mapping[Seat, str], new: Mapping[Seat, str]) -> None:
    """A table's own sheet may have come with two of a name, and may keep them."""
    before = Counter(map(folded, old.values()))
    after = Counter(map(folded, new.values()))
    for name in new.values():
        if after[folded(name)] > max(before[folded(name)], 1):
            raise InvalidError(f"{name} would have two seats. If they are two people, add an initial to one.")


def _old_names_by_new(old: Mapping[Seat, str], new: Mapping[Seat, str]) -> dict[str, str]:
    """A name that has only moved to another seat is not new."""
    fresh = [seat for seat in SEATS if new[seat] not in old.values()]
    if any(old[seat] in new.values() and list(old.values()).count(old[seat]) == 1 for seat in fresh):
        raise InvalidError("Change the seats first, and then the names, so that it is clear who is who.")
    return {new[seat]: old[seat] for seat in fresh}


def _person_meant(game: ScheduledGame, holder: Person, name: str) -> Person:
    called = weekend_of(game.event_id).people.called(name)
    if holder.player and (holder.player in called or len(called) != 1):
        return holder
    return person_called(game.event_id, name)


def _other_person_warning(game: ScheduledGame, holder: Person, other: Person) -> str | None:
    """Raises InvalidError where the seat cannot be the other person's."""
    if any(person.identity == other.identity for person in people_on(game, sheet_of(game)).values()):
        raise InvalidError(f"{other.name} already has a part in this game.")
    if holder.player is None:
        return None
    problem = f"{other.name} is another player on the roster, not a spelling of {holder.name}."
    if game_of(game).published:
        raise InvalidError(f"{problem} If {other.name} is playing in their place, seat a substitute.")
    return f"{problem} Go on if {holder.name} was never in this game. Otherwise, seat a substitute."
