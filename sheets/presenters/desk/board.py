"""The room at a glance: what needs a host, the rounds in play with their games, and what to do next."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.events import conduct
from sheets.events.games import GameSheet, with_sheets
from sheets.ledger.sheet import Sheet
from sheets.presenters.desk.needs import Need, needs_of
from sheets.presenters.desk.next_steps import Outlook, outlook_of
from sheets.presenters.desk.rounds import RoundOnBoard, rounds_on_board
from sheets.presenters.tiles import tile_of
from sheets.rules.seats import TEAMS
from sheets.rules.words import team_name
from sheets.store.event_models import ConductRecord, Event, ScheduledGame
from sheets.store.queries.games import games_for_the_board
from sheets.store.queries.sheets import stray_sheet_ids
from sheets.store.queries.tournaments import overturned_matches, rounds_due, tournaments_with_open_games
from sheets.store.tournament_models import Match, Round
from sheets.store.vocabulary import GameState
from sheets.sync.record import load_sheet

# Any more would push the games far down a phone.
_MOST_URGENT = 8


@dataclass(frozen=True, kw_only=True)
class StraySheet:
    sheet_id: str
    title: str
    game: ScheduledGame | None
    """The open game that has the same four players."""


@dataclass(frozen=True, kw_only=True)
class Board:
    needs: list[Need]
    rounds: list[RoundOnBoard]
    out_of_the_room: list[ConductRecord]
    overturned: list[Match]
    due: list[Round]
    strays: list[StraySheet]
    outlook: Outlook

    @property
    def is_quiet(self) -> bool:
        return not (self.needs or self.due or self.overturned or self.strays)

    @property
    def is_idle(self) -> bool:
        return not (self.rounds or self.due)

    @property
    def most_urgent(self) -> list[Need]:
        return self.needs[:_MOST_URGENT]


def board_of(event: Event, has_second_place: bool = True) -> Board:
    listed = with_sheets(games_for_the_board(event.id))
    games = [loaded for loaded in listed if loaded.game.state is GameState.OPEN]
    closed = [loaded for loaded in listed if loaded.game.state is not GameState.OPEN]
    due = rounds_due(event.id)
    busy = tournaments_with_open_games(event.id) | {round_.tournament_id for round_ in due}
    tiles = [tile_of(loaded) for loaded in games]
    return Board(
        needs=needs_of(event, games, tiles, closed),
        rounds=rounds_on_board(games, tiles),
        out_of_the_room=conduct.out_of_the_room(event.id),
        overturned=overturned_matches(event.id),
        due=due,
        strays=[_stray(sheet_id, games) for sheet_id in stray_sheet_ids()],
        outlook=outlook_of(event, busy, is_idle=not (games or due), has_second_place=has_second_place),
    )


def _stray(sheet_id: str, games: Sequence[GameSheet]) -> StraySheet:
    sheet, _cursor = load_sheet(sheet_id)
    return StraySheet(
        sheet_id=sheet_id,
        title=" against ".join(team_name(sheet.play.game.setup, team) for team in TEAMS),
        game=next((loaded.game for loaded in games if _names_on(loaded.sheet) == _names_on(sheet)), None),
    )


def _names_on(sheet: Sheet) -> set[str]:
    return set(sheet.play.game.setup.players.values())
