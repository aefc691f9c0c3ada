"""Finding oneself among the room's players and games. It names people only as sheets do, and holds no rows."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from sheets.common.names import folded
from sheets.presenters.tiles import Tile
from sheets.weekend.inputs import Player
from sheets.weekend.state import Team

MOST_FOUND = 12


@dataclass(frozen=True, kw_only=True)
class Listing:
    id: int
    shown_as: str
    number: str
    plain_shown_as: str
    plain_name: str


class Directory:
    def __init__(self, roster: Sequence[Player], teams: Sequence[Team], other_games: Sequence[Tile]) -> None:
        self._players = [_listing(player) for player in roster if not player.guest]
        self._titles = [(plain(team.title), team.players[0].id) for team in teams if team.title]
        self._games = {tile.game.id: plain(" ".join(tile.teams)) for tile in other_games}

    def find_players(self, typed: str) -> list[Listing]:
        """By part of a name that is shown, a tag's number, or a whole full name: none can be fished for."""
        wanted = plain(typed)
        exact = [
            player
            for player in self._players
            if wanted in (player.plain_shown_as, player.plain_name) or wanted.lstrip("# ") == player.number
        ]
        by_team = {player_id for title, player_id in self._titles if wanted in title}
        others = [player for player in self._players if player not in exact]
        partly = [player for player in others if wanted in player.plain_shown_as or player.id in by_team]
        partly.sort(key=lambda player: player.plain_shown_as)
        return [*exact, *partly][:MOST_FOUND]

    def find_other_games(self, typed: str) -> list[int]:
        """The ids of games that belong to no tournament."""
        wanted = plain(typed)
        return [game_id for game_id, names in self._games.items() if wanted in names]


def _listing(player: Player) -> Listing:
    return Listing(
        id=player.id,
        shown_as=player.shown_as,
        number=str(player.number),
        plain_shown_as=plain(player.shown_as),
        plain_name=plain(player.name),
    )


def plain(name: str) -> str:
    """Without regard to case, spacing or accents."""
    letters = unicodedata.normalize("NFD", folded(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
