"""Who sits where: absences, substitutes, and who should not be given a seat just now."""

from collections.abc import Sequence

from sheets.common.errors import require_confirmation
from sheets.common.now import now_ms
from sheets.desk.events.games import new_entry, write_as_host
from sheets.desk.events.weekends import game_of, row_of, weekend_of
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.rules.seats import SEATS, Seat
from sheets.store.event_models import ScheduledGame
from sheets.weekend.people import Person
from sheets.weekend.seating import conduct_warnings, games_in_play, is_gone, kept_out_of, named_twice
from sheets.weekend.state import Game
from sheets.weekend.vocabulary import GameState


def mark_away(game: ScheduledGame, host: str, seat: Seat) -> None:
    write_as_host(game, host, new_entry(EntryKind.AWAY, seat=seat))


def mark_back(row: ScheduledGame, host: str, seat: Seat, confirmation: str = "") -> None:
    game = game_of(row)
    name = game.summary.owner_of(seat)
    kept_out = kept_out_of(weekend_of(row.event_id), game, [name])
    if seat in game.summary.away and name in kept_out:
        until = kept_out[name]
        if until is None:
            raise InvalidError(f"{name} was removed or replaced, and cannot have the seat back.")
        if until > now_ms():
            require_confirmation([f"{name} was sent out of the room, and is not due back yet."], confirmation)
    write_as_host(row, host, new_entry(EntryKind.BACK, seat=seat))


def gone_seats(row: ScheduledGame) -> list[Seat]:
    """Lists the seats whose own players were removed or replaced."""
    weekend = weekend_of(row.event_id)
    game = weekend.games[row.code]
    return [seat for seat in SEATS if is_gone(weekend, game, game.person(game.summary.owner_of(seat)))]


def games_in_play_with(event_id: int, person: Person) -> list[Game]:
    """Lists the open games that are not over, and whose sheets name the person."""
    games = games_in_play(weekend_of(event_id))
    return [game for game in games if game.state is GameState.OPEN and game.has_named(person)]


def warnings_before_seating(event_id: int, person: Person, games: Sequence[Game]) -> list[str]:
    """For a substitute in these games. Where else they are playing matters only if they are about to take a seat."""
    if any(not game.seat_of(person) for game in games):
        return seating_warnings(event_id, [person])
    return conduct_warnings(weekend_of(event_id), [person], now_ms())


def seating_warnings(event_id: int, people: Sequence[Person]) -> list[str]:
    """Says what a host should know before seating these people. Raises InvalidError if one is barred."""
    weekend = weekend_of(event_id)
    wanted = {person.identity: person for person in people}
    warnings = named_twice(people)
    for game in games_in_play(weekend):
        for name in game.summary.players.values():
            if person := wanted.get(game.person(name).identity):
                row = row_of(game)
                where = f", at table {row.table.number}" if row.table else ""
                state = "is not over" if game.state.counts else "was withdrawn, but may still be in play"
                warnings.append(f"{person.name} has a game that {state}: {row.round}{where}.")
    return warnings + conduct_warnings(weekend, list(wanted.values()), now_ms())
