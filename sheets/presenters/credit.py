"""Who is credited with a game's win, and why, where that is not what its sheet says."""

from dataclasses import dataclass

from sheets.desk.events.games import hosted_part
from sheets.desk.events.weekends import game_of
from sheets.ledger.absences import seated
from sheets.ledger.sheet import Sheet
from sheets.rules.seats import Team
from sheets.rules.words import team_name
from sheets.store.event_models import ScheduledGame
from sheets.weekend.state import Match
from sheets.weekend.vocabulary import GameState

_CORRECTED = "This sheet was corrected after teams moved on."


@dataclass(frozen=True, kw_only=True)
class Credit:
    winners: str
    """Empty if no team has the win, or none has it yet."""
    remark: str = ""
    """Empty if the sheet says it all."""


def credit_for(game: ScheduledGame, sheet: Sheet) -> Credit:
    match = game_of(game).match
    if not (match and match.game and match.result):
        outcome = sheet.play.result.outcome
        return usual_credit(game, _name(sheet, outcome.winner) if outcome else "")
    winners = _name(sheet, match.game.side_of(match.result.winner)) if match.result.winner else ""
    return Credit(winners=winners, remark=_remark(match, sheet, winners))


def usual_credit(game: ScheduledGame, winners_on_sheet: str) -> Credit:
    """For a game whose draw, if it has one, holds no other result than the sheet's."""
    if not game.state.counts:
        return Credit(winners="", remark="This game is withdrawn from its draw, and does not count.")
    return Credit(winners=winners_on_sheet if game.state is GameState.ACCEPTED else "")


def _name(sheet: Sheet, team: Team | None) -> str:
    return team_name(seated(sheet), team) if team else ""


def _remark(match: Match, sheet: Sheet, winners: str) -> str:
    who = f"{winners} have the win" if winners else "neither team has the win"
    credited = f"{who} in {match.tournament.name}."
    if not hosted_part(sheet).accepted:
        return f"Until this sheet is accepted again, the first result holds: {credited}"
    if match.overturned:
        return f"{_CORRECTED} Until a host decides, {credited}"
    if match.stands:
        return f"{_CORRECTED} By a host's decision the first result stands: {credited}"
    return ""
