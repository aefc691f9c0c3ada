"""One tournament as a host sees it, and what can be done to it now."""

from dataclasses import dataclass

from sheets.desk.events.weekends import weekend_of
from sheets.desk.tournaments import by_hand, drawing, teams
from sheets.desk.tournaments.rounds import may_begin
from sheets.draws.progress import FixtureState
from sheets.presenters.room.fixtures import Overview, RoundLines
from sheets.rules.words import count_of
from sheets.weekend.champions import why_out_of_date
from sheets.weekend.inputs import Player
from sheets.weekend.state import Team, Tournament
from sheets.weekend.vocabulary import EXIT_NAMES, Exit


@dataclass(frozen=True, kw_only=True)
class RoundView:
    games: RoundLines
    publish_label: str | None
    """None if there is nothing to publish."""
    is_due: bool
    """Publishing it is the main thing to do."""
    may_announce: bool
    is_over: bool
    byes: list[str]
    """The names of the teams that have one."""


@dataclass(frozen=True, kw_only=True)
class TeamView:
    team: Team
    remark: str


@dataclass(frozen=True, kw_only=True)
class TournamentView:
    overview: Overview
    rounds: list[RoundView]
    teams: list[TeamView]
    left_out: list[Player]
    out_of_date: str | None
    """Why the draw must be made again before it is published."""
    takes_entries: bool
    may_draw: bool
    may_pair: bool
    may_swap: bool
    may_name_winners: bool
    may_remove_teams: bool


def view_of_tournament(tournament: Tournament) -> TournamentView:
    overview = Overview(tournament)
    is_being_entered = teams.may_remove_teams(tournament) and tournament.teams and not tournament.matches
    shown = [games for games in overview.rounds if tournament.format.paired_by_hand or not games.all_waiting]
    out_of_date = why_out_of_date(weekend_of(tournament.event_id), tournament)
    return TournamentView(
        overview=overview,
        rounds=[_round_view(games) for games in shown],
        teams=[TeamView(team=team, remark=_remark_on(team, overview)) for team in tournament.teams.values()],
        left_out=teams.without_a_team(tournament) if is_being_entered else [],
        out_of_date=out_of_date,
        takes_entries=teams.takes_entries(tournament),
        may_draw=drawing.may_draw(tournament),
        may_pair=by_hand.may_pair(tournament),
        may_swap=drawing.may_swap(tournament),
        may_name_winners=by_hand.may_name_winners(tournament),
        may_remove_teams=teams.may_remove_teams(tournament),
    )


def _round_view(games: RoundLines) -> RoundView:
    return RoundView(
        games=games,
        publish_label=_publish_label(games),
        is_due=bool(games.round.starts_at) or not games.count(FixtureState.WAITING),
        may_announce=may_begin(games.round) and games.count(FixtureState.READY, FixtureState.ISSUED) > 0,
        is_over=not games.count(FixtureState.WAITING, FixtureState.READY, FixtureState.ISSUED),
        byes=[slot.name for line in games.lines if line.is_bye for slot in line.slots if slot.team],
    )


def _publish_label(games: RoundLines) -> str | None:
    ready = games.count(FixtureState.READY)
    if not ready or not may_begin(games.round):
        return None
    if games.count(FixtureState.WAITING, FixtureState.ISSUED, FixtureState.PLAYED):
        return f"Publish {count_of(ready, 'ready game')}"
    return f"Publish {games.round.title}"


def _remark_on(team: Team, overview: Overview) -> str:
    if team.id in overview.progress.draw.out:
        return EXIT_NAMES[team.out or Exit.DISQUALIFIED]
    return "" if team.finish or team.has_more_to_play else "Out"
