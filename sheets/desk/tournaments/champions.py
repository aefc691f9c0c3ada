"""Drawing the Tournament of Champions, and choosing who has each place in it."""

from collections.abc import Sequence
from dataclasses import replace

from sheets.common.errors import require_confirmation
from sheets.desk.events.details import rules_of_event
from sheets.desk.events.draft import decide
from sheets.desk.events.weekends import get_tournament, weekend_of
from sheets.desk.tournaments import teams
from sheets.desk.tournaments.drawing import make_draw
from sheets.desk.tournaments.setup import TournamentDetails, make_tournament
from sheets.rules.reading import InvalidError, read_number
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.store.tournament_models import TournamentRow
from sheets.weekend.champions import Place, places_of, qualifying_tournaments, sent_by
from sheets.weekend.deeds import Enter
from sheets.weekend.inputs import Player
from sheets.weekend.replay import Weekend
from sheets.weekend.state import Team, Tournament
from sheets.weekend.vocabulary import Qualifier

NAME = "Tournament of Champions"
MINUTES_A_GAME = 60
MAX_GAME_POINTS = 1000
CHOICES = {
    Qualifier.WINNERS: "Keep the winners",
    Qualifier.RUNNERS_UP: "Call up the runners-up",
    Qualifier.NOBODY: "Leave the place empty",
}


def set_points(event: Event, *, win: int, loss: int, bye: int, use_scores: bool) -> None:
    checked = [read_number(points, "The points", -MAX_GAME_POINTS, MAX_GAME_POINTS) for points in (win, loss, bye)]
    event.win_points, event.loss_points, event.bye_points = checked
    event.points_are_scores = use_scores


def choose_qualifier(tournament: Tournament, qualifier: Qualifier) -> None:
    if weekend_of(tournament.event_id).champion_from(tournament):
        raise InvalidError("The champions' draw is published. Take a team out, or enter one late, on its page.")
    get_row(TournamentRow, tournament.id).qualifies = qualifier


def give_up_place(entrant: Team) -> None:
    """For a team that leaves the champions before their draw is published. Drawing again would bring it back."""
    sender = weekend_of(entrant.tournament.event_id).tournaments.get(sent_by(entrant) or 0)
    if sender and not entrant.tournament.published:
        choose_qualifier(sender, Qualifier.NOBODY)


def is_substitute(player: Player, entrant: Team) -> bool:
    """Says whether a team of the champions has this player in place of one who qualified."""
    sender = weekend_of(entrant.tournament.event_id).tournaments.get(sent_by(entrant) or 0)
    return sender is not None and not any(player in team.players for team in sender.teams.values() if team.finish)


def still_to_come(weekend: Weekend) -> list[str]:
    """Names the tournaments whose winners have no place in the draw yet, and may want one."""
    playing = [tournament for tournament in qualifying_tournaments(weekend) if tournament.published]
    not_entered = [place.tournament for place in places_of(weekend) if place.team and not place.entrant]
    return [tournament.name for tournament in playing if not tournament.has_winners or tournament in not_entered]


def draw_champions(event: Event, seed: int | None = None, confirmation: str = "") -> Tournament:
    weekend = weekend_of(event.id)
    places = [place for place in places_of(weekend) if place.team]
    if twice := sorted({player.shown_as for place in places for player in place.twice}):
        raise InvalidError(f"Nobody gets two seats. Choose for {', '.join(twice)} first.")
    champions = weekend.champions or _make_champions(event)
    entries = entries_for(champions, places)
    teams.clear_teams(champions)
    decide(*entries)
    points = {entry.team: entry.points or 0 for entry in entries}
    make_draw(champions, list(points), seed, points)
    undecided = [tournament.name for tournament in qualifying_tournaments(weekend) if not tournament.has_winners]
    require_confirmation([f"{name} has no winners yet, so they would be left out." for name in undecided], confirmation)
    return get_tournament(champions.id)


def _make_champions(event: Event) -> Tournament:
    rules = replace(rules_of_event(event), minutes=MINUTES_A_GAME)
    return make_tournament(event, TournamentDetails(name=NAME, rules=rules), of_champions=True)


def entries_for(champions: Tournament, places: Sequence[Place]) -> list[Enter]:
    entries = []
    for entry, place in zip(teams.entries_for(champions, [place.players for place in places]), places, strict=True):
        assert place.team
        title = place.entrant.title if place.entrant and place.entrant.players == place.players else None
        qualified = (place.tournament.number, place.team.id)
        entries.append(replace(entry, title=title or place.team.title, qualified=qualified, points=place.points))
    return entries


def enter_qualifiers(tournament: Tournament) -> tuple[Team, list[Team]]:
    """Gives a bye's place to a tournament's team after the draw is published. Returns it, and whose bye that was."""
    weekend = weekend_of(tournament.event_id)
    champions = weekend.champions
    if champions is None or not champions.published:
        raise InvalidError("The champions' draw is not published, so draw it again to take them in.")
    place = next((place for place in places_of(weekend) if place.tournament is tournament), None)
    if place is None or place.team is None:
        raise InvalidError(f"{tournament.name} sends no team to the champions.")
    if place.entrant:
        raise InvalidError(f"{place.entrant.name} already have the place of {tournament.name}.")
    teams.require_free_to_enter(champions, [place.players], champions.teams.values())
    [entry] = entries_for(champions, [place])
    teams.enter_late(champions, entry, place.players)
    champions = get_tournament(champions.id)
    entrant = champions.teams[entry.team]
    first_match = next(match for match in champions.matches.values() if entrant in match.teams)
    return entrant, [team for team in first_match.teams if team is not entrant]
