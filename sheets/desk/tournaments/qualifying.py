"""When qualifying ends, and joining it late."""

from datetime import time

from sheets.common.now import now_ms
from sheets.desk.events.aligning import taking_on
from sheets.desk.events.time_of_day import moment_at
from sheets.desk.events.weekends import event_of
from sheets.rules.reading import InvalidError
from sheets.store.queries.rows import get_row
from sheets.store.tournament_models import TournamentRow
from sheets.weekend.deeds import Reroute
from sheets.weekend.state import Tournament


def closing_time(tournament: Tournament, open_until: int | None) -> int | None:
    """Gives open play's time of day as a moment."""
    return None if open_until is None else moment_at(time(*divmod(open_until, 60)), event_of(tournament).zone)


def end_qualifying(tournament: Tournament) -> None:
    """Games in play are finished, and count."""
    if not tournament.is_qualifying:
        raise InvalidError(f"{tournament.name} is not in its qualifying games.")
    row = get_row(TournamentRow, tournament.id)
    if tournament.format.is_open_play:
        row.closes_at = now_ms()
    else:
        row.qualifying_rounds = tournament.rounds_published


def late_place(tournament: Tournament) -> tuple[int | None, list[Reroute]]:
    """Gives a late team's place, if there is a game left for it. It takes on the bye of a round that has no result."""
    place = max(tournament.progress.draw.places) + 1
    latest = tournament.rounds.get(tournament.rounds_published)
    if latest is None or tournament.playoff_has_begun:
        return None, []
    if tournament.open_bye:
        return place, [taking_on(tournament.open_bye, place)]
    has_more = (
        not tournament.time_is_up if tournament.format.is_open_play else latest.number < tournament.qualifying_rounds
    )
    return place if has_more else None, []
