"""Substitutes. In a tournament they must be registered players, because they get the credit for a win."""

from sheets.common.errors import require_confirmation
from sheets.common.names import folded
from sheets.desk.events import seating
from sheets.desk.events.draft import decide
from sheets.desk.events.games import new_entry, sheet_of, write_as_host
from sheets.desk.events.people import people_on, person_called, player_called
from sheets.desk.events.sheet_seats import give_seat, name_for, naming
from sheets.desk.events.weekends import game_of, weekend_of
from sheets.ledger.absences import seated
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.reading import InvalidError, read_text
from sheets.rules.seats import SEATS, Seat
from sheets.store.event_models import ScheduledGame
from sheets.weekend.deeds import Replace
from sheets.weekend.inputs import Player
from sheets.weekend.people import Person, person_of
from sheets.weekend.seating import require_may_play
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


def seat_substitute(row: ScheduledGame, host: str, seat: Seat, name: str, confirmation: str = "") -> None:
    """Seats one from now on, for one game."""
    person = substitute_called(row, name)
    game = game_of(row)
    if seat in game.summary.away and game.summary.sitting[seat] and seat not in seating.gone_seats(row):
        raise InvalidError("A substitute already has that seat.")
    warnings = seating.seating_warnings(row.event_id, [person])
    give_seat(weekend_of(row.event_id), game, host, seat, person)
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
    name = name_for(weekend_of(game.event_id), game_of(game), seat, person)
    decide(naming(game_of(game), seat, name, person))
    write_as_host(game, host, new_entry(EntryKind.SAT_IN, seat=seat, name=name, first=first - on_paper, back=back))


def replace_player(team: Team, old: Player, new: Player) -> list[str]:
    """Replaces them for the rest of the tournament, and so in any game in play. Returns what a host must confirm."""
    match = team.match_in_play
    games = [match.game] if match and match.game else []
    warnings = seating.warnings_before_seating(team.tournament.event_id, person_of(new), games)
    put_in_team(team, old, new)
    return warnings


def put_in_team(team: Team, old: Player, new: Player) -> None:
    """As replace_player, with no warnings."""
    tournament = team.tournament
    require_may_play(weekend_of(tournament.event_id), tournament, [new])
    if old not in team.players or not team.is_still_in:
        raise InvalidError(f"{old.shown_as} has no more games to play in this team.")
    if any(new in other.players and other.is_still_in for other in tournament.teams.values()):
        raise InvalidError(f"{new.shown_as} is still playing in this tournament.")
    decide(Replace(tournament=tournament.number, team=team.id, old=old.number, new=new.number))
