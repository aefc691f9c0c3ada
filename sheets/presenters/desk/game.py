"""One game as a host sees it, and what can be done to it now."""

from dataclasses import dataclass

from sheets.desk.events import schedule
from sheets.desk.events.games import hosted_part, with_sheets
from sheets.desk.events.results import may_record_no_show, undisputed_ending
from sheets.desk.events.seating import gone_seats
from sheets.desk.events.table_time import rest_of_time
from sheets.desk.events.weekends import game_of, weekend_of
from sheets.ledger.absences import away_now, seated
from sheets.ledger.hosted import Absence, Hosted
from sheets.ledger.orders import hand_in_question
from sheets.ledger.sheet import Sheet, is_locked
from sheets.ledger.timing import minutes_unused
from sheets.ledger.versions import tables_version
from sheets.presenters.desk.differences import Difference, differences_on
from sheets.presenters.sheet.of_game import hosts_paper_of_game
from sheets.presenters.sheet.paper import Paper
from sheets.presenters.tiles import Tile, tile_of
from sheets.rules.seats import Seat
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.sheets import recovery_code_of
from sheets.weekend.inputs import Player
from sheets.weekend.seating import may_play
from sheets.weekend.state import Match


@dataclass(frozen=True, kw_only=True)
class GameView:
    sheet: Sheet
    hosted: Hosted
    tile: Tile
    paper: Paper
    match: Match | None
    players: dict[Seat, str]
    """Those who hold the seats now."""
    away: list[Absence]
    gone_seats: list[Seat]
    """Those whose own players were removed or replaced, and cannot come back."""
    possible_substitutes: list[Player]
    hand_in_question: int | None
    stopped_early: bool
    """The table called time itself, with minutes left on its clock."""
    may_play_on: bool
    differences: list[Difference]
    other_version: Paper | None
    """The sheet as its table has it, if that arrived after the desk closed this one."""
    recovery_code: str
    over: bool
    locked: bool
    may_forfeit: bool
    was_ended_by_a_host: bool
    may_release: bool
    may_remove: bool

    @property
    def awaits_substitute(self) -> bool:
        return any(not absence.substitute for absence in self.away)

    @property
    def may_certify(self) -> bool:
        return self.over and not self.tile.signed

    @property
    def may_accept(self) -> bool:
        return self.tile.signed and not self.hosted.accepted


def view_of_game(game: ScheduledGame) -> GameView:
    [loaded] = with_sheets([game])
    sheet = loaded.sheet
    over = sheet.play.result.outcome is not None
    players = dict(seated(sheet).players)
    roster = may_play(weekend_of(game.event_id))
    version = tables_version(sheet) if game.state.counts else None
    return GameView(
        sheet=sheet,
        hosted=hosted_part(sheet),
        tile=tile_of(loaded),
        paper=hosts_paper_of_game(game, sheet),
        match=game_of(game).match,
        players=players,
        away=[] if over else away_now(sheet),
        gone_seats=gone_seats(game),
        possible_substitutes=[player for player in roster if player.shown_as not in players.values()],
        hand_in_question=hand_in_question(sheet),
        stopped_early=minutes_unused(sheet) > 0,
        may_play_on=rest_of_time(game, sheet) is not None,
        other_version=hosts_paper_of_game(game, version.sheet) if version else None,
        differences=[] if version else differences_on(sheet),
        recovery_code=recovery_code_of(game.sheet_id),
        over=over,
        locked=is_locked(sheet),
        may_forfeit=may_record_no_show(sheet),
        was_ended_by_a_host=undisputed_ending(game, sheet) is not None,
        may_release=schedule.may_release(game, sheet),
        may_remove=schedule.may_remove(game, sheet),
    )
