"""Who is meant by a name: one that a host types, or one on a game's sheet."""

from sheets.common.names import folded
from sheets.desk.events.draft import decide
from sheets.desk.events.games import hosted_part
from sheets.desk.events.weekends import game_of, get_player, weekend_of
from sheets.ledger.absences import seated
from sheets.ledger.hosted import Ruling
from sheets.ledger.sheet import Sheet
from sheets.rules.game import Setup
from sheets.rules.reading import InvalidError, shown
from sheets.rules.seats import PARTNERS, team_of
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.people import records_elsewhere
from sheets.store.queries.rows import get_row
from sheets.store.tournament_models import PlayerRow
from sheets.weekend.deeds import Conduct, Recognise
from sheets.weekend.inputs import Player
from sheets.weekend.people import Person, person_of
from sheets.weekend.replay import Weekend
from sheets.weekend.vocabulary import ConductStep, GameState


def _only(found: list[Player], name: str) -> Player:
    if len(found) > 1:
        choices = " or ".join(player.shown_as for player in found)
        raise InvalidError(f"{shown(name)} could be {choices}. Type one of those.")
    return found[0]


def person_called(event_id: int, name: str) -> Person:
    """Gives a stranger for a name that is nobody's. Raises InvalidError if it is several people's."""
    found = weekend_of(event_id).people.called(name)
    return person_of(_only(found, name)) if found else Person(name)


def players_answering_to(event_id: int, name: str) -> list[Player]:
    """A first name can be enough."""
    people = weekend_of(event_id).people
    return people.called(name) or [one for one in people.roster if folded(one.name).split()[:1] == [folded(name)]]


def player_called(event_id: int, name: str) -> Player:
    """Raises InvalidError unless the name is exactly one person's."""
    found = players_answering_to(event_id, name)
    if not found:
        raise InvalidError(f"Nobody called {shown(name)} is registered. Check the spelling, or add them under People.")
    return _only(found, name)


def came_before(event_id: int) -> list[PlayerRow]:
    """Lists those from other events who are not on this roster. A merged record gives the one that was kept."""
    kept = {get_row(PlayerRow, get_player(record.id).id) for record in records_elsewhere(event_id)}
    return sorted(kept, key=lambda player: (folded(player.name), player.id))


def names_on(sheet: Sheet) -> list[str]:
    """Lists the four who began, then every substitute."""
    substitutes = [absence.substitute for absence in hosted_part(sheet).absences if absence.substitute]
    return [*sheet.play.game.setup.players.values(), *substitutes]


def names_of_side(setup: Setup, side: str | None) -> list[str]:
    """Lists the players of a seat, a team, or "both"."""
    by_team = [seat for seats in PARTNERS.values() for seat in seats]
    return [setup.players[seat] for seat in by_team if side in (seat, team_of(seat), "both")]


def people_on(game: ScheduledGame, sheet: Sheet) -> dict[str, Person]:
    """Gives them by their names on the sheet."""
    return {name: game_of(game).person(name) for name in names_on(sheet)}


def record_disqualification(game: ScheduledGame, sheet: Sheet, ruling: Ruling, reason: str) -> None:
    """Puts it on the record of each player whom the ruling disqualifies."""
    people = people_on(game, sheet)
    step = ConductStep.DISQUALIFIED
    for name in names_of_side(seated(sheet), ruling.team):
        player = people[name].number
        decide(Conduct(name=name, player=player, step=step, reason=reason, game=game.code, ruling=ruling.id))


def strangers_names(weekend: Weekend) -> set[str]:
    """Gives the names that were written for someone who was not on the roster."""
    typed = [game for game in weekend.games.values() if not game.published and game.state is not GameState.UNDONE]
    in_games = {name for game in typed for name in game.summary.names if not game.numbers.get(name)}
    return in_games | {record.deed.name for record in weekend.conduct if not record.deed.player}


def recognise_strangers(event_id: int) -> None:
    """Ties those names to whoever has them now, so that they stay theirs through any change of spelling."""
    weekend = weekend_of(event_id)
    for name in sorted(strangers_names(weekend)):
        player = weekend.people.person(name).player
        if player and not weekend.people.is_recognised(name):
            decide(Recognise(name=name, player=player.number))
