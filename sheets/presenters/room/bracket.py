"""A knockout as one drawing, for a screen or for paper."""

from dataclasses import dataclass

from sheets.draws.knockout import THIRD_PLACE
from sheets.draws.layout import Layout, knockout_sides, lay_out_games, split_games
from sheets.presenters.room.fixtures import GameLine, Overview
from sheets.weekend.state import Round

_MOST_COLUMNS_ON_A_PAGE = 5


@dataclass(frozen=True, kw_only=True)
class Box:
    line: GameLine
    row: float
    space_above: float
    """In rows, up to the game before it in its column."""


@dataclass(frozen=True, kw_only=True)
class Column:
    round: Round
    boxes: list[Box]


@dataclass(frozen=True, kw_only=True)
class Join:
    """The line from a game to the one that its winners play next. Each end is a column and a row."""

    start: tuple[int, float]
    end: tuple[int, float]


@dataclass(frozen=True, kw_only=True)
class Band:
    """Games that stand side by side, a round to a column. A drawing is its bands, one above another."""

    title: str
    rows: int
    columns: list[Column]
    joins: list[Join]


def bracket_of(overview: Overview) -> list[Band]:
    """The winners' side comes first. A tournament with no knockout has no bands."""
    return [_band(overview, title, games) for title, games in _sides(overview)]


def bracket_pages(overview: Overview, most_rows: int) -> list[list[Band]]:
    """Gives the bands on each page of paper. A further band's headings take the room of a row."""
    pages: list[list[Band]] = []
    for title, games in _sides(overview):
        for part in split_games(overview.progress.fixtures, games, most_rows, _MOST_COLUMNS_ON_A_PAGE):
            band = _band(overview, title, part)
            if pages and sum(other.rows + 1 for other in pages[-1]) + band.rows <= most_rows:
                pages[-1].append(band)
            else:
                pages.append([band])
    return pages


def _sides(overview: Overview) -> list[tuple[str, list[int]]]:
    if overview.tournament.format.paired_by_hand:
        return []
    main, of_beaten = knockout_sides(overview.progress.fixtures)
    if overview.progress.side_games:
        for_third = [game for game in of_beaten if overview.lines[game].round.title == THIRD_PLACE]
        consolation = [game for game in of_beaten if game not in for_third]
        sides = [("Main draw", main), ("For third place", for_third), ("Consolation draw", consolation)]
    else:
        sides = [("Winners' side" if of_beaten else "", main), ("Losers' side", of_beaten)]
    return [(title, games) for title, games in sides if games]


def _band(overview: Overview, title: str, games: list[int]) -> Band:
    layout = lay_out_games(overview.progress.fixtures, set(games))
    places = {game: (spot.column, spot.row) for game, spot in layout.spots.items()}
    return Band(
        title=title,
        rows=layout.rows,
        columns=[_column(overview, layout, index) for index in range(len(layout.rounds))],
        joins=[
            Join(start=places[feeder], end=places[game])
            for game, spot in layout.spots.items()
            for feeder in spot.feeders
        ],
    )


def _column(overview: Overview, layout: Layout, index: int) -> Column:
    boxes = []
    next_free_row = 0.0
    for row, game in sorted((spot.row, game) for game, spot in layout.spots.items() if spot.column == index):
        boxes.append(Box(line=overview.lines[game], row=row, space_above=row - next_free_row))
        next_free_row = row + 1
    return Column(round=boxes[0].line.round, boxes=boxes)
