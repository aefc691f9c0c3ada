"""Publishing a round, which makes its sheets, and saying when it starts."""

from datetime import time

from sheets.common.errors import require_confirmation
from sheets.common.now import now_ms
from sheets.desk.events.aligning import rank_in
from sheets.desk.events.clock import clock_of
from sheets.desk.events.draft import decide
from sheets.desk.events.schedule import add_games, round_to_join
from sheets.desk.events.seating import seating_warnings
from sheets.desk.events.time_of_day import moment_at
from sheets.desk.events.weekends import event_of, weekend_of
from sheets.desk.tournaments.champions import still_to_come
from sheets.desk.tournaments.drawing import fix_pairings
from sheets.desk.tournaments.qualifying import closing_time
from sheets.desk.tournaments.rules import rules_of_round
from sheets.desk.tournaments.setup import rounds_of_play
from sheets.desk.tournaments.teams import free_place
from sheets.draws.progress import Issued
from sheets.rules.reading import InvalidError
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.games import games_for_the_board
from sheets.store.queries.rows import get_row
from sheets.store.tournament_models import TournamentRow
from sheets.weekend.champions import why_out_of_date
from sheets.weekend.deeds import Announce, Names, Publish
from sheets.weekend.inputs import Player
from sheets.weekend.people import person_of
from sheets.weekend.state import Match, Round, Tournament


def round_numbered(tournament: Tournament, number: int) -> Round:
    if number not in tournament.rounds:
        raise InvalidError("This tournament has no such round.")
    return tournament.rounds[number]


def may_begin(round_: Round) -> bool:
    """A tournament begins with its first round, though byes may have made games of the second ready."""
    return round_.tournament.published or round_.number == 1


def publish(round_: Round, host: str, confirmation: str = "") -> list[ScheduledGame]:
    """Makes those of the round's games whose teams are known and free."""
    tournament = round_.tournament
    ready = round_.ready
    _require_publishable(round_)
    require_confirmation(_warnings_before(round_), confirmation)
    event = event_of(tournament)
    rules = rules_of_round(round_)
    earlier = max(rounds_of_play(round_), key=lambda played: played.id, default=None)
    # Every game gets the full time. Open play's begin at all times, so those with a limit never share a clock.
    is_open_play = tournament.format.is_open_play and round_.number == 1
    has_own_clock = earlier and (clock_of(earlier).minutes or (is_open_play and rules.minutes))
    playing = round_to_join(event, round_.name, None if has_own_clock else earlier)
    foursomes = {match.label: [player.shown_as for player in _players_in(match)] for match in ready}
    games = add_games(event, host, playing, rules, foursomes)
    fix_pairings(tournament, ready if is_open_play else round_.matches)
    if tournament.format.has_two_stages and not (ready[0].pool or tournament.playoff_has_begun):
        decide(rank_in(tournament, tournament.progress))
    for match, game in zip(ready, games, strict=True):
        _issue(match, game.code)
    decide(Announce(tournament=tournament.number, round=round_.number, at=round_.starts_at or now_ms()))
    if not tournament.published:
        get_row(TournamentRow, tournament.id).closes_at = closing_time(tournament, tournament.open_until)
    return games


def _players_in(match: Match) -> list[Player]:
    return [player for team in match.teams for player in team.players]


def _require_publishable(round_: Round) -> None:
    tournament = round_.tournament
    if not round_.ready:
        raise InvalidError(f"No game of {round_.title} is waiting to be published.")
    if any(match.overturned for match in tournament.matches.values()):
        raise InvalidError("A corrected sheet has changed who won. Choose what happens about that first.")
    if why := why_out_of_date(weekend_of(tournament.event_id), tournament):
        raise InvalidError(f"{why} Draw again, under Champions.")
    for match in round_.ready:
        if len(set(_players_in(match))) < 4:
            four = ", ".join(player.shown_as for player in _players_in(match))
            raise InvalidError(f"One player is in both teams of a game: {four}. Replace them in one.")


def _warnings_before(round_: Round) -> list[str]:
    tournament = round_.tournament
    everyone = [person_of(player) for match in round_.ready for player in _players_in(match)]
    warnings = seating_warnings(tournament.event_id, everyone) + _last_bye_warnings(round_)
    differing = {game.id for game in games_for_the_board(tournament.event_id) if game.has_late_differences}
    warnings += [
        f"A phone has sent something that differs from the result of game {match.label}. It is on the board."
        for match in tournament.matches.values()
        if match.game and match.game.id in differing
    ]
    closes_at = None if tournament.published else closing_time(tournament, tournament.open_until)
    if closes_at and closes_at <= now_ms():
        warnings.append("The time set for open play has passed, so these would be its only games.")
    return warnings


def _last_bye_warnings(round_: Round) -> list[str]:
    """Winners who finish late can join the champions only in place of a bye."""
    tournament = round_.tournament
    if not (tournament.of_champions and tournament.published and free_place(tournament)):
        return []
    issued = {match.number: Issued(teams=(match.teams[0].id, match.teams[1].id)) for match in round_.ready}
    shut_out = [] if free_place(tournament, issued) else still_to_come(weekend_of(tournament.event_id))
    return [f"After this, no bye is left for the winners of {name} to fill." for name in shut_out]


def _issue(match: Match, code: str) -> None:
    teams = {player.shown_as: team.id for team in match.teams for player in team.players}
    decide(
        Publish(
            tournament=match.tournament.number,
            number=match.number,
            label=match.label,
            game=code,
            teams=[team.id for team in match.teams],
            players=[[player.number for player in team.players] for team in match.teams],
        ),
        Names(game=code, players={player.shown_as: player.number for player in _players_in(match)}, teams=teams),
    )


def announce(round_: Round, at: time) -> None:
    """`at` is by the event's clocks."""
    moment = moment_at(at, event_of(round_.tournament).zone)
    decide(Announce(tournament=round_.tournament.number, round=round_.number, at=moment))
