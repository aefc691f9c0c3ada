"""A carried sheet beside the game that it is for."""

from dataclasses import dataclass

from sheets.carrying.codes import CarriedSheet
from sheets.carrying.placing import has_other_names, is_verified, may_accept, obstacle
from sheets.desk.events.games import sheet_of
from sheets.desk.events.rulings_in_force import effects_in_force
from sheets.desk.events.weekends import game_of
from sheets.desk.tournaments.adoption import credited_as, looks_flipped
from sheets.ledger.sheet import Sheet
from sheets.ledger.versions import tables_version
from sheets.presenters.desk.replacing import what_replacing_does
from sheets.presenters.sheet.paper import Paper, lay_out
from sheets.store.event_models import ScheduledGame
from sheets.weekend.state import Team


@dataclass(frozen=True, kw_only=True)
class Comparison:
    game: ScheduledGame
    scheduled: Paper
    is_verified: bool
    obstacle: str | None
    may_accept: bool
    warnings: list[str]
    teams_to_tell_apart: list[Team]
    """The draw's two teams, if the sheet calls them by other names."""
    flipped: bool


def compare(game: ScheduledGame, carried: CarriedSheet, sheet: Sheet) -> Comparison:
    own = sheet_of(game)
    scheduled = lay_out(game.sheet_id, own)
    is_another = game.sheet_id != carried.sheet_id
    setup = sheet.play.game.setup
    names_differ = has_other_names(own, sheet)
    match = game_of(game).match if is_another else None
    flipped = match is not None and looks_flipped(match, setup.players)
    has_other_rules = setup.rules != own.play.game.setup.rules
    doubts = {
        "The names are not quite those of this game.": names_differ,
        f"It was scored under other rules. This game's are: {scheduled.rules}": has_other_rules,
        "It began from a score that was typed in.": any(tally.score or tally.bags for tally in setup.start.values()),
    }
    warnings = [warning for warning, applies in doubts.items() if applies]
    if match and names_differ:
        credited = credited_as(match, setup.players, flipped).items()
        warnings += [
            f"{name} would count as {player.shown_as}." for name, player in credited if name != player.shown_as
        ]
    if tables_version(sheet):
        warnings.append(f"The desk has another version: {scheduled.headline}. You will see both, and choose.")
    if is_another:
        warnings += what_replacing_does(own, sheet)
    return Comparison(
        game=game,
        scheduled=scheduled,
        is_verified=is_verified(game, carried),
        obstacle=obstacle(game, carried, sheet),
        may_accept=may_accept(sheet) and not (is_another and effects_in_force(own)),
        warnings=warnings,
        teams_to_tell_apart=match.teams if match and names_differ else [],
        flipped=flipped,
    )
