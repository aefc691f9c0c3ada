"""Which event an address such as /room means, and putting an event away so that none does."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from sheets.common.errors import require_confirmation
from sheets.common.now import DAY_MS, now_ms
from sheets.desk.events.weekends import weekend_of
from sheets.rules.words import count_of
from sheets.store.event_models import Event
from sheets.store.queries.events import all_events
from sheets.store.queries.games import open_games

# Long enough to last from one evening's last round to the next day's first.
_LATELY_MS = 2 * DAY_MS


def current_event() -> Event | None:
    """The one in play; or else today's, the one last played, the next to come, or the last that was."""
    events = [event for event in all_events() if not event.put_away]
    lately_played = [event for event in events if (event.games_made_at or 0) > now_ms() - _LATELY_MS]
    lately_played.sort(key=lambda event: event.games_made_at or 0, reverse=True)
    in_play = [event for event in lately_played if len(events) > 1 and _has_play_to_come(event)]
    todays = [event for event in (*lately_played, *events) if event.starts_on <= _today_at(event) <= event.ends_on]
    to_come = sorted(
        (event for event in events if event.starts_on > _today_at(event)), key=lambda event: event.starts_on
    )
    latest_first = sorted(events, key=lambda event: event.ends_on, reverse=True)
    return next(iter([*in_play, *todays, *lately_played, *to_come, *latest_first]), None)


def _has_play_to_come(event: Event) -> bool:
    tournaments = weekend_of(event.id).tournaments.values()
    return bool(open_games(event.id)) or any(one.published and not one.finished for one in tournaments)


def _today_at(event: Event) -> date:
    return datetime.fromtimestamp(now_ms() / 1000, ZoneInfo(event.zone)).date()


def put_away(event: Event, confirmation: str) -> None:
    """Nothing is deleted, its own addresses still answer, and its winners stay in the Hall of Fame."""
    if games := open_games(event.id):
        require_confirmation([f"{event.name} still has {count_of(len(games), 'open game')}."], confirmation)
    event.put_away = True


def bring_back(event: Event) -> None:
    event.put_away = False
