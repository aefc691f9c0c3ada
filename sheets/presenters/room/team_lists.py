"""Who plays whom and where, a team to a line in alphabetical order: for the projector, a phone and the wall."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.common.now import now_ms
from sheets.desk.events.clock import clock_of
from sheets.draws.progress import FixtureState
from sheets.presenters.room.directory import plain
from sheets.presenters.room.fixtures import BYE, GameLine, Overview, RoundLines
from sheets.presenters.tiles import Tile
from sheets.store.event_models import Table
from sheets.weekend.state import Team


@dataclass(frozen=True, kw_only=True)
class TeamLine:
    name: str
    detail: str
    """Like "against Ace & Trey"."""
    table: int | None = None
    status: str = ""
    """What stands in place of a table's number."""
    team: Team | None = None
    """None in a game that belongs to no tournament."""
    is_done: bool = False


@dataclass(frozen=True, kw_only=True)
class TeamList:
    title: str
    rounds: str
    lines: list[TeamLine]
    starts_at: int | None = None
    """None once that time has come, or play has begun."""


def tournament_list(overview: Overview) -> TeamList | None:
    """Of the rounds in play or announced; if there are none, of the latest that has a result."""
    with_results = [games for games in overview.rounds if games.count(FixtureState.PLAYED)]
    shown = overview.current or with_results[-1:]
    if not shown:
        return None
    games_of: dict[Team, list[GameLine]] = defaultdict(list)
    for games in overview.rounds:
        for game in games.lines:
            for team in game.teams:
                games_of[team].append(game)
    lines = [_line_of(overview, team, games_of[team], shown) for team in overview.teams.values()]
    return TeamList(
        title=overview.tournament.name,
        rounds=" and ".join(games.round.title for games in shown),
        lines=_alphabetical([line for line in lines if line]),
        starts_at=min(_starts_to_come(shown), default=None),
    )


def other_games_list(tiles: Sequence[Tile]) -> TeamList | None:
    """Of the games that belong to no tournament."""
    if not tiles:
        return None
    lines = [
        _playing(tile.teams[side], tile.teams[1 - side], tile.game.table, picks=side == 0)
        for tile in tiles
        for side in (0, 1)
    ]
    rounds = dict.fromkeys(tile.game.round for tile in tiles)
    return TeamList(title="Games", rounds=" and ".join(rounds), lines=_alphabetical(lines))


def _starts_to_come(shown: list[RoundLines]) -> list[int]:
    starts = [games.round.starts_at for games in shown if not _has_begun(games)]
    return [start for start in starts if start and start > now_ms()]


def _has_begun(games: RoundLines) -> bool:
    has_clock = any(clock_of(line.row.round_of_play).started_at for line in games.lines if line.row)
    return has_clock or games.count(FixtureState.PLAYED) > 0


def _alphabetical(lines: list[TeamLine]) -> list[TeamLine]:
    return sorted(lines, key=lambda line: plain(line.name))


def _line_of(overview: Overview, team: Team, games: list[GameLine], shown: list[RoundLines]) -> TeamLine | None:
    """None for a team that went out before these rounds."""
    rounds = [listed.round for listed in shown]
    to_come = [game for game in games if not (game.is_played or game.is_bye)]
    played = [game for game in games if game.is_played]
    if to_come and to_come[0].round in rounds:
        return _game_to_come(team, to_come[0])
    if played and played[-1].round in rounds:
        return _game_played(team, played[-1])
    if not team.is_still_in:
        return None
    # Where a host pairs the rounds, nothing says whether a beaten team will play again.
    if overview.tournament.format.paired_by_hand and played and not played[-1].slots_for(team)[0].won:
        return None
    if not to_come and overview.tournament.format.has_qualifying:
        return TeamLine(name=team.name, detail="for the next games", status="Waiting", team=team)
    if not to_come:
        return TeamLine(name=team.name, detail="no game in this round", status=BYE, team=team)
    sits_out = to_come[0].match.pool or any(game.is_bye and game.round in rounds for game in games)
    status = BYE if sits_out else "Waiting"
    return TeamLine(name=team.name, detail=f"next game: {to_come[0].round.title}", status=status, team=team)


def _game_to_come(team: Team, game: GameLine) -> TeamLine:
    ours, theirs = game.slots_for(team)
    if not game.row:
        status = "Waiting" if game.is_waiting else "Up next"
        return TeamLine(name=ours.name, detail=f"against {theirs.name}", status=status, team=team)
    table = game.row.table
    return _playing(ours.name, theirs.name, table, picks=ours is game.slots[0], team=team)


def _playing(name: str, opponents: str, table: Table | None, picks: bool, team: Team | None = None) -> TeamLine:
    if table:
        return TeamLine(name=name, detail=f"against {opponents}", table=table.number, team=team)
    return TeamLine(
        name=name, detail=f"against {opponents}", status="Pick a table" if picks else "They pick", team=team
    )


def _game_played(team: Team, game: GameLine) -> TeamLine:
    ours, theirs = game.slots_for(team)
    score = f"{ours.points} to {theirs.points} " if ours.points else ""
    status = "Won" if ours.won else "Lost"
    return TeamLine(name=ours.name, detail=f"{score}against {theirs.name}", status=status, team=team, is_done=True)
