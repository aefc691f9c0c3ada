"""What each team of a finished game does next, for that table's phone. It tells nothing of anyone's conduct."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sheets.common.now import now_ms
from sheets.desk.events.weekends import event_of, game_of
from sheets.presenters.room.fixtures import GameLine, Overview
from sheets.presenters.times import clock_time, zone_named
from sheets.store.queries.games import game_with_sheet
from sheets.weekend.state import Team
from sheets.weekend.vocabulary import Finish

Standing = Literal["playing", "waiting", "out", "winners", "runners-up"]


@dataclass(frozen=True, kw_only=True)
class NextGame:
    round: str
    starts: str | None
    """The time that was announced, on the event's clocks, until it has come."""
    opponents: str
    """Their names, or where they will come from."""
    table: int | None
    picks_table: str | None
    """The team that chooses a table, while there is one to choose."""
    game: int | None
    code: str | None
    """With `game`, what a phone needs to claim it. Both are None unless it is published and no phone has it."""
    claimed: bool


@dataclass(frozen=True, kw_only=True)
class TeamsNext:
    team: str
    standing: Standing
    next: NextGame | None = None


def what_is_next(sheet_id: str, as_scanned: Callable[[str], str]) -> list[TeamsNext]:
    """The winners first. It is empty for a game that is in no draw, or whose result its draw does not have yet.

    `as_scanned` gives a game's code in the form that its paper sheet's QR code has.
    """
    game = game_with_sheet(sheet_id)
    match = game_of(game).match if game else None
    if match is None or match.result is None:
        return []
    overview = Overview(match.tournament, public=True)
    teams = sorted(match.teams, key=lambda team: team.id != match.fixture.winner)
    return [_next_for(team, overview, as_scanned) for team in teams]


def _next_for(team: Team, overview: Overview, as_scanned: Callable[[str], str]) -> TeamsNext:
    if team.finish:
        return TeamsNext(team=team.name, standing="winners" if team.finish == Finish.WINNERS else "runners-up")
    if not team.is_still_in:
        return TeamsNext(team=team.name, standing="out")
    for line in overview.to_come:
        if any(slot.team is team for slot in line.slots):
            return TeamsNext(team=team.name, standing="playing", next=_next_game(team, line, as_scanned))
    return TeamsNext(team=team.name, standing="waiting")


def _next_game(team: Team, line: GameLine, as_scanned: Callable[[str], str]) -> NextGame:
    game = line.row
    free_game = game if game and game.claimed_at is None else None
    starts_at = line.round.starts_at
    zone = zone_named(event_of(team.tournament).zone)
    return NextGame(
        round=line.round.title,
        starts=clock_time(starts_at, zone) if starts_at and starts_at > now_ms() else None,
        opponents=next(slot.name for slot in line.slots if slot.team is not team),
        table=game.table.number if game and game.table else None,
        picks_table=line.slots[0].name if line.has_table_choice else None,
        game=free_game.id if free_game else None,
        code=as_scanned(free_game.code) if free_game else None,
        claimed=game is not None and free_game is None,
    )
