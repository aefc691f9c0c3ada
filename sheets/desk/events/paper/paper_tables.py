"""The games that are scored on paper: those that no phone has."""

from collections.abc import Sequence

from sheets.desk.events.games import GameSheet, with_sheets
from sheets.store.event_models import RoundOfPlay, ScheduledGame
from sheets.store.queries.games import open_games_of_round


def games_on_paper(round_: RoundOfPlay) -> list[GameSheet]:
    """Those that are still to be played out."""
    return unfinished([game for game in open_games_of_round(round_) if game.claimed_at is None])


def unfinished(games: Sequence[ScheduledGame]) -> list[GameSheet]:
    return [loaded for loaded in with_sheets(games) if not loaded.sheet.play.result.outcome]
