"""One search over an event's players, teams, tables and games."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from sheets.common.names import folded
from sheets.desk.events.weekends import weekend_of
from sheets.presenters.tiles import Tile, tiles_of
from sheets.store.event_models import Event, Table
from sheets.store.queries.games import all_games
from sheets.weekend.inputs import Player
from sheets.weekend.state import Team

MOST_OF_A_KIND = 30

# Such as "7", "table 7", "t7" or "game #7". A word keeps the search to that kind of number.
_NUMBER = re.compile(r"(?P<kind>table|t|game|g|player|tag|no\.?)?\s*#?(?P<number>\d{1,6})")


@dataclass(frozen=True, kw_only=True)
class Found:
    games: list[Tile] = field(default_factory=list)
    """Those in play come first, and then the latest."""
    free_tables: list[Table] = field(default_factory=list)
    players: list[Player] = field(default_factory=list)
    teams: list[Team] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.games or self.free_tables or self.players or self.teams)


def search(event: Event, typed: str) -> Found:
    wanted = folded(typed)
    if not wanted:
        return Found()
    tiles = sorted(tiles_of(all_games(event.id)), key=lambda tile: (tile.game.state.is_closed, -tile.game.id))
    if numbered := _NUMBER.fullmatch(wanted):
        found = _by_number(event, tiles, numbered["kind"], int(numbered["number"]))
        if not found.is_empty:
            return found
    return _by_words(event, tiles, [word for word in re.split(r"[\s,&/]+", wanted) if word not in ("", "and")])


def _by_number(event: Event, tiles: Sequence[Tile], kind: str | None, number: int) -> Found:
    tables = [table for table in event.tables if table.number == number and kind in (None, "table", "t")]
    at_table = [tile for tile in tiles if tile.game.table in tables]
    numbered = [tile for tile in tiles if tile.game.number == number and kind in (None, "game", "g")]
    is_taken = any(not tile.game.state.is_closed for tile in at_table)
    is_tag = kind not in ("table", "t", "game", "g")
    return Found(
        games=[tile for tile in tiles if tile in at_table or tile in numbered],
        free_tables=[] if is_taken else tables,
        players=[player for player in weekend_of(event.id).roster if is_tag and player.number == number],
    )


def _by_words(event: Event, tiles: Sequence[Tile], words: Sequence[str]) -> Found:
    def has_all(*texts: str) -> bool:
        text = folded(" ".join(texts))
        return bool(words) and all(word in text for word in words)

    players = [player for player in weekend_of(event.id).roster if has_all(*_names_of(player))]
    entered = [team for one in weekend_of(event.id).tournaments.values() for team in one.teams.values()]
    teams = [
        team
        for team in reversed(entered)
        if has_all(team.name, *(name for one in team.players for name in _names_of(one)))
    ]
    # A sheet shows a nickname, so a full name finds its games through the roster.
    on_sheets = {player.shown_as for player in players}
    games = [tile for tile in tiles if has_all(*tile.teams, tile.game.round) or on_sheets.intersection(tile.players)]
    return Found(games=games, players=players, teams=teams)


def _names_of(player: Player) -> tuple[str, ...]:
    return player.name, player.nickname or "", player.shown_as
