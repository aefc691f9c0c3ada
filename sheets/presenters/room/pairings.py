"""Who plays whom just now. It names people only as sheets do."""

from collections import defaultdict
from datetime import datetime
from functools import cached_property

from sheets.desk.events.weekends import weekend_of
from sheets.presenters.room.fixtures import GameLine, Overview
from sheets.presenters.room.team_lists import TeamList, other_games_list, tournament_list
from sheets.presenters.tiles import Tile, tiles_of
from sheets.presenters.times import clock_time, zone_named
from sheets.store.event_models import Event
from sheets.store.queries.games import games_with_ids
from sheets.weekend.inputs import Player
from sheets.weekend.state import Team
from sheets.weekend.vocabulary import GameState


class Room:
    def __init__(self, event: Event) -> None:
        self.event = event
        tournaments = weekend_of(event.id).tournaments.values()
        self.running = [Overview(one, public=True) for one in tournaments if one.published and not one.finished]

    @cached_property
    def other_games(self) -> list[Tile]:
        """Those that belong to no tournament."""
        games = weekend_of(self.event.id).games.values()
        typed = [game.id for game in games if not game.published and game.state is GameState.OPEN]
        return tiles_of(games_with_ids(self.event.id, typed))

    @property
    def team_lists(self) -> list[TeamList]:
        lists = [*(tournament_list(overview) for overview in self.running), other_games_list(self.other_games)]
        return [team_list for team_list in lists if team_list]

    @property
    def teams(self) -> list[Team]:
        return [team for overview in self.running for team in overview.teams.values()]

    def with_a_bye(self) -> set[Player]:
        """Gives those who have one in a round that is in play or announced."""
        lines = [line for overview in self.running for games in overview.current for line in games.lines]
        return {player for line in lines if line.is_bye for player in _players_of(line)}

    def next_games(self) -> dict[Player, list[GameLine]]:
        """Each player's next game in each tournament that they are still in."""
        games = defaultdict(list)
        for overview in self.running:
            first_games: dict[Player, GameLine] = {}
            for line in overview.to_come:
                for player in _players_of(line):
                    first_games.setdefault(player, line)
            for player, line in first_games.items():
                games[player].append(line)
        return games


def _players_of(line: GameLine) -> list[Player]:
    return [player for team in line.teams for player in team.players]


def tournaments_to_come(event: Event) -> list[tuple[str, str]]:
    """Names those that have a day and an hour and have not begun, each with that time, the soonest first."""
    zone = zone_named(event.zone)
    timed = sorted(
        (one.begins_at, one.name)
        for one in weekend_of(event.id).tournaments.values()
        if one.begins_at and not one.published
    )
    return [(name, f"on {datetime.fromtimestamp(at / 1000, zone):%A} at {clock_time(at, zone)}") for at, name in timed]
