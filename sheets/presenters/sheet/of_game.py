"""The sheet of an event's game, as that event shows it."""

from dataclasses import replace

from sheets.ledger.absences import seated
from sheets.ledger.sheet import Sheet
from sheets.presenters.credit import credit_for
from sheets.presenters.sheet.paper import Paper, lay_out, without_ink
from sheets.presenters.wording import wording_of
from sheets.rules.seats import TEAMS
from sheets.store.event_models import ScheduledGame
from sheets.weekend.vocabulary import with_title


def paper_of_game(game: ScheduledGame, sheet: Sheet) -> Paper:
    """Lays it out for anyone to see."""
    return without_ink(hosts_paper_of_game(game, sheet))


def hosts_paper_of_game(game: ScheduledGame, sheet: Sheet) -> Paper:
    paper = lay_out(game.sheet_id, sheet, credit_for(game, sheet).remark)
    worded = wording_of(game.event, [*sheet.play.game.setup.players.values(), *seated(sheet).players.values()])
    table = f", table {game.table.number}" if game.table else ""
    return replace(
        paper,
        event=f"{paper.event}, game {game.number}{table}",
        sides=[
            replace(side, name=with_title(game.title_of_side(team), side.name), headings=[*map(worded, side.headings)])
            for team, side in zip(TEAMS, paper.sides, strict=True)
        ],
        facts=[(label, worded(text)) for label, text in paper.facts],
        reason=worded(paper.reason),
        notes=[worded(note) for note in paper.notes],
    )
