"""Substitutes. In a tournament they must be registered players, because they get the credit for a win."""

from collections.abc import Mapping

from sheets.common.errors import require_confirmation
from sheets.common.names import folded
from sheets.common.now import now_ms
from sheets.desk.events import seating
from sheets.desk.events.draft import decide
from sheets.desk.events.games import new_entry, sheet_of, write_as_host
from sheets.desk.events.people import people_on, person_called, player_called
from sheets.desk.events.weekends import game_of, row_of, weekend_of
from sheets.ledger.absences import seated
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.reading import InvalidError, read_text
from sheets.rules.seats import SEATS, Seat, team_of
from sheets.store.event_models import ScheduledGame
from sheets.weekend.deeds import Names, Replace
from sheets.weekend.inputs import Player
from sheets.weekend.people import Person, person_of
from sheets.weekend.seating import conduct_warnings, require_may_play
from sheets.weekend.state import Team


def substitute_called(game: ScheduledGame, name: str) -> Person:
    """In a game of no draw, they may be a stranger."""
    if game_of(game).match:
        return person_of(player_called(game.event_id, name))
    person = person_called(game.event_id, read_text(name, "The substitute's name", MAX_NAME))
    if person.player:
        return person
    # The sheet may spell a player's name as the roster no longer does.
    on_sheet = {folded(spelling): known for spelling, known in people_on(game, sheet_of(game)).items()}
    return on_sheet.get(folded(person.name), person)


def seat_substitute(game: ScheduledGame, host: str, seat: Seat, name: str, confirmation: str = "") -> None:
    """Seats one from now on, for one game."""
    person = substitute_called(game, name)
    absence = seating.absence_in(sheet_of(game), seat)
    if absence and absence.substitute and seating.owner_of(sheet_of(game), seat) not in seating.gone_for_good(game):
        raise InvalidError("A substitute already has that seat.")
    warnings = seating.seating_warnings(game.event_id, [person])
    give_seat(game, host, seat, person)
    require_confirmation(warnings, confirmation)  # Last, so that nobody is asked about what is then refused.


def record_spell(game: ScheduledGame, host: str, seat: Seat, name: str, first: int, last: int | None) -> None:
    """Says, or corrects, which hands a substitute played. With no `last`, they sat in to the end."""
    sheet = sheet_of(game)
    person = substitute_called(game, name)
    people = people_on(game, sheet)
    on_paper = sheet.play.game.setup.paper_hands
    if first <= on_paper or (last is not None and last < first):
        raise InvalidError(f"The first hand must be {on_paper + 1} or later, and the last no earlier than the first.")
    elsewhere = [seated(sheet, first - on_paper).players[other] for other in SEATS if other != seat]
    if person.identity in [people[other].identity for other in (*elsewhere, *sheet.play.game.setup.players.values())]:
        raise InvalidError(f"{person.name} already has a part in this game.")
    back = None if last is None else last + 1 - on_paper
    spell = new_entry(
        EntryKind.SAT_IN, seat=seat, name=_join(game, seat, person, people), first=first - on_paper, back=back
    )
    write_as_host(game, host, spell)


def give_seat(game: ScheduledGame, host: str, seat: Seat, person: Person) -> None:
    """Seats them in place of whoever holds it, with no warnings."""
    people = people_on(game, sheet_of(game))
    if any(people[name].identity == person.identity for name in seating.gone_for_good(game) if name in people):
        raise InvalidError(f"{person.name} was removed or replaced, and cannot have a seat in this game again.")
    if seating.seat_of(game, person):
        raise InvalidError(f"{person.name} already has a part in this game.")
    seating.fill_seat(game, host, seat, _join(game, seat, person, people))


def _join(row: ScheduledGame, seat: Seat, person: Person, people: Mapping[str, Person]) -> str:
    """Returns the name that then stands for the person on the sheet."""
    game = game_of(row)
    name = _free_spelling(person, people)
    teams = {}
    if game.match and person.player:
        require_may_play(weekend_of(row.event_id), game.match.tournament, [person.player])
        teams[name] = game.team_ids[team_of(seat)]
        if any(
            known.identity == person.identity and game.teams.get(other, teams[name]) != teams[name]
            for other, known in people.items()
        ):
            raise InvalidError(f"{person.name} already has a part in this game.")
    decide(Names(game=game.code, players={name: person.number}, teams=teams))
    return name


def _free_spelling(person: Person, people: Mapping[str, Person]) -> str:
    """Gives their name, marked if this sheet already uses it for somebody else."""
    name = person.name
    count = 1
    while name in people and people[name].identity != person.identity:
        count += 1
        mark = f" ({count})"
        name = person.name[: MAX_NAME - len(mark)] + mark
    return name


def replace_player(team: Team, host: str, old: Player, new: Player, confirmation: str = "") -> None:
    """Replaces them for the rest of the tournament, and in any game that is in play."""
    event_id = team.tournament.event_id
    match = team.match_in_play
    person = person_of(new)
    # Where else they are playing matters only if they are about to take a seat.
    if match and match.game and not seating.seat_of(row_of(match.game), person):
        warnings = seating.seating_warnings(event_id, [person])
    else:
        warnings = conduct_warnings(weekend_of(event_id), [person], now_ms())
    put_in_team(team, host, old, new)
    require_confirmation(warnings, confirmation)


def put_in_team(team: Team, host: str, old: Player, new: Player) -> None:
    """As replace_player, with no warnings."""
    tournament = team.tournament
    require_may_play(weekend_of(tournament.event_id), tournament, [new])
    if old not in team.players or not team.is_still_in:
        raise InvalidError(f"{old.shown_as} has no more games to play in this team.")
    if any(new in other.players and other.is_still_in for other in tournament.teams.values()):
        raise InvalidError(f"{new.shown_as} is still playing in this tournament.")
    match = team.match_in_play
    if match and match.game:
        _replace_in_game(row_of(match.game), host, person_of(old), person_of(new))
    decide(Replace(tournament=tournament.number, team=team.id, old=old.number, new=new.number))


def _replace_in_game(game: ScheduledGame, host: str, old: Person, new: Person) -> None:
    seat = seating.seat_of(game, old)
    if seat is None:
        return
    own_seat = seating.seat_of(game, new)
    if own_seat is None:
        seating.fill_seat(game, host, seat, _join(game, seat, new, people_on(game, sheet_of(game))))
    elif own_seat != seat:
        raise InvalidError(f"{new.name} already has a part in this game.")
    elif not seating.holds_seat(game, seat, new):  # It was their own seat, so they are simply back.
        write_as_host(game, host, new_entry(EntryKind.BACK, seat=seat))
