"""Giving a round's games tables, for a host who would rather not let the teams choose."""

from dataclasses import dataclass

from sheets.desk.events.paper.paper_tables import games_on_paper
from sheets.rules.reading import InvalidError
from sheets.store.event_models import RoundOfPlay, ScheduledGame, Table
from sheets.store.queries.games import games_maybe_in_play


@dataclass(frozen=True, kw_only=True)
class TablesGiven:
    placed: int
    left_without: int


def games_with_no_table(round_: RoundOfPlay) -> list[ScheduledGame]:
    return [loaded.game for loaded in games_on_paper(round_) if loaded.game.table_id is None]


def give_tables(round_: RoundOfPlay) -> TablesGiven:
    """The lowest free tables go to the games in the order of their numbers, as far as there are enough."""
    games = sorted(games_with_no_table(round_), key=lambda game: game.number)
    if not games:
        raise InvalidError(f"No game of {round_.name} is waiting for a table.")
    free = _free_tables(games[0])
    if not free:
        raise InvalidError("Every table has a game. Accept those that are over, or add tables to the event.")
    for game, table in zip(games, free, strict=False):
        game.table = table
    placed = min(len(games), len(free))
    return TablesGiven(placed=placed, left_without=len(games) - placed)


def _free_tables(game: ScheduledGame) -> list[Table]:
    """Those of this game's event."""
    in_use = {other.table_id for other in games_maybe_in_play(game.event_id)}
    return [table for table in game.event.tables if table.id not in in_use]
