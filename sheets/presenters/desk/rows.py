"""A game as one row of a list."""

from typing import NamedTuple

from sheets.presenters.tiles import Tile
from sheets.rules.seats import TEAMS
from sheets.weekend.vocabulary import GameState


class GameRow(NamedTuple):
    """Plain values only, so that a row which has not changed need not be drawn again."""

    game_id: int
    number: int
    teams: tuple[str, ...]
    scores: tuple[str, ...]
    """Empty for a game on paper, and words for one that a host ended."""
    facts: tuple[str, ...]
    takes_result: bool
    is_closed: bool
    is_accepted: bool


def row_of(tile: Tile, usual_time: str = "", with_round: bool = False) -> GameRow:
    """A table's time is left out while it is the `usual_time`, that of its round."""
    game = tile.game
    facts = (
        game.round if with_round else "",
        tile.place if game.table else "",
        tile.progress,
        "" if tile.time_left == usual_time else tile.time_left,
        tile.heard if tile.is_quiet else "",
        "No kibitzers" if game.no_kibitzers else "",
    )
    return GameRow(
        game_id=game.id,
        number=game.number,
        teams=tuple(tile.teams),
        scores=_scores_of(tile),
        facts=tuple(filter(None, facts)),
        takes_result=tile.is_on_paper,
        is_closed=game.state.is_closed,
        is_accepted=game.state is GameState.ACCEPTED,
    )


def _scores_of(tile: Tile) -> tuple[str, ...]:
    if tile.ended_against:
        return tuple("lost" if tile.ended_against in (team, "both") else "won" for team in TEAMS)
    return () if tile.is_on_paper else tuple(tile.scores)
