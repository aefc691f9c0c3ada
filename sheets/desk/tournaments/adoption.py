"""Adopting a sheet for a game of a draw, whose players it may call by other names."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import partial
from itertools import permutations

from sheets.common.names import folded
from sheets.common.now import now_ms
from sheets.desk.events import adoption
from sheets.desk.events.draft import decide
from sheets.desk.events.games import hosted_part
from sheets.desk.events.people import names_on
from sheets.desk.events.weekends import game_of, weekend_of
from sheets.rules.reading import InvalidError
from sheets.rules.seats import PARTNERS, TEAMS, Seat
from sheets.store.event_models import ScheduledGame
from sheets.weekend.deeds import Names
from sheets.weekend.inputs import Player
from sheets.weekend.seating import conduct_warnings
from sheets.weekend.state import Match

PossiblePairs = dict[int, list[list[Player]]]
"""The pairs who may have played for each of a match's teams, by its id."""


def adopt(game: ScheduledGame, host: str, sheet_id: str, flipped: bool) -> list[str]:
    """Returns what a host must confirm. The sheet is `flipped` if its first team is the draw's second."""
    weekend = weekend_of(game.event_id)
    match = game_of(game).match
    sheet = adoption.adopt(game, host, sheet_id)
    if match is None:
        people = {name: weekend.people.person(name) for name in names_on(sheet)}
        decide(Names(game=game.code, players={name: person.number for name, person in people.items()}))
        return conduct_warnings(weekend, list(people.values()), now_ms())
    players = sheet.play.game.setup.players
    if any(absence.substitute for absence in hosted_part(sheet).absences):
        raise InvalidError("That sheet has a substitute from another game. Type it in as a paper sheet.")
    if len(set(players.values())) < 4:
        raise InvalidError("That sheet has one name twice, so its players cannot be told apart. Correct it first.")
    warnings = []
    for name, player, team_id in _credit(_lineups(match), players, flipped):
        is_out_of_play = player.number in weekend.barred or player in match.tournament.excluded
        if is_out_of_play and not sheet.play.result.outcome:
            raise InvalidError(f"That sheet has {name}, who is out of play. Have the table correct the name first.")
        decide(Names(game=game.code, players={name: player.number}, teams={name: team_id}))
        if weekend.people.person(name).player not in (None, player):
            warnings.append(f"{name} is another player on the roster. This game would count for {player.shown_as}.")
    return warnings


def looks_flipped(match: Match, players: Mapping[Seat, str]) -> bool:
    """Whether the first team on another sheet is more like this match's second."""
    lineups = _lineups(match)

    def likeness(flipped: bool) -> float:
        return sum(_likeness(name, player) for name, player, _team_id in _credit(lineups, players, flipped))

    return likeness(flipped=True) > likeness(flipped=False)


def credited_as(match: Match, players: Mapping[Seat, str], flipped: bool) -> dict[str, Player]:
    """Whom each name on another sheet would count for."""
    return {name: player for name, player, _team_id in _credit(_lineups(match), players, flipped)}


def _lineups(match: Match) -> PossiblePairs:
    """Each team's own players come first. Then those who hold its seats on the game's own sheet, and who began it."""
    game = match.game
    assert game
    lineups = {}
    for team in match.teams:
        seats = PARTNERS[game.side_of(team.id)]
        sat = [[game.player(names[seat]) for seat in seats] for names in (game.summary.players, game.summary.began)]
        lineups[team.id] = [list(team.players), *(list(filter(None, pair)) for pair in sat if all(pair))]
    return lineups


def _credit(lineups: PossiblePairs, players: Mapping[Seat, str], flipped: bool) -> Iterator[tuple[str, Player, int]]:
    """Each name on a sheet, with the player that it is most like, and their team's id."""
    for side, team_id in zip(TEAMS, reversed(lineups) if flipped else lineups, strict=True):
        names = [players[seat] for seat in PARTNERS[side]]
        orders = [order for pair in lineups[team_id] for order in permutations(pair)]
        likeliest = max(orders, key=partial(_pair_likeness, names))
        for name, player in zip(names, likeliest, strict=True):
            yield name, player, team_id


def _pair_likeness(names: Sequence[str], players: Sequence[Player]) -> float:
    return sum(_likeness(name, player) for name, player in zip(names, players, strict=True))


def _likeness(name: str, player: Player) -> float:
    forms = (player.shown_as, player.name, *player.name.split())
    return max(SequenceMatcher(None, folded(name), folded(form)).ratio() for form in forms)
