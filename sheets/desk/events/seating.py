"""Who sits where: absences, substitutes, and who should not be given a seat just now."""

from collections.abc import Sequence

from sheets.common.errors import require_confirmation
from sheets.common.now import now_ms
from sheets.desk.events.games import NewEntry, hosted_part, new_entry, sheet_of, write_as_host
from sheets.desk.events.people import people_on
from sheets.desk.events.weekends import row_of, weekend_of
from sheets.ledger.absences import away_now, is_permanent, seated
from sheets.ledger.hosted import Absence
from sheets.ledger.sheet import Sheet
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.rules.seats import Seat, team_of
from sheets.store.event_models import ScheduledGame
from sheets.store.kept_out import names_kept_out, read_kept_out
from sheets.weekend.people import Person
from sheets.weekend.seating import conduct_warnings, games_in_play, named_twice
from sheets.weekend.vocabulary import GameState


def absence_in(sheet: Sheet, seat: Seat) -> Absence | None:
    return next((absence for absence in away_now(sheet) if absence.seat == seat), None)


def owner_of(sheet: Sheet, seat: Seat) -> str:
    """The name of the player whose seat it is, even while they are away: who began, or a permanent substitute."""
    owner = sheet.play.game.setup.players[seat]
    for absence in hosted_part(sheet).absences:
        if absence.seat == seat and absence.substitute and is_permanent(sheet, absence):
            owner = absence.substitute
    return owner


def seat_of(game: ScheduledGame, person: Person) -> Seat | None:
    """The seat that the person holds, or is away from."""
    sheet = sheet_of(game)
    people = people_on(game, sheet)
    for seat, holder in seated(sheet).players.items():
        if person.identity in (people[holder].identity, people[owner_of(sheet, seat)].identity):
            return seat
    return None


def holds_seat(game: ScheduledGame, seat: Seat, person: Person) -> bool:
    sheet = sheet_of(game)
    return people_on(game, sheet)[seated(sheet).players[seat]].identity == person.identity


def is_partner_away(sheet: Sheet, seat: Seat) -> bool:
    return any(absence.seat != seat and team_of(absence.seat) == team_of(seat) for absence in away_now(sheet))


def mark_away(game: ScheduledGame, host: str, seat: Seat) -> None:
    write_as_host(game, host, new_entry(EntryKind.AWAY, seat=seat))


def mark_back(game: ScheduledGame, host: str, seat: Seat, confirmation: str = "") -> None:
    sheet = sheet_of(game)
    name = owner_of(sheet, seat)
    if absence_in(sheet, seat):
        if name in gone_for_good(game):
            raise InvalidError(f"{name} was removed or replaced, and cannot have the seat back.")
        if name in names_kept_out(game.kept_out, now_ms()):
            require_confirmation([f"{name} was sent out of the room, and is not due back yet."], confirmation)
    write_as_host(game, host, new_entry(EntryKind.BACK, seat=seat))


def empty_seat(game: ScheduledGame, host: str, seat: Seat) -> None:
    """Whoever holds it leaves. If that is a substitute, the seat's own player is still away."""
    absence = absence_in(sheet_of(game), seat)
    entries: list[NewEntry] = []
    if absence and not absence.substitute:
        return
    if absence:
        entries.append(new_entry(EntryKind.BACK, seat=seat))
    write_as_host(game, host, *entries, new_entry(EntryKind.AWAY, seat=seat))


def gone_for_good(game: ScheduledGame) -> list[str]:
    """The names on the sheet of those who were removed or replaced."""
    return [name for name, until in read_kept_out(game.kept_out).items() if until is None]


def fill_seat(game: ScheduledGame, host: str, seat: Seat, name: str) -> None:
    """The name must already stand for the right person on this sheet."""
    empty_seat(game, host, seat)
    write_as_host(game, host, new_entry(EntryKind.SAT_IN, seat=seat, name=name))


def games_in_play_with(event_id: int, person: Person) -> list[ScheduledGame]:
    """Lists the open games that are not over, and whose sheets name the person."""
    games = [game for game in games_in_play(weekend_of(event_id)) if game.state is GameState.OPEN]
    return [
        row_of(game) for game in games if person.identity in {game.person(name).identity for name in game.summary.names}
    ]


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
