"""All of an event's games, hand by hand. Closed ones are scored from their summaries, and not replayed."""

from dataclasses import dataclass

from sheets.desk.events.games import GameSheet, with_sheets
from sheets.desk.events.summaries import Hands, hands_of, stored_hands, stored_summaries, summary_of
from sheets.presenters.tiles import closed_tile, tile_of
from sheets.rules.game import Result, score_game
from sheets.store.event_models import Event, ScheduledGame
from sheets.store.queries.games import all_games
from sheets.weekend.inputs import Summary


@dataclass(frozen=True, kw_only=True)
class ScoredGame:
    number: int
    """Its place among the event's games, from 1."""
    game: ScheduledGame
    summary: Summary
    hands: Hands
    result: Result
    progress: str


def scored_games(event: Event) -> list[ScoredGame]:
    games = all_games(event.id)
    summaries = stored_summaries(games)
    hands = stored_hands(games)
    others = [game for game in games if game.sheet_id not in hands]
    replayed = {loaded.game.id: loaded for loaded in with_sheets(others)}
    scored = []
    for number, game in enumerate(games, 1):
        if game.id in replayed:
            scored.append(_from_sheet(number, replayed[game.id]))
        else:
            scored.append(_from_summary(number, game, summaries[game.sheet_id], hands[game.sheet_id]))
    return scored


def _from_sheet(number: int, loaded: GameSheet) -> ScoredGame:
    tile = tile_of(loaded)
    is_blank = tile.is_on_paper and not loaded.sheet.play.game.hands
    return ScoredGame(
        number=number,
        game=loaded.game,
        summary=summary_of(loaded.game.sheet_id, loaded.sheet),
        hands=hands_of(loaded.sheet),
        result=loaded.sheet.play.result,
        progress="Not begun" if is_blank else tile.progress,
    )


def _from_summary(number: int, game: ScheduledGame, summary: Summary, hands: Hands) -> ScoredGame:
    return ScoredGame(
        number=number,
        game=game,
        summary=summary,
        hands=hands,
        result=score_game(hands.game),
        progress=closed_tile(game, summary).progress,
    )
