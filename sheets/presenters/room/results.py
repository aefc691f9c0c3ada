"""What an event came to, for anyone to read. It names people only as sheets do."""

from dataclasses import dataclass

from sheets.desk.events.weekends import weekend_of
from sheets.presenters.room.fixtures import Overview
from sheets.presenters.room.player_games import games_played_by
from sheets.presenters.times import event_dates
from sheets.rules.words import count_of
from sheets.store.event_models import Event, ScheduledGame
from sheets.store.queries.events import all_events
from sheets.store.queries.games import all_games
from sheets.weekend.inputs import Player
from sheets.weekend.standings import PlayerRecord
from sheets.weekend.state import Team, Tournament
from sheets.weekend.vocabulary import Finish, GameState


@dataclass(frozen=True, kw_only=True)
class Podium:
    tournament: Tournament
    winners: list[str]
    runners_up: list[str]
    also_placed: list[str]
    """Like "Third place: Ace & Trey"."""

    @property
    def sentence(self) -> str:
        if not self.winners:
            return "It had no winners." if self.tournament.finished else "It is not finished."
        won = f"Won by {', '.join(self.winners)}"
        second = [f"Runners-up: {', '.join(self.runners_up)}"] if self.runners_up else []
        return " ".join(f"{place}." for place in (won, *second, *self.also_placed))


@dataclass(frozen=True, kw_only=True)
class Results:
    event: Event
    podiums: list[Podium]
    """Of every published tournament, the champions' first."""
    records: list[PlayerRecord]
    games: list[ScheduledGame]
    """The accepted ones."""
    open_games: int

    @property
    def dates(self) -> str:
        return event_dates(self.event.starts_on, self.event.ends_on)

    @property
    def size(self) -> str:
        played = f"{count_of(len(self.games), 'game')} played"
        return f"{played}, by {count_of(len(self.records), 'player')}." if self.records else f"{played}."

    @property
    def announcement(self) -> str:
        """A few lines to paste into a message."""
        lines = [f"{self.event.name}, {self.dates}"]
        lines += [f"{podium.tournament.name}: {podium.sentence}" for podium in self.podiums]
        lines.append(self.size)
        if self.event.results_address:
            lines.append(f"Every bracket and sheet: {self.event.results_address}")
        return "\n".join(lines)


def results_of(event: Event) -> Results:
    published = [tournament for tournament in weekend_of(event.id).tournaments.values() if tournament.published]
    published.sort(key=lambda tournament: not tournament.of_champions)
    placed = weekend_of(event.id).placed

    def names(tournament: Tournament, finish: Finish) -> list[str]:
        return [team.name for team in placed if team.tournament.id == tournament.id and team.finish == finish]

    games = all_games(event.id)
    return Results(
        event=event,
        podiums=[
            Podium(
                tournament=tournament,
                winners=names(tournament, Finish.WINNERS),
                runners_up=names(tournament, Finish.RUNNERS_UP),
                also_placed=[f"{label}: {team.name}" for label, team in Overview(tournament, public=True).also_placed],
            )
            for tournament in published
        ],
        records=weekend_of(event.id).standings,
        games=[game for game in games if game.state is GameState.ACCEPTED],
        open_games=sum(game.state is GameState.OPEN for game in games),
    )


def hall_of_fame() -> list[tuple[Event, list[Team]]]:
    """Lists the winners and runners-up of each event that is not put away, the latest first."""
    events = sorted(
        (event for event in all_events() if not event.put_away), key=lambda event: event.starts_on, reverse=True
    )
    return [(event, placed) for event in events if (placed := weekend_of(event.id).placed)]


def page_of_player(player: Player) -> dict[str, object]:
    """Gives what a player's public page shows of their results."""
    weekend = weekend_of(player.event_id)
    total = weekend.totals.get(player)
    return {
        "player": player,
        "total": total,
        "records": weekend.records_of([player]),
        "titles": [team for team in weekend.placed if player in team.players],
        "played": games_played_by(total),
    }
