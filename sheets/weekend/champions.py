"""Who has qualified for the Tournament of Champions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.rules.words import figure
from sheets.weekend.inputs import Player
from sheets.weekend.replay import Weekend
from sheets.weekend.standings import PlayerRecord
from sheets.weekend.state import LineUp, Team, Tournament
from sheets.weekend.vocabulary import Finish, Qualifier

_FINISHES = {Qualifier.WINNERS: Finish.WINNERS, Qualifier.RUNNERS_UP: Finish.RUNNERS_UP}


@dataclass(frozen=True, kw_only=True)
class Finalist:
    team: Team
    placed_elsewhere: bool
    """One of its players has a place from another tournament."""


@dataclass(frozen=True, kw_only=True)
class Place:
    """What one tournament that has its winners sends to the champions."""

    tournament: Tournament
    team: Team | None
    """None if the place is empty."""
    players: LineUp
    """Who would play: the team's own two, but for a substitute that the champions' draw has for one of them."""
    kept_out: Team | None
    """The team that would have had it, if a player had not been barred, or removed from the champions."""
    points: int
    twice: list[Player]
    """Its players who have another place too."""
    finalists: dict[Qualifier, Finalist]
    entrant: Team | None
    """The team that has this place in the champions' draw."""

    @property
    def is_held_by_others(self) -> bool:
        """Says whether the draw has other players in this place than those who now qualify."""
        qualified = set(self.team.players) if self.team else set()
        return self.entrant is not None and not self.entrant.out and set(self.entrant.players) != qualified


def qualifying_tournaments(weekend: Weekend) -> list[Tournament]:
    return [tournament for tournament in weekend.tournaments.values() if not tournament.of_champions]


def records_toward_champions(weekend: Weekend, players: Sequence[Player]) -> list[PlayerRecord]:
    """The champions' own games earn nothing toward it."""
    return [record for record in weekend.records_of(players) if record.tournament is not weekend.champions]


def places_of(weekend: Weekend) -> list[Place]:
    """Most points come first."""
    champions = weekend.champions
    entrants = list(champions.teams.values()) if champions else []
    removed = champions.excluded if champions and not champions.published else set()
    decided = [tournament for tournament in qualifying_tournaments(weekend) if tournament.has_winners]
    chosen = {tournament: _finalists(tournament).get(tournament.qualifies) for tournament in decided}
    pairs = {team: _who_would_play(team, entrants) for team in chosen.values() if team}
    welcome = {
        team: pair
        for team, pair in pairs.items()
        if not any(player.number in weekend.barred or player in removed for player in pair)
    }
    seats = Counter(player for pair in welcome.values() for player in pair)
    points = Counter[Player]()
    for record in records_toward_champions(weekend, [player for team in welcome for player in team.players]):
        points[record.player] += record.points

    places = []
    for tournament, qualifier in chosen.items():
        team = qualifier if qualifier in welcome else None
        players = welcome[team] if team else ()
        elsewhere = seats - Counter(players)
        place = Place(
            tournament=tournament,
            team=team,
            players=players,
            kept_out=None if team else qualifier,
            points=sum(points[player] for player in team.players) if team else 0,
            twice=[player for player in players if elsewhere[player]],
            finalists={
                who: Finalist(team=finalist, placed_elsewhere=any(elsewhere[player] for player in finalist.players))
                for who, finalist in _finalists(tournament).items()
            },
            entrant=_entrant_for(tournament, players, entrants),
        )
        places.append(place)
    return sorted(places, key=lambda place: (place.team is None, -place.points))


def _finalists(tournament: Tournament) -> dict[Qualifier, Team]:
    return {who: team for who, finish in _FINISHES.items() if (team := tournament.placed(finish))}


def sent_by(entrant: Team) -> int | None:
    """Gives the number of the tournament that a team of the champions qualified in."""
    return entrant.entry.qualified[0] if entrant.entry.qualified else None


def _who_would_play(team: Team, entrants: list[Team]) -> LineUp:
    for entrant in entrants:
        keeps_a_player = any(one is other for one, other in zip(entrant.players, team.players, strict=True))
        if sent_by(entrant) == team.tournament.number and keeps_a_player:
            return entrant.players
    return team.players


def _entrant_for(tournament: Tournament, players: LineUp, entrants: list[Team]) -> Team | None:
    """Gives the team that was drawn from the tournament, or else these players as a late entry."""
    drawn = [team for team in entrants if sent_by(team) == tournament.number]
    late = [team for team in entrants if not sent_by(team) and set(team.players) == set(players)]
    return next(iter(drawn + late), None)


def why_out_of_date(weekend: Weekend, tournament: Tournament | None) -> str | None:
    """Says what has changed since the champions were drawn, if that draw is waiting to be published."""
    if tournament is None or not tournament.of_champions or tournament.published or not tournament.matches:
        return None
    places = places_of(weekend)
    qualified = {(place.tournament.number, place.players) for place in places if place.team}
    if qualified != {(sent_by(team), team.players) for team in tournament.teams.values() if sent_by(team)}:
        return "The qualifiers have changed since this draw."
    for place in places:
        if place.entrant and (had := place.entrant.entry.points) != place.points:
            change = f"{place.entrant.name} had {figure(had or 0)}, and now have {figure(place.points)}"
            return f"The points have changed since this draw: {change}."
    return None
