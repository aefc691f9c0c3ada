"""The room at a glance: what needs a host, the rounds in play with their games, and what to do next."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.common.now import now_ms
from sheets.desk.events.games import GameSheet, with_sheets
from sheets.desk.events.weekends import weekend_of
from sheets.ledger.sheet import Sheet
from sheets.presenters.desk.needs import Need, needs_of
from sheets.presenters.desk.next_steps import Outlook, outlook_of
from sheets.presenters.desk.rounds import RoundOnBoard, rounds_on_board
from sheets.presenters.tiles import tile_of
from sheets.rules.seats import TEAMS
from sheets.rules.words import team_name
from sheets.store.event_models import Event, ScheduledGame
from sheets.store.queries.games import games_for_the_board
from sheets.store.queries.sheets import stray_sheet_ids
from sheets.sync.record import load_sheet
from sheets.weekend.conduct import Record
from sheets.weekend.state import Match, Round
from sheets.weekend.vocabulary import GameState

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
    out_of_the_room: list[Record]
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
    weekend = weekend_of(event.id)
    published = [tournament for tournament in weekend.tournaments.values() if tournament.published]
    rounds = [round_ for tournament in published if not tournament.finished for round_ in tournament.rounds.values()]
    due = sorted(
        (round_ for round_ in rounds if round_.starts_at and round_.ready), key=lambda round_: round_.starts_at or 0
    )
    in_play = [weekend.games[loaded.game.code].match for loaded in games]
    busy = {part.tournament.id for part in (*due, *in_play) if part}
    tiles = [tile_of(loaded) for loaded in games]
    return Board(
        needs=needs_of(event, games, tiles, closed),
        rounds=rounds_on_board(games, tiles),
        out_of_the_room=[record for record in weekend.conduct if (record.returns_at or 0) > now_ms()],
        overturned=[
            game.match for game in weekend.games.values() if game.hold and game.match and game.match.overturned
        ],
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
