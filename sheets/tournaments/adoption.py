"""Adopting a sheet for a game of a draw, whose players it may call by other names."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from functools import partial
from itertools import permutations

from sheets.common.names import folded
from sheets.events import adoption
from sheets.events.conduct import conduct_warnings
from sheets.events.games import hosted_part, sheet_of
from sheets.events.people import link_strangers, people_on, person_called
from sheets.ledger.absences import seated
from sheets.rules.reading import InvalidError
from sheets.rules.seats import PARTNERS, TEAMS, Seat
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.people import delete_typed_seatings, roster_of, was_removed_from
from sheets.store.queries.tournaments import delete_seatings, match_of, seatings_of, teams_of
from sheets.store.tournament_models import Match, Player
from sheets.tournaments.names import give_name, title_sides

PossiblePairs = dict[int, list[list[Player]]]
"""The pairs who may have played for each of a match's teams, by its id."""


def adopt(game: ScheduledGame, host: str, sheet_id: str, flipped: bool) -> list[str]:
    """Returns what a host must confirm. The sheet is `flipped` if its first team is the draw's second."""
    match = match_of(game.id)
    lineups = _lineups(match) if match else {}
    sheet = adoption.adopt(game, host, sheet_id)
    game.kept_out = None
    if match is None:
        delete_typed_seatings(game.id)
        link_strangers(game.event_id, [game])
        return conduct_warnings(game.event_id, list(people_on(game, sheet).values()))
    players = sheet.play.game.setup.players
    if any(absence.substitute for absence in hosted_part(sheet).absences):
        raise InvalidError("That sheet has a substitute from another game. Type it in as a paper sheet.")
    if len(set(players.values())) < 4:
        raise InvalidError("That sheet has one name twice, so its players cannot be told apart. Correct it first.")
    delete_seatings(match)
    roster = roster_of(game.event_id)
    warnings = []
    for name, player, team_id in _credit(lineups, players, flipped):
        is_out_of_play = player.barred or was_removed_from(player, match.tournament)
        if is_out_of_play and not sheet.play.result.outcome:
            raise InvalidError(f"That sheet has {name}, who is out of play. Have the table correct the name first.")
        give_name(match, name, player, team_id)
        if person_called(roster, name).player_id not in (None, player.id):
            warnings.append(f"{name} is another player on the roster. This game would count for {player.shown_as}.")
    title_sides(match, players)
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
    assert match.game
    own = sheet_of(match.game)
    seatings = seatings_of(match)
    lineups = {team.id: [[team.one, team.two]] for team in teams_of(match)}
    for setup in (seated(own), own.play.game.setup):
        sitting = [seatings[name] for name in setup.players.values()]
        for team_id, pairs in lineups.items():
            pairs.append([seating.player for seating in sitting if seating.team_id == team_id])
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
