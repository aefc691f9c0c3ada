"""Who may sit where."""

from collections import Counter
from collections.abc import Sequence

from sheets.rules.reading import InvalidError
from sheets.rules.seats import SEATS, TEAMS, team_of
from sheets.weekend.conduct import standing
from sheets.weekend.inputs import Player
from sheets.weekend.people import Person
from sheets.weekend.replay import Weekend
from sheets.weekend.state import Game, Team, Tournament
from sheets.weekend.vocabulary import ConductStep, GameState

KeptOut = dict[str, int | None]
"""For each name, the time until which it may not take a seat back. None is for good."""


def may_play(weekend: Weekend) -> list[Player]:
    return [player for player in weekend.roster if not player.guest and player.number not in weekend.barred]


def require_may_play(weekend: Weekend, tournament: Tournament, players: Sequence[Player]) -> None:
    for player in players:
        if player.guest:
            raise InvalidError(
                f"{player.shown_as} is not registered as a player at this event. Change that under People."
            )
        if player.number in weekend.barred:
            raise InvalidError(f"{player.shown_as} is barred from further play.")
        if player in tournament.excluded:
            raise InvalidError(f"{player.shown_as} was removed from {tournament.name}.")


def live_teams(weekend: Weekend, player: Player | None) -> list[Team]:
    """Lists the player's teams that are still in their tournaments."""
    teams = (team for tournament in weekend.tournaments.values() for team in tournament.teams.values())
    return [team for team in teams if player in team.players and team.is_still_in]


def numbers_in_tournaments(weekend: Weekend) -> set[int | None]:
    """Gives the numbers of those who are entered in any, or have played in one."""
    teams = [team for tournament in weekend.tournaments.values() for team in tournament.teams.values()]
    in_teams = {player.number for team in teams for player in (*team.players, *team.entered)}
    return {*in_teams, *(number for game in weekend.games.values() if game.match for number in game.numbers.values())}


def games_in_play(weekend: Weekend) -> list[Game]:
    """Includes those that were withdrawn without their players knowing."""
    return [game for game in weekend.games.values() if not (game.summary.over or game.state.is_closed)]


def conduct_warnings(weekend: Weekend, people: Sequence[Person], now: int) -> list[str]:
    """Says what a host should know of these people before they play. Raises InvalidError if one is barred."""
    warnings = []
    for person in people:
        theirs = standing(weekend.conduct_of(person))
        if person.identity in weekend.barred:
            raise InvalidError(f"{person.name} is barred from further play.")
        if any(record.step is ConductStep.REMOVED for record in theirs):
            warnings.append(f"{person.name} was removed from a tournament for their conduct.")
        if any((record.returns_at or 0) > now for record in theirs):
            warnings.append(f"{person.name} was sent out of the room, and is not due back yet.")
    return warnings


def named_twice(people: Sequence[Person]) -> list[str]:
    times = Counter(person.identity for person in people)
    names = {person.identity: person.name for person in people}
    return [f"{names[identity]} is in more than one of these games." for identity, count in times.items() if count > 1]


def kept_out_of(weekend: Weekend, game: Game, names: Sequence[str]) -> KeptOut:
    kept_out: KeptOut = {}
    if game.state is not GameState.OPEN:
        return kept_out
    for name in names:
        person = game.person(name)
        records = standing(weekend.conduct_of(person))
        if returns := [record.returns_at for record in records if record.returns_at]:
            kept_out[name] = max(returns)
        if is_gone(weekend, game, person):
            kept_out[name] = None
    return kept_out


def names_kept_out(kept_out: KeptOut, now: int) -> list[str]:
    return [name for name, until in kept_out.items() if until is None or until > now]


def is_gone(weekend: Weekend, game: Game, person: Person) -> bool:
    """Says whether the person has left this game for good."""
    return was_ejected(weekend, game, person) or _was_replaced(game, person.player)


def was_ejected(weekend: Weekend, game: Game, person: Person) -> bool:
    """Says whether the person is barred, or has been removed from the game's tournament or since it was set up."""
    if person.identity in weekend.barred or (game.match and person.player in game.match.tournament.excluded):
        return True
    return ConductStep.REMOVED in _steps_since(weekend, game, person)


def _steps_since(weekend: Weekend, game: Game, person: Person) -> list[ConductStep]:
    return [record.step for record in standing(weekend.conduct_of(person)) if record.position > (game.position or 0)]


def _is_out_of(weekend: Weekend, game: Game, person: Person) -> bool:
    """A game that a ban has ended stays forfeited when the ban is lifted."""
    has_forfeited = game.summary.is_imposed and ConductStep.REINSTATED in _steps_since(weekend, game, person)
    return has_forfeited or was_ejected(weekend, game, person)


def sides_that_are_out(weekend: Weekend, game: Game) -> set[str]:
    """Gives the sides of the sheet that cannot play it: a team that is out or, in no draw, one with a player short."""
    if match := game.match:
        out = {team.id for team in match.teams if team.id in match.tournament.progress.draw.out}
        if match.is_held and match.is_disqualification:
            # The draw still goes by this game's own mended ruling, which is no reason to end it again.
            out = {team.id for team in match.teams if team.out}
        return {side for side in TEAMS if game.team_ids[side] in out}
    if not weekend.conduct:
        return set()
    return {team_of(seat) for seat in SEATS if _is_out_of(weekend, game, game.person(game.summary.holder_of(seat)))}


def _was_replaced(game: Game, player: Player | None) -> bool:
    for team in game.match.teams if game.match and player else ():
        since = [change for change in team.changes if change.position > (game.position or 0)]
        if player not in team.players and any(change.old is player for change in since):
            return True
    return False
