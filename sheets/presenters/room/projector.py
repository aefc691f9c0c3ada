"""What the projector shows: one slide at a time, under the clocks and the tables that are calling a host."""

from dataclasses import dataclass, replace
from math import ceil

from sheets.common.now import MINUTE_MS, now_ms
from sheets.desk.events.clock import clock_of
from sheets.desk.events.weekends import event_of, weekend_of
from sheets.presenters.desk.calls import waiting_calls
from sheets.presenters.room.pairings import Room
from sheets.presenters.room.team_lists import TeamList
from sheets.presenters.times import minutes_until
from sheets.store.event_models import Event
from sheets.store.queries.games import open_games
from sheets.weekend.state import Team
from sheets.weekend.vocabulary import Finish

_MOST_TEAMS_ON_A_SLIDE = 33
_MOST_LONG_NAMES_ON_A_SLIDE = 12
_LONGEST_SHORT_NAME = 22
_WINNERS_MOMENT_MS = 10 * MINUTE_MS


@dataclass(frozen=True, kw_only=True)
class Slide:
    """It has a list of teams, or winners, or neither."""

    teams: TeamList | None = None
    letters: str = ""
    """For part of a long list, like "A to K"."""
    winners: Team | None = None
    runners_up: Team | None = None


@dataclass(frozen=True, kw_only=True)
class RoomClock:
    name: str
    ends_at: int

    @property
    def milliseconds_left(self) -> int:
        return max(0, self.ends_at - now_ms())

    @property
    def minutes_left(self) -> int:
        return minutes_until(self.ends_at)


def slides_of(room: Room) -> list[Slide]:
    """Never none. Earlier winners fill the screen only while there is nothing else to show."""
    lists = [slide for team_list in room.team_lists for slide in _screenfuls(team_list)]
    titles = _winners_slides(room.event)
    just_won = [slide for slide in titles if slide.winners and _has_just_won(slide.winners)]
    return [*just_won, *lists] or titles or [Slide()]


def clocks_of(event: Event) -> list[RoomClock]:
    """Of the rounds that have a limit and a game still open. Those that end in the same second share a clock."""
    rounds = sorted({game.round_of_play for game in open_games(event.id)}, key=lambda round_: round_.id)
    clocks: dict[int, RoomClock] = {}
    for round_ in rounds:
        if ends_at := clock_of(round_).ends_at:
            shared = clocks.get(ends_at // 1000)
            name = f"{shared.name}; {round_.name}" if shared else round_.name
            clocks[ends_at // 1000] = RoomClock(name=name, ends_at=ends_at)
    return list(clocks.values())


def tables_calling(event: Event) -> list[str]:
    """Like "table 6", until a host answers. The room is not told what a call is about."""
    return list(dict.fromkeys(call.place for call in waiting_calls(event)))


def _screenfuls(team_list: TeamList) -> list[Slide]:
    """As few as will do, of about the same length."""
    lines = team_list.lines
    has_long_names = any(len(line.name) > _LONGEST_SHORT_NAME for line in lines)
    most = _MOST_LONG_NAMES_ON_A_SLIDE if has_long_names else _MOST_TEAMS_ON_A_SLIDE
    if len(lines) <= most:
        return [Slide(teams=team_list)]
    length = ceil(len(lines) / ceil(len(lines) / most))
    parts = [lines[start : start + length] for start in range(0, len(lines), length)]
    return [
        Slide(teams=replace(team_list, lines=part), letters=f"{part[0].name[0]} to {part[-1].name[0]}")
        for part in parts
    ]


def _winners_slides(event: Event) -> list[Slide]:
    placed = weekend_of(event.id).placed
    runners_up = {team.tournament.id: team for team in placed if team.finish == Finish.RUNNERS_UP}
    winners = [team for team in placed if team.finish == Finish.WINNERS]
    return [Slide(winners=team, runners_up=runners_up.get(team.tournament.id)) for team in winners]


def _has_just_won(team: Team) -> bool:
    """The moment ends early if new games are published, since people then need the list."""
    since = max(now_ms() - _WINNERS_MOMENT_MS, event_of(team.tournament).games_made_at or 0)
    games = (match.game for match in team.tournament.matches.values() if match.game)
    return any((game.summary.accepted_at or 0) > since for game in games)
