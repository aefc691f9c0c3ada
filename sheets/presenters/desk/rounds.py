"""The rounds on the board: each with its clock, all of its games, and how many results are in."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.desk.events.games import GameSheet
from sheets.presenters.clocks import RoundInPlay, round_names, rounds_in_play
from sheets.presenters.tiles import Tile, tiles_of
from sheets.store.event_models import Event, RoundOfPlay
from sheets.store.queries.games import accepted_games_of_rounds, all_games


@dataclass(frozen=True, kw_only=True)
class RoundOnBoard:
    row: RoundOfPlay
    name: str
    clock: RoundInPlay | None
    """None once no game of it has any use for more time."""
    tiles: list[Tile]
    """By number. A game keeps its place when it is accepted, so that the rows below it do not move."""
    results_in: int
    on_paper: int
    """How many of its games have no phone and no result."""
    lacks_tables: bool
    """Whether any of those has no table."""

    @property
    def is_beginning(self) -> bool:
        return (
            self.clock is not None
            and not self.clock.has_been_set
            and not any(self._was_played(tile) for tile in self.tiles)
        )

    @staticmethod
    def _was_played(tile: Tile) -> bool:
        return tile.game.state.is_closed and not tile.ended_against


def rounds_on_board(games: Sequence[GameSheet], tiles: Sequence[Tile]) -> list[RoundOnBoard]:
    """`games` are open, and `tiles` are theirs."""
    names = round_names([loaded.game for loaded in games])
    clocks = {clock.row: clock for clock in rounds_in_play(games)}
    accepted = tiles_of(accepted_games_of_rounds(names))
    by_round = _by_round_id([*tiles, *accepted])
    return [
        RoundOnBoard(
            row=row,
            name=name,
            clock=clocks.get(row),
            tiles=by_round[row.id],
            results_in=sum(tile.game.round_id == row.id for tile in accepted),
            on_paper=sum(tile.is_on_paper for tile in by_round[row.id]),
            lacks_tables=any(tile.is_on_paper and tile.game.table_id is None for tile in by_round[row.id]),
        )
        for row, name in names.items()
    ]


def every_round(event: Event) -> list[tuple[str, list[Tile]]]:
    """Each round's name and games, the latest round first."""
    games = all_games(event.id)
    by_round = _by_round_id(tiles_of(games))
    return [(name, by_round[row.id]) for row, name in reversed(round_names(games).items())]


def _by_round_id(tiles: Sequence[Tile]) -> dict[int | None, list[Tile]]:
    by_round = defaultdict(list)
    for tile in sorted(tiles, key=lambda tile: tile.game.number):
        by_round[tile.game.round_id].append(tile)
    return by_round
