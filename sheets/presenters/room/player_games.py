"""The tournament games that one player has finished."""

from dataclasses import dataclass

from sheets.presenters.room.fixtures import public_sheet_id
from sheets.rules.words import figure
from sheets.weekend.inputs import Player
from sheets.weekend.standings import PlayerRecord
from sheets.weekend.state import Match


@dataclass(frozen=True, kw_only=True)
class PlayedGame:
    round_name: str
    opponents: str
    won: bool
    score: str
    """The player's own points first. Empty if nothing was scored."""
    sheet_id: str | None


def games_played_by(total: PlayerRecord | None) -> list[PlayedGame]:
    """Lists them from the player's record over the event. The latest comes first."""
    if total is None:
        return []
    latest_first = sorted(total.matches, key=lambda match: -match.game.id if match.game else 0)
    return [_played(match, total.player) for match in latest_first]


def _played(match: Match, player: Player) -> PlayedGame:
    game = match.game
    assert game
    assert match.result
    theirs = [game.teams.get(name) for name in game.summary.names if game.player(name) is player]
    is_second = match.teams[1].id in theirs or (player in match.teams[1].players and match.teams[0].id not in theirs)
    side = int(is_second)
    points = match.result.points
    return PlayedGame(
        round_name=match.round.name,
        opponents=match.name_of(match.teams[1 - side]),
        won=match.result.winner == match.teams[side].id,
        score=f"{figure(points[side])} to {figure(points[1 - side])}" if any(points) else "",
        sheet_id=public_sheet_id(match),
    )
