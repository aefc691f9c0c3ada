"""Where each game of a knockout stands in its drawing. Byes are left out, and lines run straight past them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from sheets.draws.plan import OUT_OF_THE_RUNNING, Source, SourceKind
from sheets.draws.progress import Fixture, FixtureState

Fixtures = Mapping[int, Fixture]


@dataclass(frozen=True, kw_only=True)
class Spot:
    """A game's place. Columns and rows count from 0, and a game between two others can be on part of a row."""

    column: int
    row: float
    feeders: list[int]
    """The games in the same drawing whose winners come here."""


@dataclass(frozen=True, kw_only=True)
class Layout:
    rounds: list[int]
    """The round of each column."""
    rows: int
    spots: dict[int, Spot]
    """By the games' numbers."""


def knockout_sides(fixtures: Fixtures) -> tuple[list[int], list[int]]:
    """The games to draw: those of the main draw, with its final, and those that only beaten teams reach."""
    of_beaten: set[int] = set()

    def brings_beaten_team(source: Source) -> bool:
        won_among_them = source.kind is SourceKind.WINNER and source.number in of_beaten
        return won_among_them or source.kind in (SourceKind.LOSER, *OUT_OF_THE_RUNNING)

    for number, fixture in fixtures.items():
        if all(brings_beaten_team(source) for source in fixture.pairing.sources):
            of_beaten.add(number)
    games = [number for number, fixture in fixtures.items() if not (fixture.pairing.pool or _is_bye(fixture))]
    return [game for game in games if game not in of_beaten], [game for game in games if game in of_beaten]


def source_past_byes(fixtures: Fixtures, source: Source) -> Source:
    """Where a team really comes from: the winner of a bye is whoever comes to it."""
    while source.kind is SourceKind.WINNER and _is_bye(bye := fixtures[source.number]):
        first, second = bye.pairing.sources
        source = second if bye.sides[0] == "nobody" else first
    return source


def lay_out_games(fixtures: Fixtures, games: Collection[int]) -> Layout:
    """A game that none of the others leads to takes the next row. Any other is midway between those before it."""
    rounds = sorted({fixtures[game].pairing.round for game in games})
    spots: dict[int, Spot] = {}
    rows = 0

    def place(game: int) -> float:
        nonlocal rows
        if earlier := [place(before) for before in _games_before(fixtures, game, games)]:
            row = (earlier[0] + earlier[-1]) / 2
        else:
            row = rows
            rows += 1
        column = rounds.index(fixtures[game].pairing.round)
        spots[game] = Spot(column=column, row=row, feeders=_feeders(fixtures, game, games))
        return row

    for game in _last_games(fixtures, games):
        place(game)
    return Layout(rounds=rounds, rows=rows, spots=spots)


def split_games(fixtures: Fixtures, games: Collection[int], most_rows: int, most_columns: int) -> list[list[int]]:
    """Divides the games into parts that each fit. Later parts join the earlier, and repeat their last games."""

    def fits(part: Collection[int]) -> bool:
        layout = lay_out_games(fixtures, part)
        return layout.rows <= most_rows and len(layout.rounds) <= most_columns

    if fits(games):
        return [list(games)]
    parts: list[list[int]] = []
    closing: list[int] = []

    def branch_to(game: int) -> list[int]:
        return [game, *(earlier for before in _games_before(fixtures, game, games) for earlier in branch_to(before))]

    def divide(game: int) -> None:
        closing.append(game)
        branch = branch_to(game)
        if not fits(branch):
            for before in _games_before(fixtures, game, games):
                divide(before)
        elif branch[1:]:
            parts.append(branch)

    last_games = _last_games(fixtures, games)
    if last_games[1:]:
        return [part for game in last_games for part in split_games(fixtures, branch_to(game), most_rows, most_columns)]
    divide(last_games[0])
    if len(closing) == len(games):  # After withdrawals, more games can lead straight to one than a part has rows.
        return [[game] for game in sorted(games)]
    return [*parts, *split_games(fixtures, closing, most_rows, most_columns)]


def _is_bye(fixture: Fixture) -> bool:
    return fixture.state is FixtureState.BYE


def _games_before(fixtures: Fixtures, game: int, games: Collection[int]) -> list[int]:
    """The nearest on each of its branches, from the top. A game whose winners then withdrew still has its branch."""
    found = []
    for source in fixtures[game].pairing.sources:
        if source.kind is not SourceKind.WINNER:
            continue
        if source.number in games:
            found.append(source.number)
        elif _is_bye(fixtures[source.number]):
            found += _games_before(fixtures, source.number, games)
    return found


def _feeders(fixtures: Fixtures, game: int, games: Collection[int]) -> list[int]:
    sources = [source_past_byes(fixtures, source) for source in fixtures[game].pairing.sources]
    return [source.number for source in sources if source.kind is SourceKind.WINNER and source.number in games]


def _last_games(fixtures: Fixtures, games: Collection[int]) -> list[int]:
    followed = {before for game in games for before in _games_before(fixtures, game, games)}
    return sorted(set(games) - followed)
